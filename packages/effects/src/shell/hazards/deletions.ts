import { isAbsolute } from "node:path";
import { folded, slashed } from "../../paths.ts";
import { list } from "../arguments.ts";
import { findActions } from "../find.ts";
import { gitCommand } from "../git.ts";
import { usualName } from "../program-name.ts";
import { isRemote, rsyncReadings } from "../rsync.ts";
import type { FoundPaths, ParsedArguments, ShellCommand, ShellWord } from "../types.ts";
import { isPlaced, literal, toWord } from "../word.ts";

/** A tree that a command deletes, or deletes from. */
export interface Deletion {
  /** As it was given. */
  target: ShellWord;
  /** The folders that a relative target may be under. Undefined if unknown. */
  cwds: readonly string[] | undefined;
  /** Set if only what a `find` picks out under the target goes. */
  filter?: Pick<FoundPaths, "names" | "paths"> | undefined;
  /** Set if the line has added git worktrees by then. */
  newWorktrees?: ShellCommand["newWorktrees"];
}

const REMOVERS = new Set(list("rm unlink shred srm"));
const ALWAYS_RECURSIVE = new Set(list("rimraf del-cli"));
const RSYNC_DELETES = list("--delete --delete-before --delete-during --delete-delay --delete-after --delete-excluded");

/** What a command deletes in bulk: by `rm -r` or a glob, `rimraf`, `rsync --delete`, `git rm -rf`, or a walk with `find`. */
export function recursiveDeletions(command: ShellCommand): Deletion[] {
  const { newWorktrees } = command;
  const deletions = treesDeleted(command);
  return newWorktrees ? deletions.map((deletion) => ({ ...deletion, newWorktrees })) : deletions;
}

function treesDeleted(command: ShellCommand): Deletion[] {
  const { possibleCwds: cwds } = command;
  const program = usualName(command.program);
  const all = (targets: ShellWord[]) => {
    const distinct = new Map(targets.map((word) => [(word.text === "{}" && word.found) || word, word]));
    return [...distinct.values()].flatMap((target) => deletionsOf(target, cwds));
  };
  if (program === "find") {
    const actions = findActions(command).filter(({ action }) => action === "-delete");
    return actions.flatMap(({ found }) => under(found));
  }
  if (program === "git") {
    const git = gitCommand(command);
    const forced = git?.subcommand === "rm" && git.hasFlag("-r") && git.hasFlag("-f", "--force");
    if (!forced || git.hasFlag("--cached", "-n", "--dry-run")) return [];
    return git.operands().flatMap((target) => deletionsOf(target, git.cwd ? [git.cwd] : undefined));
  }
  if (program === "rsync") return all(rsyncReadings(command).flatMap(mirrored));

  const always = ALWAYS_RECURSIVE.has(program.split("@", 1)[0] ?? "");
  if ((!always && !REMOVERS.has(program)) || command.hasFlag("--help", "--version")) return [];
  const targets = command.operands(program === "shred" ? list("-n -s") : []);
  if (always || command.hasFlag("-r", "-R", "--recursive")) return all(targets);
  // `rm $FLAGS ~` may be recursive.
  const [first, ...rest] = targets;
  const flagsUnknown =
    first && !first.known && !first.found && first.parts.length === 1 && /flag|opt|arg/i.test(first.text);
  if (flagsUnknown) return all(rest);
  // A worktree's `.git` is a file, which needs no -r.
  const trees = all(targets.filter(({ found, text }) => found || /(?:^|\/)\.git$/.test(folded(text))));
  return [...trees, ...targets.flatMap((target) => (target.glob && !target.found ? globbed(target, cwds) : []))];
}

/** Without -r, a glob still empties a folder of its files, or picks some of them as `find` would. */
function globbed(target: ShellWord, cwds: Deletion["cwds"]): Deletion[] {
  const path = slashed(target.text);
  const cut = path.lastIndexOf("/") + 1;
  const name = path.slice(cut);
  if (/^(?:[*?.]|\[[^\]]*\])*$|^!\(/.test(name) && name.includes("*") !== name.startsWith("!"))
    return [{ target, cwds }];
  // Clearing git's stale locks and sample hooks loses nothing.
  if (!isPlaced(target) || (!cwds && !isAbsolute(path)) || /\.git\/.*\.(?:lock|sample)$/.test(path)) return [];
  const text = path.slice(0, cut) || "./";
  const folder = toWord([{ kind: /[*?[]/.test(text) ? "glob" : "literal", text }]);
  return [{ target: folder, cwds, filter: { names: [], paths: [] } }];
}

/** The local folders that `rsync --delete` clears. */
function mirrored(flags: ParsedArguments): ShellWord[] {
  const destination = flags.operands.at(-1);
  if (!destination || !flags.has(...RSYNC_DELETES) || flags.has("-n", "--dry-run") || isRemote(destination)) return [];
  // A source with no slash at its end becomes a folder of that name in the destination.
  const folders = flags.operands.slice(0, -1).map(({ text, known }) => (known && text.split(/[/:]/).at(-1)) || ".");
  return folders.map((name) => toWord([...destination.parts, literal(name === "." ? "/" : `/${name}`)]));
}

function deletionsOf(target: ShellWord, cwds: Deletion["cwds"]): Deletion[] {
  const { found, parts } = target;
  if (!found) return target.text === "" ? [] : [{ target, cwds }];
  const rest = toWord(parts.slice(1));
  // Paths that were found in one folder mean something else in another.
  const moved =
    found.command.possibleCwds?.join() !== cwds?.join() && !found.roots.every(({ text }) => isAbsolute(text));
  if (!isPlaced(rest) || rest.text.includes("..") || (moved && cwds)) return [{ target, cwds: undefined }];
  const name = rest.text.split("/").findLast(Boolean);
  return under(name ? { ...found, names: [name], filtered: /[^*.]/.test(name) } : found);
}

function under({ roots, command, filtered, names, paths }: FoundPaths): Deletion[] {
  const filter = filtered ? { names, paths } : undefined;
  return roots.map((target) => ({ target, cwds: command.possibleCwds, filter }));
}
