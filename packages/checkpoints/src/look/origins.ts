import { type Entry, GitIndex, inodeOf } from "../store/git-index.ts";
import type { Held } from "../store/lock.ts";
import { isFolder, type Name } from "../store/names.ts";
import type { Change } from "../store/version.ts";
import type { Disk } from "./disk.ts";
import { listFiles, usualRules } from "./rules.ts";

export interface Found {
  disk: Disk;
  before: GitIndex;
  updates: ReadonlyMap<Name, Entry | undefined>;
  /** The names that only a search among ignored files gave. */
  searched: ReadonlySet<Name>;
  rulesChanged: boolean;
}

/** Says where each new name came from, and leaves out those that have only come into view. */
export function withOrigins(held: Held, changes: Change[], found: Found): Change[] {
  const { disk, before, updates, searched, rulesChanged } = found;
  const since = held.state.time;
  const added = changes.filter((change) => !change.before);
  if (added.length === 0) return changes;

  const unseen = new Set(searched);
  if (rulesChanged) {
    const index = new GitIndex().with(new Map(added.map(({ name }) => [name, updates.get(name)])));
    const args = ["--cached", "--ignored", ...usualRules(held)];
    for (const name of listFiles(held, args, index, { byOldRules: true })) unseen.add(name);
  }
  const gone = changes.filter(({ name, before: was }) => was && !isFolder(name));
  const byInode = new Map(gone.map(({ name }) => [inodeOf(before.get(name)!), name]));
  const byHash = new Map(gone.flatMap(({ name, before: was, after }) => (after ? [] : [[was!.hash, name] as const])));

  const untouched = new Set<Change>();
  for (const change of added) {
    const stats = disk.stat(change.name);
    if (typeof stats !== "object") continue;
    if (isFolder(change.name)) {
      if (unseen.has(change.name)) untouched.add(change);
      continue;
    }
    // Not every file system knows when a file was made, and some round that down to seconds.
    const born = Number(stats.birthtimeMs);
    const isOlder = born > 0 && born + (born % 1000 === 0 ? 2000 : 1) < since;
    const moved = isOlder ? byInode.get(inodeOf(updates.get(change.name)!)) : undefined;
    const from = moved ?? (stats.size > 0 ? byHash.get(change.after!.hash) : undefined);
    if (from !== undefined) change.from = from;
    if (unseen.has(change.name)) {
      change.origin = "ignored";
      if (Number(stats.ctimeMs) <= since) untouched.add(change);
    } else if (isOlder && from === undefined) change.origin = "older";
  }
  return changes.filter((change) => !untouched.has(change));
}
