// Repositories other than the project's own: those that lie inside it, and those that a line makes.
import { existsSync, lstatSync } from "node:fs";
import { basename, dirname } from "node:path";
import { askGit, namesPrograms } from "../../ask-git.ts";
import { hasGitFolder } from "../../checkout.ts";
import { BUILT, listFolder, NOT_SEARCHED } from "../../folders.ts";
import { isWithin, join, slashed } from "../../paths.ts";
import { resolvePath, startsOf } from "../../resolve-path.ts";
import { list, parseArguments } from "../arguments.ts";
import { gitCommand } from "../git.ts";
import type { ShellCommand } from "../types.ts";
import { matches } from "../wildcards.ts";
import { isPlaced } from "../word.ts";
import type { Deletion } from "./deletions.ts";

/** How many folders of a deleted tree are searched, the nearest first. */
const MAX_FOLDERS = 2000;

export interface LostRepository {
  root: string;
  /** What only it has, as the end of a sentence about it. */
  holds: string;
}

/** A repository that a deletion removes or empties, and that has work which is nowhere else. */
export function repositoryLost({ target, cwds = [], filter }: Deletion): LostRepository | undefined {
  if (filter) return undefined;
  const paths = cwds.map((cwd) => resolvePath(cwd, target.text));
  const empties = target.glob && /(?:^|\/)\*+\/?$/.test(slashed(target.text));
  const tops = target.glob ? paths.flatMap((path) => foldersMatching(empties ? dirname(path) : path)) : paths;
  // Deleting a link leaves what it points at.
  const followed = () => target.glob || /(?:^|\/)\.?$/.test(target.text);
  const queue = tops.filter((top) => existsSync(top) && (followed() || lstatSync(top).isDirectory()));
  const emptied = new Set(empties ? queue : []);

  for (let at = 0; at < queue.length && at < MAX_FOLDERS; at++) {
    const root = queue[at] as string;
    const holds = existsSync(join(root, ".git")) && workIn(root, !emptied.has(root));
    if (holds) return { root, holds };
    const name = basename(root);
    if (BUILT.test(name) || NOT_SEARCHED.includes(name)) continue;
    for (const folder of listFolder(root).folders) queue.push(join(root, folder));
  }
  return undefined;
}

function foldersMatching(pattern: string): string[] {
  if (!/[*?[(]/.test(pattern) || existsSync(pattern)) return [pattern];
  const last = basename(pattern);
  const picked = (name: string) => (name[0] !== "." || last[0] === ".") && matches(last, name);
  return foldersMatching(dirname(pattern)).flatMap((parent) =>
    listFolder(parent).folders.flatMap((name) => (picked(name) ? join(parent, name) : [])),
  );
}

function workIn(root: string, historyGoes: boolean): string | undefined {
  if (namesPrograms(root)) return "may have uncommitted changes";
  // Named, so that git does not fall back on the repository around a broken one.
  const git = (args: string) => askGit(root, "--git-dir=.git", "--work-tree=.", ...list(args));
  const status = git("status --porcelain --untracked-files=normal --ignore-submodules=dirty");
  if (status !== "") return status ? "has uncommitted changes" : "may have uncommitted changes";
  // A submodule's or a worktree's `.git` is a file, and its commits are kept elsewhere.
  if (!historyGoes || !hasGitFolder(root)) return undefined;
  return git("rev-list -1 --branches --glob=refs/stas[h] --not --remotes") ? "has work that is not pushed" : undefined;
}

/** Whether a deletion stays within a repository that one of the `earlier` commands of its line clones or starts. */
export function deletesNewClone({ target, cwds }: Deletion, earlier: readonly ShellCommand[]): boolean {
  const starts = startsOf(target.text, cwds);
  if (!starts || !isPlaced(target)) return false;
  const made = earlier.flatMap((command, at) => {
    const root = repositoryMade(command);
    if (!root) return [];
    const removes = (one: ShellCommand) => one.program === "rm" && one.args.some((arg) => one.resolve(arg) === root);
    if (!existsSync(root) || earlier.slice(0, at).some(removes)) return [root];
    return existsSync(join(root, ".git")) ? [] : [join(root, ".git")];
  });
  // A later `mv` or `ln` could bring older work in.
  if (
    earlier.some(
      ({ program, args }) => (program === "mv" || program === "ln") && args.some((arg) => /\.git\/?$/.test(arg)),
    )
  )
    return false;
  return starts.every((start) => made.some((path) => isWithin(resolvePath(start, target.text), path)));
}

function repositoryMade(command: ShellCommand): string | undefined {
  const git = gitCommand(command);
  if (git?.subcommand === "init") return git.resolve(git.operands(list("-b --initial-branch --template"))[0] ?? ".");
  const byGh = command.program === "gh" && command.args.slice(0, 2).join(" ") === "repo clone";
  if (git?.subcommand !== "clone" && !byGh) return undefined;
  const dashes = command.args.indexOf("--");
  const words = git?.words ?? command.words.slice(2, dashes < 0 ? undefined : dashes);
  const valued = list("-b -o -c -j -u --branch --origin --config --depth --filter --jobs --reference --template");
  const [url, folder] = parseArguments(words, valued).operands;
  const named = url?.text
    .replace(/(?:\/?\.git)?\/?$/, "")
    .split(/[/:]/)
    .at(-1);
  return (git ?? command).resolve(folder ?? named ?? "");
}
