import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import {
  type ClaudeTerminal,
  runClaude,
  runClaudeInteractive,
  type RunClaudeOptions,
  runCodex,
  type RunCodexOptions,
} from "@kit/testing";
import { onTestFinished } from "vitest";
import { isKitCommand } from "../packages/clients/src/common/settings/command.ts";
import { canRunInProcess, runInProcess } from "./in-process.ts";

export const kitDir = dirname(createRequire(import.meta.url).resolve("@kit/cli/package.json"));
export const kitBin = join(kitDir, "dist/bin.js");

/** The folders of the programs that are installed for the tests. Only `npm run test:all` fills the second. */
export const toolDirs = ["node_modules/.bin", "clients/node_modules/.bin"].map((dir) => join(import.meta.dirname, dir));

/** A program that is installed for the tests, such as `claude` or `deno`. */
export function tool(name: string) {
  const paths = toolDirs.map((dir) => join(dir, name));
  return paths.find((path) => existsSync(path)) ?? paths[0]!;
}

/** For `test.skipIf`: whether a client's program is absent. If so, it says how to get it. */
export function lacksClient(program: string) {
  const isAbsent = !existsSync(tool(program));
  if (isAbsent) console.warn(`The tests of ${program} are skipped: only \`npm run test:all\` installs it.`);
  return isAbsent;
}

const PATH = [dirname(process.execPath), "/usr/local/bin", "/usr/bin", "/bin"].join(delimiter);

interface ExecOptions {
  /** An object is sent as JSON. */
  stdin?: string | Buffer | object;
  /** Relative to the project. */
  cwd?: string;
  env?: Record<string, string | undefined>;
}

type ClaudeOptions = Omit<RunClaudeOptions, "cwd"> & { cwd?: string };

/** A git checkout with a space in its path, and a home folder of its own. Both go when the test ends. */
export class Project {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), "kit-")));
  readonly dir = join(this.root, "My Project");
  readonly home = join(this.root, "home");
  readonly env: Record<string, string> = { PATH, HOME: this.home };
  /** The kit that {@link kit} runs. */
  kitBin = kitBin;

  constructor(files: Record<string, string | object> = {}) {
    onTestFinished(() => rmSync(this.root, { recursive: true, force: true, maxRetries: 3 }));
    mkdirSync(this.dir);
    mkdirSync(this.home);
    writeFileSync(join(this.home, ".gitconfig"), "[user]\nname = Test\nemail = test@example.com\n");
    this.git("init", "--quiet", "--initial-branch=main");
    this.write(files);
  }

  /** A project with these hooks, by name, installed from `.claude/hooks`. */
  static async withHooks(hooks: Record<string, string>, files: Record<string, string | object> = {}) {
    const paths = Object.entries(hooks).map(([name, source]) => [`.claude/hooks/${name}.ts`, source] as const);
    const project = new Project({ ...files, ...Object.fromEntries(paths) });
    await project.kitOk("install", ...paths.map(([path]) => path));
    return project;
  }

  path(file: string) {
    return resolve(this.dir, file);
  }

  write(files: Record<string, string | object>) {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(file)), { recursive: true });
      writeFileSync(this.path(file), typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`);
    }
  }

  has(file: string) {
    return existsSync(this.path(file));
  }

  read(file: string) {
    return readFileSync(this.path(file), "utf8");
  }

  json(file: string) {
    return JSON.parse(this.read(file).replace(/^\uFEFF/, ""));
  }

  git(...args: string[]) {
    return execFileSync("git", args, { cwd: this.dir, env: this.env, encoding: "utf8", stdio: "pipe" });
  }

  async exec(program: string, args: string[], { stdin = "", cwd = ".", env }: ExecOptions = {}) {
    const child = spawn(program, args, { cwd: this.path(cwd), env: { ...this.env, ...env } });
    // A program need not read its input.
    child.stdin.on("error", () => {});
    child.stdin.end(typeof stdin === "string" || Buffer.isBuffer(stdin) ? stdin : JSON.stringify(stdin));
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    return { stdout, stderr, code: code as number | null };
  }

  /** Runs kit, in this process if the command allows. See {@link spawnKit}. */
  kit(args: string[], options: ExecOptions = {}) {
    const env = { ...this.env, ...options.env };
    if (options.stdin !== undefined || !canRunInProcess(args, env)) return this.spawnKit(args, options);
    return runInProcess(this.kitBin, args, { cwd: this.path(options.cwd ?? "."), env });
  }

  /** Runs kit as a process, for tests of its descriptors, its exit, what it loads, or several at once. */
  spawnKit(args: string[], options?: ExecOptions) {
    return this.exec(process.execPath, [this.kitBin, ...args], options);
  }

  /** Runs kit, which must succeed, and gives its output. */
  async kitOk(...args: string[]) {
    const { stdout, stderr, code } = await this.kit(args);
    if (code !== 0) throw new Error(`kit ${args.join(" ")} exited with ${code}:\n${stdout}${stderr}`);
    return stdout;
  }

  /** kit's matcher group for an event. */
  entry(event: string, settings = ".claude/settings.json") {
    const groups: { matcher?: string; hooks: { command: string; timeout: number; onFailure?: string }[] }[] =
      this.json(settings).hooks?.[event] ?? [];
    return groups.find((group) => isKitCommand(group.hooks[0]?.command));
  }

  /**
   * Runs the command that kit installed for an event, as a client would. `reply` is unset for silence, and `reason`
   * is without the hooks' names.
   */
  async fire(event: { hook_event_name: string }, options: ExecOptions & { settings?: string } = {}) {
    const command = this.entry(event.hook_event_name, options.settings)?.hooks[0]?.command;
    if (!command) throw new Error(`kit has no entry for ${event.hook_event_name}`);
    const env = { CLAUDE_PROJECT_DIR: this.dir, ...options.env };
    const result = await this.exec("/bin/sh", ["-c", command], { stdin: event, ...options, env });
    const reply = result.stdout.startsWith("{") ? JSON.parse(result.stdout) : undefined;
    const { permissionDecision, permissionDecisionReason } = reply?.hookSpecificOutput ?? {};
    return {
      ...result,
      reply,
      decision: permissionDecision ?? reply?.decision,
      reason: (permissionDecisionReason ?? reply?.reason)?.replaceAll(/^[A-Z]\w+ by the hook "[^"]+": /gm, ""),
    };
  }

  /** The run log's records, oldest first. */
  runs(): { event: string; time: string; resident?: true; output?: string }[] {
    const logs = join(this.home, ".claude/kit/logs");
    const lines = (existsSync(logs) ? readdirSync(logs) : []).flatMap((name) =>
      this.read(join(logs, name)).trim().split("\n"),
    );
    return lines.map((line) => JSON.parse(line)).sort((a, b) => a.time.localeCompare(b.time));
  }

  /** Runs the real Claude Code here. */
  claude(options: ClaudeOptions) {
    return runClaude(this.claudeOptions(options));
  }

  /** Runs the real Claude Code here in a terminal, for as long as `use` reads its screen and answers it. */
  claudeInteractive(options: ClaudeOptions, use: (terminal: ClaudeTerminal) => Promise<unknown>) {
    return runClaudeInteractive(this.claudeOptions(options), use);
  }

  private claudeOptions(options: ClaudeOptions): RunClaudeOptions {
    const env = { PATH: this.env.PATH, ...options.env };
    return { claudeBin: tool("claude"), home: this.home, ...options, env, cwd: this.path(options.cwd ?? ".") };
  }

  /** Runs the real Codex here. It trusts the project and its hooks unless `trust` is false. */
  codex(options: Omit<RunCodexOptions, "cwd"> & { cwd?: string }) {
    const env = { PATH: this.env.PATH, CODEX_HOME: this.codexHome, ...options.env };
    return runCodex({ codexBin: tool("codex"), home: this.home, ...options, env, cwd: this.path(options.cwd ?? ".") });
  }

  get codexHome() {
    return this.env.CODEX_HOME ?? join(this.home, ".codex");
  }
}

/** The source of a hook file, with every verb imported. `options` is the text between the braces of `defineHook`. */
export function hook(options: string, prelude = "") {
  return `import { addContext, ask, block, defineHook, deny, halt, preapprove, rewrite, warn } from "@kit/runtime";
${prelude}
export default defineHook({ ${options} });
`;
}

/** The source of a guard on Bash. In `body`, `command` is the shell line. */
export function bashGuard(body: string, options = "") {
  return hook(
    `on: "PreToolUse", tools: ["Bash"], ${options && `${options},`} run(event, context) { const { command } = event.tool_input; ${body} }`,
  );
}
