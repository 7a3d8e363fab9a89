import { spawnSync } from "node:child_process";
import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { locate } from "./locate.ts";
import { repoDir } from "./packages.ts";
import { Project } from "./project.ts";

const installed = (file: string) => realpathSync(join(repoDir, file));

/** rustup's stand-in would look for its toolchains in a test's empty home. */
function rustfmt() {
  const found = spawnSync("rustup", ["which", "rustfmt"], {
    encoding: "utf8",
    env: { ...process.env, RUSTUP_AUTO_INSTALL: "0" },
  });
  return found.error ? locate("rustfmt") : found.stdout.trim() || undefined;
}

/** The real programs. */
export const programs = {
  tsc: installed("node_modules/typescript/bin/tsc"),
  oldTsc: installed("test-support/node_modules/typescript-5/bin/tsc"),
  tsc6: installed("test-support/node_modules/typescript/bin/tsc"),
  prettier: installed("test-support/node_modules/prettier/bin/prettier.cjs"),
  eslint: installed("test-support/node_modules/eslint/bin/eslint.js"),
  vitest: installed("node_modules/vitest/vitest.mjs"),
  ruff: locate("ruff"),
  biome: installed("test-support/node_modules/@biomejs/biome/bin/biome"),
  oxfmt: installed("node_modules/oxfmt/bin/oxfmt"),
  gofmt: locate("gofmt"),
  get rustfmt() {
    return rustfmt();
  },
  npm: locate("npm"),
};

/** A project with templates installed, and ways to send it the smallest payloads that `kit run` takes. */
export class TemplateProject extends Project {
  session = "one";

  /** Puts programs at paths in the project, as a package manager would. */
  link(links: Record<string, string | undefined>) {
    for (const [path, target] of Object.entries(links)) {
      if (!target) continue;
      mkdirSync(dirname(this.path(path)), { recursive: true });
      symlinkSync(target, this.path(path));
    }
  }

  configure(name: string, options: object) {
    return this.kitOk("install", name, "--options", JSON.stringify(options));
  }

  async send(hook_event_name: string, fields: object = {}) {
    const event = {
      session_id: this.session,
      transcript_path: this.path("../t.jsonl"),
      cwd: this.dir,
      hook_event_name,
    };
    const { stdout, stderr, code } = await this.kit(["run"], { stdin: { ...event, ...fields } });
    if (code !== 0) throw new Error(`kit run exited with ${code}: ${stderr}`);
    return heard(stdout);
  }

  /** Writes a file, or with no text leaves it, and reports the change. */
  change(file_path: string, text?: string) {
    if (text !== undefined) this.write({ [file_path]: text });
    return this.send("PostToolUse", { tool_name: "Write", tool_input: { file_path } });
  }

  commit(message: string, ...args: string[]) {
    this.git("add", "--all");
    this.git("commit", "--allow-empty", "--message", message, ...args);
  }
}

/** What a reply tells the model and the user. Silence is an empty object, to `toEqual`. */
export function heard(stdout: string): { block?: string; context?: string; warning?: string } {
  const reply = JSON.parse(stdout || "{}");
  return {
    block: reply.decision === "block" ? reply.reason : undefined,
    context: reply.hookSpecificOutput?.additionalContext,
    warning: reply.systemMessage,
  };
}
