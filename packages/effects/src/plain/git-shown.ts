import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { askGit, gitConfigText, gitList, namesPrograms } from "../ask-git.ts";
import { checkoutRoot, realPath } from "../checkout.ts";
import { join, relative } from "../paths.ts";
import { resolvePath } from "../resolve-path.ts";

/** The flags that would spoil a bare list of names. */
const HIDES_NAMES =
  /^(?:-s$|-M|--(?:no-patch|name-status|quiet|check|exit-code|graph|oneline|pretty|format|find-renames))/;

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
 * very command for the names alone, so the caller must know that every flag is harmless, and that no value looks like one.
 */
export function filesInPatch(cwd: string, words: readonly string[], operands: readonly string[]): string[] | undefined {
  const root = checkoutRoot(realPath(cwd));
  // With no repository, `git diff` compares two folders.
  if (!root) return operands.length < 2 ? [] : undefined;
  // So it does with a path outside the checkout.
  if (operands.some((operand) => /^\.\.(?:$|[/\\])/.test(relative(root, resolvePath(realPath(cwd), operand)))))
    return undefined;
  if (operands.some((operand) => operand.includes(":"))) {
    const blobs = operands.flatMap((operand) => /^[\w./~^@-]+:([^:]*)$/.exec(operand)?.[1] ?? []);
    if (words[0] !== "show" || words.includes("--") || blobs.length < operands.length) return undefined;
    return blobs.map((path) => join(/^\.\.?\//.test(path) ? cwd : root, path));
  }
  // A file's content has an id of its own, which tells nothing of its name.
  const ids = operands.flatMap((operand) => operand.split(/\.{2,3}/)).filter((id) => /(?:^|-g)[\da-f]{4,}\b/i.test(id));
  if (ids.some((id) => askGit(cwd, "cat-file", "-t", id)?.trim() === "blob")) return undefined;

  const [subcommand = "", ...args] = words.filter((word) => !HIDES_NAMES.test(word));
  const format = subcommand === "diff" ? [] : ["--format="];
  const listed = gitList(cwd, subcommand, "--name-only", "-z", "--no-renames", "--no-relative", ...format, ...args);
  // A tag's message comes before the first name.
  if (listed) return listed.flatMap((name) => [name, name.replace(/^.*\n/s, "")]).map((name) => join(root, name));
  // If git knows no such revision, the command prints nothing either.
  const revisions = args
    .slice(0, args.includes("--") ? args.indexOf("--") : undefined)
    .filter((arg) => operands.includes(arg));
  return askGit(cwd, "rev-parse", ...revisions) === undefined ? [] : undefined;
}
