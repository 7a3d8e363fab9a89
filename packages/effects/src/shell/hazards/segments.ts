// A path as the list of its names, which is how the areas of a deletion are compared.
import { existsSync, realpathSync } from "node:fs";
import { inRealFolder, realPath } from "../../checkout.ts";
import { folded, isWindows, join } from "../../paths.ts";
import { resolvePath } from "../../resolve-path.ts";

/** On Windows the names are in lower case, and the first is the drive or `//server/share`. */
export function segments(path: string): string[] {
  return (isWindows ? folded(path).match(/^\/\/[^/]+\/[^/]+|[^/]+/g) : path.match(/[^/]+/g)) ?? [];
}

export function pathOf(names: readonly string[]): string {
  return isWindows ? resolvePath(`${names.join("/")}/`) : `/${names.join("/")}`;
}

/**
 * Resolves the links in a path, starting at `from`, which must have none. Deleting a link removes only the link, so the
 * last name is followed only with `followLast`.
 */
export function resolveLinks(path: string, followLast = true, from = "/"): string {
  // Windows takes `..` out of a path before it looks at the disk.
  if (isWindows) return (followLast ? realPath : inRealFolder)(resolvePath(from, path));
  const names = segments(path);
  return names.reduce((folder, name, at) => {
    // `join` is slow in code that has not warmed up.
    const next = name[0] === "." || folder === "/" ? join(folder, name) : `${folder}/${name}`;
    if (at === names.length - 1 && !followLast) return next;
    return existsSync(next) ? realpathSync.native(next) : next;
  }, from);
}
