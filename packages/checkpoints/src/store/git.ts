import type { StdioOptions } from "node:child_process";
import { closeSync, openSync, readFileSync, rmSync } from "node:fs";
import { attempt, codeOf, isWindows, KitError, messageOf, spawnArguments } from "@kit/shared";
import type { Name } from "./names.ts";
import type { Store } from "./store.ts";

const GIT_MS = 300_000;
/** There git finds the user's config without HOME, and by default skips a path of over 260 characters. */
const ON_WINDOWS = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_COUNT: "1",
  GIT_CONFIG_KEY_0: "core.longpaths",
  GIT_CONFIG_VALUE_0: "true",
};

interface Options {
  input?: string | Buffer;
  env?: Record<string, string>;
}

/** Runs git on the private store. It reads no config: not the project's, the user's or the system's. */
export function git(store: Store, args: readonly string[], { input, env }: Options = {}): Buffer {
  const { folder } = store;
  const { status, stdout, stderr, error } = run(store, args, privateEnv(store, env), input);
  if (status === 0) return stdout;
  if (codeOf(error) === "ENOENT") throw new KitError("usage", "git is needed to see what changed. Put it on the PATH.");
  const code = codeOf(error) === "ETIMEDOUT" ? "timeout" : "config";
  throw new KitError(code, `git failed in ${folder}: ${String(stderr ?? "").trim() || messageOf(error)}`);
}

/**
 * The same without blocking, or undefined if git fails. It prints to a file of this name in the store, which costs less
 * than a pipe.
 */
export function gitMeanwhile(
  store: Store,
  args: readonly string[],
  env: Options["env"],
  name: string,
): Promise<Buffer | undefined> {
  const { folder: cwd, gitMs: timeout = GIT_MS } = store;
  const file = `${cwd}/${name}`;
  // The git of a killed kit may still be writing to the old one.
  rmSync(file, { force: true });
  const output = openSync(file, "wx", 0o600);
  const { spawn } = process.getBuiltinModule("node:child_process");
  const stdio: StdioOptions = ["ignore", output, "ignore"];
  const child = spawn(...spawnArguments("git", args, { cwd, env: privateEnv(store, env), stdio, timeout }));
  closeSync(output);
  return new Promise((resolve, reject) => {
    child.on("error", () => resolve(undefined));
    child.on("exit", (status) => {
      if (child.killed) reject(new KitError("timeout", `git took too long in ${cwd}.`));
      else resolve(status === 0 ? attempt(() => readFileSync(file)) : undefined);
    });
  });
}

function privateEnv({ folder }: Store, more: Options["env"]): NodeJS.ProcessEnv {
  const { PATH, SystemRoot, DEVELOPER_DIR } = process.env;
  const own = { GIT_DIR: folder, GIT_CONFIG_NOSYSTEM: "1", GIT_ATTR_NOSYSTEM: "1", GIT_LITERAL_PATHSPECS: "1" };
  return { PATH, SystemRoot, DEVELOPER_DIR, ...own, ...(isWindows && ON_WINDOWS), ...more };
}

/** Asks one of the project's repositories. Only for commands that read no working file, and so run no filter. */
export function askProject(store: Store, dir: string, args: readonly string[], input?: string): string {
  const isHarmless = ([name]: [string, unknown]): boolean => !/^GIT_(?!CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM)$)/.test(name);
  const inherited = Object.fromEntries(Object.entries(process.env).filter(isHarmless));
  const own = { GIT_OPTIONAL_LOCKS: "0", GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "", GIT_LITERAL_PATHSPECS: "1" };
  const start = ["-C", dir, "--git-dir=.git", "-c", "core.fsmonitor=false"];
  const { status, stdout } = run(store, [...start, ...args], { ...inherited, ...own }, input);
  return status === 0 ? stdout.toString("latin1") : "";
}

/** The items of a list that `-z` separates. */
export function items(output: Buffer | string): Name[] {
  return (typeof output === "string" ? output : output.toString("latin1")).split("\0").slice(0, -1);
}

function run(
  { folder: cwd, gitMs = GIT_MS }: Store,
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  input?: string | Buffer,
) {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const stdio: StdioOptions = [input === undefined ? "ignore" : "pipe"];
  return spawnSync(...spawnArguments("git", args, { cwd, env, input, stdio, maxBuffer: Infinity, timeout: gitMs }));
}
