import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, inject } from "vitest";
import { Project } from "../../../test-support/project.ts";

export const release = inject("release");

export const GUARD_FILE = ".claude/hooks/guard.ts";
const REASON = "That file is off limits";

/** It imports a package that the hook entry does not bundle, so that a missing dependency shows. */
export const GUARD = `import { defineHook, deny } from "@kit/runtime";
import { validateHookInput } from "@kit/schemas";
import type { BashInput } from "@kit/types";

export default defineHook({
  on: "PreToolUse",
  tools: ["Bash"],
  run(event) {
    const { command }: BashInput = event.tool_input;
    if (command.includes("forbidden") && validateHookInput(event).success) return deny("${REASON}");
  },
});
`;

/** A folder outside the checkout, on a machine that has never seen kit. */
export class Stranger extends Project {
  constructor(files: Record<string, string | object> = {}) {
    super(files);
    Object.assign(this.env, release.env, { npm_config_prefix: join(this.home, "global") });
    this.env.PATH = `${this.home}/global/bin:${this.env.PATH}`;
    this.write({ [join(this.home, ".npmrc")]: release.npmrc });
  }

  /** Runs shell lines, which must succeed, and gives their output. */
  async sh(lines: string, cwd = ".") {
    const { stdout, stderr, code } = await this.exec("/bin/sh", ["-ec", lines], { cwd });
    if (code !== 0) throw new Error(`${lines} exited with ${code}:\n${stdout}${stderr}`);
    return stdout;
  }

  /** Puts `kit` on this person's PATH, from the tarball. */
  async installKit() {
    await this.sh(`npm install --global --offline '${release.tarball}'`);
    return this;
  }

  remove(path: string) {
    rmSync(this.path(path), { recursive: true });
  }

  /** Another person's clone of this project, at another path and with another home folder. */
  async cloneForTeammate() {
    await this.sh("git add --all; git commit --quiet --message 'Add a guard'");
    const teammate = new Stranger();
    teammate.git("pull", "--quiet", this.dir, "main");
    return teammate;
  }

  /** Has a real client, with every command allowed, try to make two files. Gives what became of each. */
  async tryBothCommands(client: "claude" | "codex" = "claude") {
    const names = ["forbidden.txt", "allowed.txt"];
    const { toolResults } = await this[client]({
      args: client === "claude" ? ["--allowedTools", "Bash"] : [],
      script: names.map((name) => ({ tool: "Bash", input: { command: `touch ${name}` } })),
    });
    const made = names.filter((name) => this.has(name));
    for (const name of made) this.remove(name);
    return { made, answer: toolResults[0]?.text };
  }
}

export async function expectGuardHolds(user: Stranger, client?: "claude" | "codex") {
  expect(await user.tryBothCommands(client)).toEqual({
    made: ["allowed.txt"],
    answer: expect.stringContaining(REASON),
  });
}
