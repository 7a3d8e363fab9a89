import { dirname } from "node:path";
import { gitFile, gitFolders } from "./checkout.ts";
import { isWindows } from "./paths.ts";

/**
 * What git prints for a question that changes nothing. Undefined if it fails. This starts a process, so it is for calls
 * that would otherwise be held.
 */
export function askGit(cwd: string, ...args: string[]): string | undefined {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  // These would point git at another repository.
  const { GIT_DIR: _dir, GIT_WORK_TREE: _tree, GIT_INDEX_FILE: _index, ...env } = process.env;
  const start = ["-C", cwd, "--no-optional-locks", "-c", "core.fsmonitor=false"];
  const { status, stdout } = spawnSync("git", [...start, ...args], {
    // Windows looks for a program in the working folder first, and a project could hold a git.exe.
    cwd: isWindows ? dirname(process.execPath) : undefined,
    windowsHide: true,
    env,
    encoding: "utf8",
    timeout: 5000,
    maxBuffer: 64 * 1024 * 1024,
    stdio: ["ignore", "pipe", "ignore"],
  });
  return status === 0 ? stdout : undefined;
}

/** The same, for a list that `-z` separates. */
export function gitList(cwd: string, ...args: string[]): string[] | undefined {
  return askGit(cwd, ...args)
    ?.split("\0")
    .filter(Boolean);
}

/** The text of the config of the repository whose checkout starts at this folder. */
export function gitConfigText(root: string): string {
  const { own, shared } = gitFolders(root);
  return `${gitFile(`${shared}/config`)}\n${gitFile(`${own}/config.worktree`)}`;
}

/** Whether comparing a checkout's files could run a program that its own config names, as an unpacked archive's may. */
export function namesPrograms(root: string): boolean {
  const config = gitConfigText(root);
  return /\[\s*include|\b(?:clean|process)\s*=(?!\s*git-lfs (?:clean -- %f|filter-process)$)/im.test(config);
}
