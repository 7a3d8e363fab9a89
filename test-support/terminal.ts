import { runInTerminal } from "../packages/clients/src/common/rig/terminal.ts";
import type { Project } from "./project.ts";

/** Runs kit in a pseudo-terminal, and types `keys` at its question. Gives the last screen, which ends with the exit code. */
export function kitInTerminal(project: Project, args: string[], keys?: string, cwd = ".") {
  const command = {
    label: "kit",
    bin: "sh",
    args: ["-c", '"$@"; echo "exit $?"', "sh", process.execPath, project.kitBin, ...args],
    cwd: project.path(cwd),
    env: project.env,
    timeoutMs: 60_000,
    installHint: "",
  };
  return runInTerminal(command, async (terminal) => {
    if (keys !== undefined) {
      await terminal.until("a question", (screen) => /\? \[y\/n.*]$/i.test(screen));
      terminal.type(keys);
    }
    await terminal.until("it to end", (screen) => /exit \d+$/.test(screen));
  });
}
