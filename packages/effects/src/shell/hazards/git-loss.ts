import { existsSync } from "node:fs";
import { checkoutRoot, gitFile, gitFolders } from "../../checkout.ts";
import { list } from "../arguments.ts";
import { gitCommand, type GitCommand } from "../git.ts";
import type { ParsedArguments, ShellCommand, ShellWord } from "../types.ts";

type Rule = (flags: ParsedArguments, git: GitCommand) => string | false;

const UNCOMMITTED = "discards uncommitted changes";
const RECOVERY = "destroys what lost commits are recovered from";
const LIKE_A_FILE = /\*|\.(?!x$)[a-z]{1,5}$/;
const LIKE_A_BRANCH = /^(?:feat|feature|fix|bugfix|hotfix|chore|release|dependabot|renovate|origin|upstream)\//;
const forced = (flags: ParsedArguments) => flags.has("-f", "--force");
const dry = (flags: ParsedArguments) => flags.has("-n", "--dry-run");
const verb = (flags: ParsedArguments) => flags.operands[0]?.text ?? "";

const VALUED: Record<string, string> = {
  checkout: "-b -B --orphan",
  switch: "-c -C --orphan",
  restore: "-s --source",
  clean: "-e --exclude",
  push: "-o --push-option --repo --receive-pack",
  branch: "-u --set-upstream-to --format --sort",
  stash: "-m --message",
};

const RULES: Record<string, Rule> = {
  reset: (flags) => flags.has("--hard", "--merge") && UNCOMMITTED,
  checkout: (flags, git) => (forced(flags) || checksOutPaths(flags, git)) && UNCOMMITTED,
  switch: (flags) => (forced(flags) || flags.has("--discard-changes", "--discard")) && UNCOMMITTED,
  restore: (flags) => (flags.has("-W", "--worktree") || !flags.has("-S", "--staged")) && UNCOMMITTED,
  "checkout-index": (flags) => forced(flags) && !flags.has("--prefix") && UNCOMMITTED,
  "read-tree": (flags) => flags.has("--reset") && flags.has("-u") && !dry(flags) && UNCOMMITTED,
  clean(flags, { globals }) {
    const unguarded = globals.values("-c").some(({ text }) => /^clean\.requireforce=/i.test(text));
    return (forced(flags) || unguarded) && !dry(flags) && "deletes untracked files, which git cannot bring back";
  },
  stash: (flags) => ["drop", "clear"].includes(verb(flags)) && "deletes stashed work",
  branch(flags) {
    const deletes = flags.has("-D") || (flags.has("-d", "--delete") && forced(flags));
    return deletes && !flags.has("-r", "--remotes") && "deletes a branch even if it is not merged (-d checks first)";
  },
  worktree: (flags) => verb(flags) === "remove" && forced(flags) && UNCOMMITTED,
  submodule: (flags) => ["deinit", "update"].includes(verb(flags)) && forced(flags) && UNCOMMITTED,
  "update-ref": (flags) => flags.has("-d") && "deletes a ref even if it is not merged",
  reflog: (flags) => ["expire", "delete", "drop"].includes(verb(flags)) && !dry(flags) && RECOVERY,
  gc: (flags) => flags.values("--prune").some(({ text }) => text === "now" || text === "all") && RECOVERY,
  prune: (flags) => !dry(flags) && RECOVERY,
  "filter-branch": () => "rewrites the whole history",
  "filter-repo": (flags) => !flags.has("--analyze", "--dry-run") && "rewrites the whole history",
  push(flags) {
    if (dry(flags)) return false;
    const starts = (pattern: RegExp) => flags.operands.some(({ text }) => pattern.test(text));
    if (flags.has("-d", "--delete", "--prune") || starts(/^\+?:./)) return "deletes branches or tags on the remote";
    const rewrites = forced(flags) || flags.has("--mirror") || starts(/^\+/);
    return rewrites && "overwrites the remote's history (--force-with-lease checks first)";
  },
};

/** What a git command would lose, as the end of a sentence about it. Undefined if nothing. */
export function gitLoss(command: ShellCommand): string | undefined {
  const git = gitCommand(command);
  const name = git?.subcommand ?? "";
  if (!git || !Object.hasOwn(RULES, name) || git.globals.has("--help", "-h")) return undefined;
  const flags = git.parse(list(VALUED[name] ?? ""));
  return (!flags.has("--help", "-h") && RULES[name]?.(flags, git)) || undefined;
}

function checksOutPaths(flags: ParsedArguments, git: GitCommand): boolean {
  const dashes = git.args.indexOf("--");
  if (dashes >= 0) return dashes < git.args.length - 1;
  if (flags.has("-p", "--patch", "--ours", "--theirs", "--pathspec-from-file")) return true;
  if (flags.has("-b", "-B", "--orphan", "--detach", "-t", "--track")) return false;
  const [first, second] = flags.operands;
  return second !== undefined || (first !== undefined && isPath(first, git));
}

/** git takes a lone operand for a branch if there is one by that name, and otherwise for a path. */
function isPath(word: ShellWord, git: GitCommand): boolean {
  const { text, glob, known, found } = word;
  if (glob || found || /^[./:]|\/$/.test(text)) return true;
  if (!known) return false;
  const path = git.resolve(word);
  const likely = (LIKE_A_FILE.test(text) && !LIKE_A_BRANCH.test(text)) || (path !== undefined && existsSync(path));
  return likely && !isRef(text, git.cwd);
}

function isRef(name: string, cwd: string | undefined): boolean {
  const root = cwd && checkoutRoot(cwd);
  if (!root) return false;
  const { shared } = gitFolders(root);
  const packed = `${gitFile(`${shared}/packed-refs`)}\n`;
  const refs = list("heads tags remotes remotes/origin").map((kind) => `refs/${kind}/${name}`);
  return refs.some((ref) => packed.includes(` ${ref}\n`) || gitFile(`${shared}/${ref}`) !== "");
}
