import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { runClaude, type RunClaudeOptions, runCodex, type RunCodexOptions } from "@kit/testing";
import { onTestFinished } from "vitest";

const CLONE = dirname(import.meta.dirname);
const BINS = ["examples/node_modules/.bin", "node_modules/.bin"].map((path) => join(CLONE, path));
const PATH = [dirname(process.execPath), ...BINS, process.env.PATH].join(delimiter);

/** Tests use no network, so a README's `npm install --prefix . <name>` links this workspace's copy of the package. */
const OFFLINE_NPM = `npm() {
  [ "$1 $2 $3 $#" = "install --prefix . 4" ] || return 1
  mkdir -p "$(dirname "node_modules/$4")"
  ln -s "$KIT_CLONE/examples/node_modules/$4" "node_modules/$4"
}`;

interface ShellOptions {
  env?: Record<string, string>;
  stdin?: string;
}

/** For tests: copies an example to a scratch folder with a fresh HOME, and runs its README's first block of commands. */
export async function copyExample(source: string) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "kit example ")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  const [cwd, home] = [join(root, basename(source)), join(root, "home")];
  cpSync(source, cwd, { recursive: true });
  mkdirSync(home);

  const env = { PATH, HOME: home, KIT_CLONE: CLONE, NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1" };
  const path = (file: string) => join(cwd, file);
  const blocks = [...readFileSync(path("README.md"), "utf8").matchAll(/^```sh\n(.*?)^```/gms)];

  /** Gives what the commands print, and rejects if one fails. */
  const shell = (commands: string, options: ShellOptions = {}) =>
    new Promise<string>((resolve, reject) => {
      const args = ["-ec", `${OFFLINE_NPM}\n${commands}`];
      const child = execFile("sh", args, { cwd, env: { ...options.env, ...env } }, (error, stdout, stderr) =>
        error ? reject(new Error(`Failed: ${commands}\n${stdout}${stderr}`)) : resolve(stdout),
      );
      child.stdin?.end(options.stdin);
    });

  /** Runs the README's first, second or third block. */
  const follow = (block: 1 | 2 | 3, options?: ShellOptions) => shell(blocks[block - 1]![1]!, options);

  const output = await follow(1);
  // A newcomer's next step. With Codex it fails until they have trusted the project there.
  if (existsSync(path(".claude/kit.json")) && !existsSync(path(".codex"))) await shell("kit doctor");

  return {
    output,
    home,
    path,
    has: (file: string) => existsSync(path(file)),
    shell,
    follow,
    /** A model's call of the Write tool. */
    write: (file: string, content = "") => ({ tool: "Write", input: { file_path: path(file), content } }),
    claude: (options: Omit<RunClaudeOptions, "cwd">) => runClaude({ cwd, home, env, ...options }),
    codex: (options: Omit<RunCodexOptions, "cwd">) => runCodex({ cwd, home, env, ...options }),
  };
}
