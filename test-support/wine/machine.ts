import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { ClaudeRun, ScriptedReply } from "@kit/testing";
import { onTestFinished } from "vitest";
import { kitDir, type Project } from "../project.ts";

const rig = process.env.KIT_WINE_DIR || "/var/tmp/wine";
const runScript = join(import.meta.dirname, "run.sh");

const GLOBAL = String.raw`C:\users\root\AppData\Roaming\npm`;
const WINE_ENV = {
  PATH: "/usr/bin:/usr/sbin:/bin:/sbin",
  HOME: "/tmp",
  LANG: "C.UTF-8",
  WINEDEBUG: "-all",
  WINEPREFIX: "/prefix",
  WINEPATH: String.raw`Z:\win\node\bin;Z:\win\shells\powershell;Z:\win\git;${GLOBAL}`,
};

/** What makes Claude Code take the machine for one that has Git Bash. */
export const GIT_BASH = { CLAUDE_CODE_GIT_BASH_PATH: String.raw`Z:\win\shells\Library\usr\bin\bash.exe` };

/** For `test.skipIf`: whether Windows programs cannot be run here. If so, it says what is needed. */
export function lacksWine() {
  const isAbsent = !existsSync(join(rig, "prefix")) || process.getuid?.() !== 0;
  if (isAbsent) console.warn("The tests under Wine are skipped: they need root, and test-support/wine/setup.sh.");
  return isAbsent;
}

/** Like {@link lacksWine}, for a test that also needs git on Windows. */
export function lacksWindowsGit() {
  const isAbsent = !existsSync(join(rig, "win/git/git.exe"));
  if (isAbsent) console.warn("The tests of git under Wine are skipped: test-support/wine/setup.sh has not built it.");
  return lacksWine() || isAbsent;
}

interface Options {
  /** Relative to the project. */
  cwd?: string;
  env?: Record<string, string>;
  stdin?: string | object;
}

/**
 * Windows under Wine, for one test, with a fresh profile and no network but its own loopback. It sees the project as
 * `C:\work\My Project`.
 */
export class WindowsMachine {
  readonly project: Project;
  /** The user's profile, as Linux sees it. */
  readonly home: string;
  private readonly pid: string;

  private constructor(project: Project, pid: string) {
    this.project = project;
    this.home = join(project.root, "windows-home");
    this.pid = pid;
  }

  static async start(project: Project) {
    const boot = [join(import.meta.dirname, "boot.sh"), rig, project.root];
    const child = spawn("unshare", ["--net", "--mount", "--pid", "--kill-child", ...boot], { env: WINE_ENV });
    let errors = "";
    child.stderr.on("data", (chunk) => (errors += String(chunk)));
    const closed = once(child, "close");
    onTestFinished(async () => {
      child.stdin.end();
      await closed;
    });
    const pid = await Promise.race([once(child.stdout, "data").then(String), closed.then(() => "")]);
    if (!pid) throw new Error(`Wine did not start:\n${errors}`);
    return new WindowsMachine(project, pid.trim());
  }

  /** What Windows calls a file of the project. */
  path(file: string) {
    return `C:/${this.onDrive(file)}`.replaceAll("/", "\\");
  }

  exec(program: string, args: string[], { stdin, ...options }: Options = {}) {
    return this.project.exec(runScript, args, { stdin, env: this.envOf(program, options) });
  }

  /** Packs the built kit, and installs the tarball globally with npm on Windows' Node. */
  async installKit() {
    const pack = ["pack", "--silent", "--ignore-scripts", "--pack-destination", this.project.root];
    const tarball = execFileSync("npm", pack, { cwd: kitDir, encoding: "utf8" }).trim();
    const install = ["install", "--global", "--offline", "--prefix", GLOBAL, this.path(`../${tarball}`)];
    const { code, stderr } = await this.exec("node.exe", ["Z:/win/npm/bin/npm-cli.js", ...install]);
    if (code !== 0) throw new Error(`npm exited with ${code}:\n${stderr}`);
  }

  /** The program of the kit that {@link installKit} installs. */
  readonly kitBin = String.raw`${GLOBAL}\node_modules\@kit\cli\dist\bin.js`;

  kit(args: string[], options?: Options) {
    return this.exec("node.exe", [this.kitBin, ...args], options);
  }

  /** Runs kit, which must succeed, and gives its output. */
  async kitOk(...args: string[]) {
    const { stdout, stderr, code } = await this.kit(args);
    if (code !== 0) throw new Error(`kit ${args.join(" ")} exited with ${code}:\n${stdout}${stderr}`);
    return stdout;
  }

  /** Runs the Windows build of Claude Code, with its tools approved beforehand, so that only a hook stops a call. */
  async claude(script: ScriptedReply[], options: Omit<Options, "stdin"> = {}) {
    const driver = [process.execPath, join(import.meta.dirname, "../fixtures/run-claude.mjs")];
    const { stdout, stderr, code } = await this.project.exec("nsenter", ["--target", this.pid, "--net", ...driver], {
      stdin: {
        script,
        claudeBin: runScript,
        cwd: this.project.dir,
        home: this.home,
        args: ["--permission-mode", "acceptEdits", "--allowedTools", "PowerShell,Bash,Write"],
        env: this.envOf("Z:/win/claude/claude.exe", options),
        timeoutMs: 400_000,
      },
    });
    if (code !== 0) throw new Error(stderr);
    return JSON.parse(stdout) as Pick<ClaudeRun, "toolResults" | "modelSaw" | "exitCode" | "stderr">;
  }

  private onDrive(file: string) {
    return join("work", relative(this.project.root, this.project.path(file)));
  }

  private envOf(program: string, { cwd = ".", env }: Options) {
    return { ...WINE_ENV, ...env, WINE_MACHINE: this.pid, WINE_PROGRAM: program, WINE_FOLDER: this.onDrive(cwd) };
  }
}
