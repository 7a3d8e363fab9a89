import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { askGit, gitConfigText, gitList, namesPrograms } from "../ask-git.ts";
import { checkoutRoot, realPath } from "../checkout.ts";

/** Whether git, only looking at the repository from this folder, could run a program that the repository names. */
export function gitMayRunPrograms(cwd: string): boolean {
  const root = checkoutRoot(realPath(cwd));
  // A bare repository, config and all, can be committed as ordinary files.
  for (let folder = realPath(cwd); folder !== root && folder !== dirname(folder); folder = dirname(folder))
    if (existsSync(join(folder, "HEAD"))) return true;
  const runs = /\b(?:external|textconv|command|showsignature|worktree)\s*=|\bfsmonitor\s*=(?!\s*(?:true|false)$)/im;
  return root !== undefined && (namesPrograms(root) || runs.test(gitConfigText(root)));
}

/**
 * The files whose content `git diff`, `log` or `show` would print, or `undefined` if that cannot be told. It runs that
 * very command for the names alone, so the caller must know that every flag is harmless.
 */
export function filesInPatch(cwd: string, words: readonly string[], operands: readonly string[]): string[] | undefined {
  const root = checkoutRoot(realPath(cwd));
  // With no repository, `git diff` compares two folders.
  if (!root) return operands.length < 2 ? [] : undefined;
  const blobs = operands.flatMap((operand) => /^[^:]*:(.*)/s.exec(operand)?.[1] ?? []);
  if (blobs.length > 0) {
    const isPlain = words[0] === "show" && blobs.length === operands.length && !blobs.some((path) => /^\/|:/.test(path));
    return isPlain ? blobs.map((path) => join(/^\.\.?\//.test(path) ? cwd : root, path)) : undefined;
  }
  // A file's content has an id of its own, which tells nothing of its name.
  const ids = operands.flatMap((operand) => operand.split(/\.{2,3}/)).filter((id) => /(?:^|-g)[\da-f]{4,}\b/i.test(id));
  if (ids.some((id) => askGit(cwd, "cat-file", "-t", id)?.trim() === "blob")) return undefined;

  const args = words.filter((word) => word !== "--graph");
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const names = ["--name-only", "-z", "--no-renames", "--no-relative", ...(words[0] === "diff" ? [] : ["--format="])];
  const firstOperand = args.findIndex((arg, at) => at > 0 && at < end && operands.includes(arg) && existsSync(join(cwd, arg)));
  const listed = gitList(cwd, ...args.toSpliced(firstOperand < 0 ? end : firstOperand, 0, ...names));
  if (listed) return listed.flatMap((name) => [name, name.replace(/^.*\n/s, "")]).map((name) => join(root, name));
  // If git knows no such revision, the command prints nothing either.
  const revisions = args.slice(1, end).filter((arg) => operands.includes(arg));
  return askGit(cwd, "rev-parse", ...revisions) === undefined ? [] : undefined;
}
