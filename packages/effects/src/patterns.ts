import { basename, dirname, isAbsolute, relative } from "node:path";
import ignore from "ignore";
import { type Checkouts, checkoutsOf, realPath } from "./checkout.ts";
import type { FileChange } from "./file-change.ts";
import { fileChanges, type ToolCall } from "./file-changes.ts";
import { namesOf, touchedPaths } from "./touched-paths.ts";

export interface MatchOptions {
  /** Apply the patterns that have no folder in them, such as `*.pem`, to files outside `root` too. */
  everywhere?: boolean;
}

/** How far down a folder outside the root is searched. It may be the whole disk. */
const OUTSIDE_DEPTH = 2;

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
  { everywhere = false }: MatchOptions = {},
): string[] {
  const changes = Array.isArray(call) ? (call as FileChange[]) : fileChanges(call as ToolCall);
  if (changes.length === 0) return [];
  const matches = pathMatcher(patterns);
  const checkouts = checkoutsOf(root, [...new Set(changes.flatMap(({ newWorktrees = [] }) => newWorktrees))]);
  const within = (path: string, isFolder?: boolean): string | undefined =>
    pathWithin(checkouts, root, path, isFolder ? path : dirname(path));
  let dirs: string[] | undefined;
  const depthOf = (folder: string): number => {
    dirs ??= checkouts.roots().map((one) => one + checkouts.inside);
    const real = realPath(folder);
    const holdsProject = isInside(relative(folder, root)) || dirs.some((dir) => isInside(relative(real, dir)));
    if (holdsProject || (within(folder, true) ?? within(real, true)) !== undefined) return Infinity;
    return everywhere ? OUTSIDE_DEPTH : 0;
  };

  // A loop or a long line may change one path many times, and each look at the disk costs.
  const distinct = new Map(changes.map((change) => [JSON.stringify(change), change]));
  const matched = [...distinct.values()].flatMap((change) =>
    touchedPaths(change, depthOf).flatMap((touched) => {
      const slash = touched.isFolder ? "/" : "";
      const name = namesOf(touched).find((path) => {
        const inside = within(path, touched.isFolder);
        if (inside !== undefined) return inside !== "" && matches(inside + slash);
        // Test the name under a made-up folder, so that only patterns that are not anchored can match.
        return (
          (everywhere || change.unknown) && basename(path) !== "" && matches(`elsewhere/${basename(path)}${slash}`)
        );
      });
      return name ?? [];
    }),
  );
  return [...new Set(matched)];
}

/**
 * Tests relative paths against gitignore-style patterns. Letter case and the composition of accents do not count, since
 * macOS takes such spellings for one file.
 */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const matcher = ignore().add(patterns.map((pattern) => pattern.normalize()));
  return (path) => ignore.isPathValid(path) && matcher.ignores(path.normalize());
}

/** Makes a function that gives a path relative to `root`, or in a worktree to the same folder there. Undefined if it is outside. */
export function projectPaths(root: string): (file: string) => string | undefined {
  const checkouts = checkoutsOf(root);
  return (file) => pathWithin(checkouts, root, file, dirname(file));
}

function pathWithin(checkouts: Checkouts, root: string, path: string, folder: string): string | undefined {
  const holder = checkouts.rootOf(folder);
  const dir = holder === undefined ? checkouts.project : holder + checkouts.inside;
  return (dir === checkouts.project ? [root, dir] : [dir]).map((one) => relative(one, path)).find(isInside);
}

function isInside(relativePath: string): boolean {
  return relativePath !== ".." && !relativePath.startsWith("../") && !isAbsolute(relativePath);
}
