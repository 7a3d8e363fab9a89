import { color } from "./terminal/print.ts";
import { BY_TASK, FOR_CLIENTS } from "./command-list.ts";

/** What `kit --help` prints. */
export async function overview(version: string): Promise<string> {
  const width = Math.max(
    ...Object.values(BY_TASK).flatMap((commands) => Object.keys(commands).map((name) => name.length)),
  );
  const lines = [`kit ${version}: typed hooks for coding agents. Start with: kit init`];
  for (const [task, commands] of Object.entries(BY_TASK)) {
    lines.push("", color.bold(task));
    for (const [name, load] of Object.entries(commands))
      lines.push(`  ${color.cyan(name.padEnd(width))}  ${(await load()).description}`);
  }
  lines.push("", "For a command's options: kit <command> --help");
  lines.push(color.dim(`Started by clients: ${Object.keys(FOR_CLIENTS).join(", ")}`));
  return lines.join("\n");
}
