import { basename, dirname, isAbsolute } from "node:path";
import ignore, { type Ignore } from "ignore";
import { type Checkouts, checkoutsOf, inRealFolder, realPath } from "./checkout.ts";
import type { FileChange } from "./file-change.ts";
import { fileChanges, type ToolCall } from "./file-changes.ts";
import { type PackedListing, packedListing, type Search } from "./folders.ts";
import { nameFilter, roughMatcher } from "./name-filter.ts";
import { join, relative, slashed } from "./paths.ts";
import { namesOf, type TouchedPath, touchedPaths } from "./touched-paths.ts";

export interface MatchOptions {
  /** Apply the patterns that have no folder in them, such as `*.pem`, to files outside `root` too. */
  everywhere?: boolean;
  /** Leave out the matching paths that this accepts. */
  except?: (file: TouchedPath) => boolean;
  /** Stop after this many. */
  limit?: number;
}

/** How far down a folder outside the root is searched. It may be the whole disk. */
const OUTSIDE_DEPTH = 2;
/** Paths in a folder that match only if all that it holds does. */
const MADE_UP = ["\x01", "\x01/\x01"];

/**
 * The paths that a call changes and gitignore-style patterns match. Anchored patterns are relative to `root`, or in
 * a worktree to the same folder there. Globs, folders and symbolic links are looked up on disk; a path with unknown
 * parts is matched as it was written.
 *
 * @throws RangeError if a path is over 1,024 folders deep.
 */
export function changedFilesMatching(
  call: ToolCall | readonly FileChange[],
  patterns: readonly string[],
  root: string,
  { everywhere = false, except, limit = Infinity }: MatchOptions = {},
): string[] {
  const changes = Array.isArray(call) ? (call as FileChange[]) : fileChanges(call as ToolCall);
  if (changes.length === 0) return [];
  const matches = pathMatcher(patterns);
  const mayMatch = roughMatcher(patterns);
  let known: Checkouts | undefined;
  const checkouts = (): Checkouts =>
    (known ??= checkoutsOf(root, [...new Set(changes.flatMap(({ newWorktrees = [] }) => newWorktrees))]));
  const within = (path: string, isFolder?: boolean): string | undefined =>
    pathWithin(checkouts(), root, path, isFolder ? path : dirname(path));
  let dirs: string[] | undefined;
  const depthOf = (folder: string): number => {
    dirs ??= checkouts()
      .roots()
      .map((one) => one + checkouts().inside);
    const real = realPath(folder);
    const holdsProject = isInside(relative(folder, root)) || dirs.some((dir) => isInside(relative(real, dir)));
    if (holdsProject || (within(folder, true) ?? within(real, true)) !== undefined) return Infinity;
    return everywhere ? OUTSIDE_DEPTH : 0;
  };

  const matchedName = (touched: TouchedPath, unknown?: unknown): string | undefined => {
    const slash = touched.isFolder ? "/" : "";
    return namesOnce(changes, touched).find((path) => {
      if (!mayMatch(path)) return false;
      const inside = within(path, touched.isFolder);
      if (inside !== undefined) return inside !== "" && matches(inside + slash);
      // Test the name under a made-up folder, so that only patterns that are not anchored can match.
      return (everywhere || unknown) && basename(path) !== "" && matches(`elsewhere/${basename(path)}${slash}`);
    });
  };
  let filter: RegExp | undefined;
  const search: Search = {
    depthOf,
    hasCandidate: (names) => (filter ??= nameFilter(patterns)).test(names),
    wantsAll: (folder) => MADE_UP.some((name) => matchedName({ path: join(folder, name), removed: true })),
    list: (folder) => listOnce(changes, folder),
  };

  // A loop or a long line may change one path many times, and each look at the disk costs.
  const distinct = new Map(changes.map((change) => [change.found ?? JSON.stringify(change), change]));
  const matched = new Set<string>();
  for (const change of distinct.values()) {
    for (const touched of touchedPaths(change, search)) {
      const name = matchedName(touched, change.unknown);
      // A write through a link is a change to the file that it leads to, which is no exception.
      if (name === undefined || (except && inRealFolder(name) === inRealFolder(touched.path) && except(touched)))
        continue;
      if (matched.add(name).size >= limit) return [...matched];
    }
  }
  return [...matched];
}

const listings = new WeakMap<readonly FileChange[], Map<string, PackedListing>>();

/** A guard tests one call's changes against several lists of patterns, and each folder is read once for them all. */
function listOnce(changes: readonly FileChange[], folder: string): PackedListing {
  const known = listings.get(changes) ?? new Map<string, PackedListing>();
  const listing = known.get(folder) ?? packedListing(folder);
  listings.set(changes, known.set(folder, listing));
  return listing;
}

const namings = new WeakMap<readonly FileChange[], Map<string, string[]>>();

/** The same goes for following each path's links. */
function namesOnce(changes: readonly FileChange[], touched: TouchedPath): string[] {
  const known = namings.get(changes) ?? new Map<string, string[]>();
  const key = `${touched.removed} ${touched.path}`;
  const names = known.get(key) ?? namesOf(touched);
  namings.set(changes, known.set(key, names));
  return names;
}

/**
 * Tests relative paths against gitignore-style patterns. Letter case and the composition of accents do not count, since
 * macOS takes such spellings for one file.
 */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  let matcher: Ignore | undefined;
  return (path) =>
    ignore.isPathValid(path) &&
    (matcher ??= ignore().add(patterns.map((pattern) => pattern.normalize()))).ignores(path.normalize());
}

/** Makes a function that gives a path relative to `root`, or in a worktree to the same folder there. Undefined if it is outside. */
export function projectPaths(root: string): (file: string) => string | undefined {
  const checkouts = checkoutsOf(root);
  return (file) => pathWithin(checkouts, root, slashed(file), dirname(slashed(file)));
}

function pathWithin(checkouts: Checkouts, root: string, path: string, folder: string): string | undefined {
  const holder = checkouts.rootOf(folder);
  const dir = holder === undefined ? checkouts.project : holder + checkouts.inside;
  return (dir === checkouts.project ? [root, dir] : [dir]).map((one) => relative(one, path)).find(isInside);
}

function isInside(relativePath: string): boolean {
  return relativePath !== ".." && !relativePath.startsWith("../") && !isAbsolute(relativePath);
}
