import { existsSync } from "node:fs";
import { gitList } from "../../ask-git.ts";
import { checkoutRoot, gitFolders } from "../../checkout.ts";
import { list } from "../arguments.ts";
import { gitCommand, type GitCommand } from "../git.ts";
import { usualName } from "../program-name.ts";
import type { ParsedArguments, ShellCommand, ShellWord } from "../types.ts";
import { sourcesOf } from "../word.ts";
import { hasRef } from "./git-branches.ts";

const LIKE_A_FILE = /\*|\.(?!x$)[a-z]{1,5}$/;
const LIKE_A_BRANCH = /^(?:feat|feature|fix|bugfix|hotfix|chore|release|dependabot|renovate|origin|upstream)\//;
const SIDES = "--ours --theirs -2 -3";

/** A command, and all those of its line. */
export interface Line {
  command: ShellCommand;
  commands: readonly ShellCommand[];
}

/** Whether `git checkout` is given paths rather than a branch. */
export function checksOutPaths(flags: ParsedArguments, git: GitCommand, line: Line): boolean {
  const dashes = git.args.indexOf("--");
  if (dashes >= 0) return dashes < git.args.length - 1;
  if (flags.has("-p", "--patch", "--pathspec-from-file", ...list(SIDES))) return true;
  if (flags.has("-b", "-B", "--orphan", "--detach", "-t", "--track")) return false;
  const [first, second] = flags.operands;
  if (!first || second) return second !== undefined;
  return first.known || first.found ? isPath(first, git) : mayBePaths(first, line.command.wrappers);
}

/** git takes a lone operand for a branch if there is one by that name, and otherwise for a path. */
function isPath(word: ShellWord, git: GitCommand): boolean {
  const { text, glob, found } = word;
  if (glob || found || /^[./:]|\/$/.test(text)) return true;
  const path = git.resolve(word);
  const likely = (LIKE_A_FILE.test(text) && !LIKE_A_BRANCH.test(text)) || (path !== undefined && existsSync(path));
  const refs = list("heads tags remotes remotes/origin").map((kind) => `${kind}/${text}`);
  return likely && !hasRef(git.cwd, refs);
}

/** For an operand that is not known, this goes by the commands that print it, or else by how it is written. */
function mayBePaths(word: ShellWord, wrappers: readonly string[]): boolean {
  const sources = upstream(word);
  // `git status` prints the branch too.
  if (sources.some(({ args }) => args.some((arg) => /^-s?b$|^--branch$|on branch/i.test(arg)))) return false;
  if (sources.some(listsFiles)) return true;
  if (sources.some(({ program }) => program === "git" || program === "gh")) return false;
  // A branch comes alone, so a list that xargs reads is one of paths.
  return word.glob || wrappers.includes("xargs") || /^[./:]|\/$|^\$\{?(?:\w+_)?(?:file|path)s?\b/i.test(word.text);
}

/** The commands that a word's text went through. */
function upstream({ parts }: ShellWord): ShellCommand[] {
  const sources = new Set(sourcesOf(parts));
  for (const source of sources) for (const feeder of source.input) sources.add(feeder);
  return [...sources];
}

function listsFiles(command: ShellCommand): boolean {
  const git = gitCommand(command);
  const lists = git?.subcommand ?? usualName(command.program);
  if (/^(?:e?grep|rg|ag|ack)$/.test(lists)) return command.hasFlag("-l", "-L", "--files", "--files-with-matches");
  if (!git) return /^(?:ls|find|fd|fdfind)$/.test(lists);
  return /^(?:diff|status|ls-files|ls-tree)/.test(lists) || git.hasFlag("--name-only", "--name-status");
}

/** Whether it takes one side of a conflict, and overwrites no other changed file. */
export function resolvesConflict(flags: ParsedArguments, { cwd }: GitCommand, line: Line): boolean {
  const root = cwd && flags.has(...list(SIDES)) && checkoutRoot(cwd);
  if (!cwd || !root) return false;
  const unmerged = new Set(gitList(cwd, "ls-files", "-z", "--full-name", "-u", ":/")?.map((row) => row.split("\t")[1]));
  const earlier = line.commands.slice(0, line.commands.indexOf(line.command));
  const stopped = list("MERGE_HEAD REBASE_HEAD CHERRY_PICK_HEAD REVERT_HEAD");
  const merges = (command: ShellCommand) =>
    /^(?:merge|rebase|pull|cherry-pick|revert)$/.test(gitCommand(command)?.subcommand ?? "");
  if (
    unmerged.size === 0 &&
    !stopped.some((name) => existsSync(`${gitFolders(root).own}/${name}`)) &&
    !earlier.some(merges)
  )
    return false;

  const onlyUnmerged = (word: ShellWord) =>
    upstream(word).some(({ args }) => /--diff-filter[= ]U(?: |$)|--unmerged|ls-files -u/.test(args.join(" ")));
  const paths = flags.operands.filter((word) => !onlyUnmerged(word)).map(({ known, text }) => (known ? text : ":/"));
  if (paths.length === 0) return flags.operands.length > 0;
  const changed = gitList(cwd, "ls-files", "-z", "--full-name", "--modified", "--", ...paths) ?? [];
  return changed.every((file) => unmerged.has(file));
}
