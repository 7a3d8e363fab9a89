import { runInTerminal } from "../packages/clients/src/common/rig/terminal.ts";
import type { Project } from "./project.ts";

/** Runs kit in a pseudo-terminal, and types `keys` at its question, or at each in turn. Gives the last screen, which ends with the exit code. */
export function kitInTerminal(project: Project, args: string[], keys: string | readonly string[] = [], cwd = ".") {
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
    for (const [index, answer] of [keys].flat().entries()) {
      await terminal.until(
        "a question",
        (screen) => /\? \[y\/n.*]$/i.test(screen) && screen.match(/\? \[y\/n/gi)!.length > index,
      );
      terminal.type(answer);
    }
    await terminal.until("it to end", (screen) => /exit \d+$/.test(screen));
  });
}
