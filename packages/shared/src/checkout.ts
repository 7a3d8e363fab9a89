import { resolve } from "node:path";
import { mainCheckout } from "@kit/effects/checkout";
import { withinCheckout } from "./paths.ts";
import { spawnArguments } from "./platform/spawn-arguments.ts";

/** The folders that a project's servers and approvals are looked up by. */
export interface Checkout {
  projectDir: string;
  /** From the project's folder up to the root of its git checkout. */
  folders: string[];
  /** The path under which the clients remember the project: that root, or a linked worktree's main checkout. */
  key: string;
}

export function checkoutOf(projectDir: string): Checkout {
  const { folders, root } = withinCheckout(projectDir);
  if (!root) return { projectDir, folders: [projectDir], key: projectDir };
  return { projectDir, folders, key: mainCheckout(root) ?? root };
}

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
