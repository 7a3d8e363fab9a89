import { list } from "../arguments.ts";
import { gitCommand, type GitCommand } from "../git.ts";
import type { ParsedArguments, ShellCommand } from "../types.ts";
import { dropStart, toWord } from "../word.ts";
import { resetsBranch } from "./git-branches.ts";
import { checksOutPaths, type Line, resolvesConflict } from "./git-paths.ts";

type Rule = (flags: ParsedArguments, git: GitCommand, line: Line) => string | false;

const UNCOMMITTED = "discards uncommitted changes";
const RESET = "resets a branch, which drops the commits that only it has";
const RECOVERY = "destroys what lost commits are recovered from";
const forced = (flags: ParsedArguments) => flags.has("-f", "--force");
const dry = (flags: ParsedArguments) => flags.has("-n", "--dry-run");
const verb = (flags: ParsedArguments) => flags.operands[0]?.text ?? "";

const VALUED: Record<string, string> = {
  checkout: "-b -B --orphan --conflict --pathspec-from-file",
  switch: "-c -C --create --force-create --orphan --conflict",
  restore: "-s --source --conflict --pathspec-from-file",
  worktree: "-b -B --reason",
  "update-ref": "-m",
  clean: "-e --exclude",
  push: "-o --push-option --repo --receive-pack",
  branch: "-u --set-upstream-to --format --sort",
  stash: "-m --message",
};

const RULES: Record<string, Rule> = {
  reset: (flags) => flags.has("--hard", "--merge") && UNCOMMITTED,
  checkout(flags, git, line) {
    if (forced(flags) || (checksOutPaths(flags, git, line) && !resolvesConflict(flags, git, line))) return UNCOMMITTED;
    return resetsBranch(git, flags.values("-B")[0], flags.operands[0]) && RESET;
  },
  switch(flags, git) {
    if (forced(flags) || flags.has("--discard-changes", "--discard")) return UNCOMMITTED;
    return resetsBranch(git, flags.values("-C", "--force-create")[0], flags.operands[0]) && RESET;
  },
  restore: (flags, git, line) =>
    (flags.has("-W", "--worktree") || !flags.has("-S", "--staged")) &&
    !resolvesConflict(flags, git, line) &&
    UNCOMMITTED,
  "checkout-index": (flags) => forced(flags) && !flags.has("--prefix") && UNCOMMITTED,
  "read-tree": (flags) => flags.has("--reset") && flags.has("-u") && !dry(flags) && UNCOMMITTED,
  clean(flags, { globals }) {
    const unguarded = globals.values("-c").some(({ text }) => /^clean\.requireforce=/i.test(text));
    return (forced(flags) || unguarded) && !dry(flags) && "deletes untracked files, which git cannot bring back";
  },
  stash: (flags) => ["drop", "clear"].includes(verb(flags)) && "deletes stashed work",
  branch(flags, git) {
    const [first, second] = flags.operands;
    const renames = flags.has("-M", "-C") || (forced(flags) && flags.has("-m", "--move", "-c", "--copy"));
    if (renames) return resetsBranch(git, second ?? first, second && first) && RESET;
    if (forced(flags) && !flags.has("-D", "-d", "--delete")) return resetsBranch(git, first, second) && RESET;
    const deletes = flags.has("-D") || (flags.has("-d", "--delete") && forced(flags));
    return deletes && !flags.has("-r", "--remotes") && "deletes a branch even if it is not merged (-d checks first)";
  },
  worktree(flags, git) {
    if (verb(flags) === "add") return resetsBranch(git, flags.values("-B")[0], flags.operands[2]) && RESET;
    return verb(flags) === "remove" && forced(flags) && UNCOMMITTED;
  },
  submodule: (flags) => ["deinit", "update"].includes(verb(flags)) && forced(flags) && UNCOMMITTED,
  "update-ref"(flags, git) {
    if (flags.has("-d")) return "deletes a ref even if it is not merged";
    const [ref, start] = flags.operands;
    return verb(flags).startsWith("refs/heads/") && resetsBranch(git, ref, start) && RESET;
  },
  fetch(flags, git) {
    const forcedSpecs = flags.operands
      .slice(1)
      .filter(({ text }) => text.includes(":") && (forced(flags) || text[0] === "+"));
    const branches = forcedSpecs.map((spec) => dropStart(spec, spec.text.indexOf(":") + 1));
    return (
      !flags.has("--dry-run") &&
      branches.some((name) => name.known && resetsBranch(git, name, toWord("FETCH_HEAD"))) &&
      RESET
    );
  },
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

/**
 * What a git command would lose, as the end of a sentence about it. Undefined if nothing. `commands` are those of its
 * line, of which an earlier one may start a conflict.
 */
export function gitLoss(command: ShellCommand, commands: readonly ShellCommand[] = []): string | undefined {
  const git = gitCommand(command);
  const name = git?.subcommand ?? "";
  if (!git || !Object.hasOwn(RULES, name) || git.globals.has("--help", "-h")) return undefined;
  const flags = git.parse(list(VALUED[name] ?? ""));
  return (!flags.has("--help", "-h") && RULES[name]?.(flags, git, { command, commands })) || undefined;
}
