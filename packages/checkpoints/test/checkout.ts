import { execFileSync } from "node:child_process";
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterCall, beforeCall, type Call, type CallRecord, type Watch } from "@kit/checkpoints/looks";
import { onTestFinished, vi } from "vitest";

/** A project with a home folder of its own. Calls are shell lines, with a look before and after. */
export class Checkout {
  readonly base = realpathSync(mkdtempSync(join(tmpdir(), "kit-checkpoints-")));
  readonly home = join(this.base, "home");
  readonly dir = join(this.base, "my project");
  readonly watch: Watch = { dir: this.dir, keep: true, patterns: [".env", "*.key"] };
  turn = 1;
  #calls = 0;

  constructor(setUp = "", { git = true } = {}) {
    for (const folder of [this.home, this.dir]) mkdirSync(folder);
    vi.stubEnv("HOME", this.home);
    for (const name of ["CLAUDE_CONFIG_DIR", "XDG_CONFIG_HOME"]) vi.stubEnv(name, "");
    onTestFinished(() => {
      vi.unstubAllEnvs();
      rmSync(this.base, { recursive: true, force: true });
    });
    this.sh("printf '[user]\\nname=A\\nemail=a@example.com\\n[init]\\ndefaultBranch=main\\n' > ~/.gitconfig");
    this.sh(`${git ? "git init -q" : ":"}\n${setUp}`);
  }

  get store() {
    const stores = join(this.home, ".claude/kit/checkpoints");
    return join(stores, readdirSync(stores)[0]!);
  }

  sh(line: string, cwd = this.dir) {
    const env = { PATH: process.env.PATH, HOME: this.home };
    return execFileSync("sh", ["-ec", line], { cwd, env, encoding: "utf8", stdio: "pipe" });
  }

  newCall(more: Partial<Call> = {}): Call {
    return { session: "s", id: `call-${++this.#calls}`, turn: `turn-${this.turn}`, ...more };
  }

  /** What a call changed, as lines such as `edit a.txt uncertain`. */
  async call(work: string | (() => void), more: Partial<Call> = {}) {
    const call = this.newCall(more);
    await beforeCall(this.watch, call);
    if (typeof work === "string") this.sh(work);
    else work();
    return described(await afterCall(this.watch, call));
  }

  /** Every name but `.git`, with its mode and bytes. */
  tree(folder = ""): Record<string, string> {
    const path = (name: string) => Buffer.from(`${this.dir}/${name}`, "latin1");
    const names = readdirSync(path(folder), "latin1").filter((name) => name !== ".git");
    const entries = names.flatMap((child) => {
      const name = folder + child;
      const stats = lstatSync(path(name));
      const mode = stats.mode.toString(8);
      if (stats.isDirectory()) return [[name, mode], ...Object.entries(this.tree(`${name}/`))];
      return [[name, `${mode} ${(stats.isFile() ? readFileSync : readlinkSync)(path(name), "latin1")}`]];
    });
    return Object.fromEntries(entries) as Record<string, string>;
  }
}

export function described(record: Pick<CallRecord, "files"> | undefined) {
  return record?.files.map(({ kind, name, checkedOut, uncertain, notKept }) =>
    [kind, name, checkedOut && "by git", uncertain && "uncertain", notKept].filter(Boolean).join(" "),
  );
}

export const COMMIT = "git add -A; git commit -qm change";
