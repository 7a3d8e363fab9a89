import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { KitError } from "@kit/shared";
import { GitIndex } from "../store/git-index.ts";
import type { Held } from "../store/lock.ts";
import { isFolder, type Name, nameOf, parentsOf } from "../store/names.ts";
import { keeperOf } from "../store/objects.ts";
import { makeGitFolder, replaceFile } from "../store/store.ts";
import { type Change, isSame } from "../store/version.ts";
import { markCheckedOut } from "./checked-out.ts";
import { Disk } from "./disk.ts";
import type { HeadStart } from "./head-start.ts";
import { withOrigins } from "./origins.ts";
import { refreshRepositories, trackedFiles } from "./repositories.ts";
import {
  isRulesFile,
  listFiles,
  namedPatterns,
  refreshExcludes,
  rememberRules,
  searchRules,
  usualRules,
} from "./rules.ts";
import { Scan, TooManyFiles } from "./scan.ts";

const REFUSAL_MS = 600_000;

export interface LookOptions {
  keep: boolean;
  /** Also search the ignored folders for the patterns, and forget the files that have become ignored. */
  thorough?: boolean;
  /** The absolute paths that a call names. git does not see a folder's mode, so those of these folders are read. */
  named?: readonly string[];
  ahead?: HeadStart;
  /** Given the changes since the last look before the index forgets them, so that a kill loses none. */
  record?: (changes: Change[]) => void;
}

/** Compares the checkout with the last look, and brings the store up to date. */
export function look(held: Held, options: LookOptions): void {
  // Finding that there are too many files takes seconds, which every call would pay again.
  const refusal = `${held.folder}/refusal`;
  if (!options.thorough && existsSync(refusal) && held.now - statSync(refusal).mtimeMs < REFUSAL_MS)
    throw new KitError("usage", readFileSync(refusal, "utf8"));
  try {
    compareOrStart(held, options);
    if (options.thorough) rmSync(refusal, { force: true });
  } catch (error) {
    if (error instanceof TooManyFiles) replaceFile(refusal, error.message);
    throw error instanceof TooManyFiles ? new KitError("usage", error.message) : error;
  }
}

function compareOrStart(held: Held, options: LookOptions): void {
  const { folder, state } = held;
  const isWhole = state.time > 0 && existsSync(`${folder}/objects`);
  const index = isWhole ? (options.ahead?.index ?? GitIndex.read(`${folder}/index`)) : undefined;
  try {
    if (index) return compare(held, index, options);
  } catch (error) {
    // Any other fault is not the store's, and starting afresh would not cure it.
    if (!(error instanceof KitError && error.code === "config")) throw error;
  }
  for (const name of ["index", "config", "rules", "rules-excludes"])
    rmSync(`${folder}/${name}`, { recursive: true, force: true });
  makeGitFolder(held);
  state.repositories = {};
  compare(held, new GitIndex(), { keep: options.keep, thorough: true });
}

function compare(
  held: Held,
  before: GitIndex,
  { keep, thorough = false, named = [], ahead, record }: LookOptions,
): void {
  const { root, folder, state } = held;
  const keeper = keep ? keeperOf(held) : undefined;
  const disk = new Disk(root, keeper);
  const scan = new Scan(held, before, disk);
  const excludesChanged = refreshExcludes(held, thorough);
  if (keep && !state.kept) scan.visit(before.under(""), true);
  scan.walk(ahead?.differing);
  const folders = new Set(foldersIn(before, root, thorough ? [root] : named));
  scan.visit([...folders]);
  const inView = new Set(scan.updates.keys());

  // What git ignores but is covered all the same.
  const wanted = new Set<Name>();
  const stirred = refreshRepositories(held, scan.repositories);
  const grown = stirred.filter(({ was, now }) => was?.indexSize !== now.indexSize).map(({ prefix }) => prefix);
  for (const prefix of thorough ? Object.keys(state.repositories) : grown)
    for (const name of trackedFiles(held, prefix)) wanted.add(name);
  const patterns = namedPatterns(held).join("\n");
  if (patterns && (thorough || patterns !== state.searched) && existsSync(root))
    for (const name of listFiles(held, ["--others", ...searchRules(held)], scan.result()))
      if (!isFolder(name)) wanted.add(name);
  if (wanted.size > 0) {
    const known = new Set(before.under(""));
    scan.visit([...wanted].filter((name) => !known.has(name)));
  }
  keeper?.flush();

  const { updates } = scan;
  // The mode of a folder that no call named is seen late, when something in it changes, and may be the person's doing.
  const isNewMode = (folder: Name): boolean =>
    (!thorough && folders.has(folder)) || isFreshChmod(disk, folder, state.time);
  const changes = [...updates].flatMap(([name, entry]): Change[] => {
    const [was, is] = [before.get(name), entry].map((one) => one && { mode: one.mode, hash: one.hash });
    const isChmod = isFolder(name) && was && is;
    return isSame(was, is) || (isChmod && !isNewMode(name)) ? [] : [{ name, time: held.now, before: was, after: is }];
  });
  const rulesFiles = changes.filter(isRulesFile);
  const rulesChanged = excludesChanged || rulesFiles.length > 0;
  if (record && changes.length > 0) {
    const searched = new Set([...updates.keys()].filter((name) => !inView.has(name)));
    const real = withOrigins(held, changes, { disk, before, updates, searched, rulesChanged });
    for (const repository of stirred) markCheckedOut(held, repository, real);
    record(real);
  }

  const index = thorough && existsSync(root) ? withoutIgnored(held, scan.result(), wanted) : scan.result();
  if (index !== before || before.size === 0) replaceFile(`${folder}/index`, index.bytes);
  if (rulesChanged) rememberRules(held, rulesFiles);
  Object.assign(state, { time: held.now, kept: keep, searched: patterns });
}

/** The known folders at and below these paths. */
function foldersIn(index: GitIndex, root: string, paths: readonly string[]): Name[] {
  return paths.flatMap((path) => {
    if (!`${path}/`.startsWith(`${root}/`)) return [];
    const folder = nameOf(`${path}/`.slice(root.length + 1));
    return folder === "" || index.get(folder) ? index.under(folder).filter(isFolder) : [];
  });
}

/** A change of what a folder holds sets both of its times, and a chmod only one. */
function isFreshChmod(disk: Disk, folder: Name, since: number): boolean {
  const stats = disk.stat(folder);
  return typeof stats === "object" && stats.ctimeNs > stats.mtimeNs && Number(stats.ctimeNs) / 1e6 >= since;
}

function withoutIgnored(held: Held, index: GitIndex, wanted: ReadonlySet<Name>): GitIndex {
  const excludedBy = (rules: string[]): Name[] => listFiles(held, ["--cached", "--ignored", ...rules], index);
  const ignored = excludedBy(usualRules(held)).filter((name) => !wanted.has(name));
  if (ignored.length === 0) return index;
  const unnamed = new Set(excludedBy(searchRules(held)));
  const dropped = new Set(ignored.filter((name) => unnamed.has(name) || isFolder(name)));
  for (const name of index.under(""))
    if (!dropped.has(name)) for (const parent of parentsOf(name)) dropped.delete(parent);
  return index.with(new Map([...dropped].map((name) => [name, undefined])));
}
