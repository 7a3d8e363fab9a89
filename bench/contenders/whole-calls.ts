// A shell call that changes one file, through kit's entries before and after it.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { bashEvent } from "@kit/testing";
import { timeCall } from "../harness/measure.ts";
import { createProject, type Project, readCommands, runIn, writeHooks } from "../harness/project.ts";
import type { SuiteContext } from "../harness/suite.ts";
import { KIT_BIN } from "./kit.ts";

/** It shows how many changes were seen, and gives both installations an entry after the call. */
const COUNTER = `export default { on: "PostToolUse", run: (_, { changes }) => ({ verb: "warn", text: changes.length + " seen" }) };`;

/** Times such a call for two users of one checkout. Both have safe-shell, and one has checkpoints too. */
export function wholeCalls(context: SuiteContext, { dir }: Project): Record<"with" | "without", () => Promise<number>> {
  let calls = 0;
  const timer = (seen: number, ...templates: string[]) => {
    const project = { dir, env: createProject(context).env };
    const home = { ...project, dir: project.env.HOME };
    const hooks = writeHooks(home, [COUNTER], ".ts").map((file) => join(home.dir, file));
    runIn(project, "node", [KIT_BIN, "install", "--scope", "user", "safe-shell", ...templates, ...hooks]);
    const time = (call: object, event: string, isRight: (stdout: string) => boolean): Promise<number> =>
      timeCall({
        name: `${event} with ${templates.join() || "no looks"}`,
        project,
        commands: readCommands(home, ".claude/settings.json", event),
        payload: JSON.stringify({ ...call, hook_event_name: event }),
        isRight: ([stdout = ""]) => isRight(stdout),
      });
    return async () => {
      const call = bashEvent("python3 generate.py", { cwd: dir, tool_use_id: `call-${++calls}` });
      const before = await time(call, "PreToolUse", (stdout) => stdout === "");
      // The other user's calls change nothing, or the next look would have that to take in.
      if (seen > 0) appendFileSync(join(dir, "package-0/module-0/file-1.ts"), "// More\n");
      return before + (await time(call, "PostToolUse", (stdout) => stdout.includes(`${seen} seen`)));
    };
  };
  return { without: timer(0), with: timer(1, "checkpoints") };
}
