import { resolve } from "node:path";
import { spawnArguments } from "./platform/spawn-arguments.ts";

/** What git prints, or `undefined` if it fails. */
export function gitOutput(args: readonly string[], cwd: string, input = ""): string | undefined {
  const options = { cwd, input, encoding: "utf8", maxBuffer: Infinity } as const;
  // A repository's own config could name a program as its file monitor.
  const { status, stdout } = process
    .getBuiltinModule("node:child_process")
    .spawnSync(...spawnArguments("git", ["-c", "core.fsmonitor=false", ...args], options));
  return status === 0 ? stdout : undefined;
}

export function ignoredByGit(files: readonly string[], cwd: string): string[] {
  if (files.length === 0) return [];
  return gitOutput(["check-ignore", "-z", "--stdin"], cwd, files.join("\0"))?.split("\0") ?? [];
}

/** git's list of ignored files that is never committed, and the pattern in it for `name`, a path in the project. */
export function excludeFile(projectDir: string, name: string): { path: string; pattern: string } | undefined {
  const output = gitOutput(["rev-parse", "--git-path", "info/exclude", "--show-prefix"], projectDir);
  if (output === undefined) return undefined;
  const [path = "", prefix = ""] = output.split("\n");
  return { path: resolve(projectDir, path), pattern: `/${prefix.replaceAll(/[*?[\\]/g, "\\$&")}${name}` };
}
