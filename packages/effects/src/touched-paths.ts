import { readlinkSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type * as Tinyglobby from "tinyglobby";
import { inRealFolder } from "./checkout.ts";
import { type FileChange, realDisk } from "./file-change.ts";

/**
 * Tools fill these folders. Searching them would make `rm -rf node_modules` slow, and a protected name inside would get
 * it denied.
 */
const NOT_SEARCHED = ["**/node_modules/**", "**/.git/**", "**/.venv/**", "**/site-packages/**"];
const MAX_LINKS = 40;
/** Following links and matching patterns both recurse once per folder, so a deeper path could overflow the stack. */
const MAX_FOLDERS = 1024;

export interface TouchedPath {
  path: string;
  /** The path itself goes away, so if it is a link, what it points at stays. */
  removed: boolean;
  isFolder?: boolean;
}

/** The paths that a change touches, with globs and folders looked up on disk. `depthOf` limits a folder's search. */
export function touchedPaths(change: FileChange, depthOf: (folder: string) => number): TouchedPath[] {
  const removed = change.kind === "delete";
  const withContents = (path: string, goes: boolean): TouchedPath[] => {
    const isFolder = change.folder && realDisk(path) === "folder";
    const inside = isFolder ? filesUnder(path, depthOf(path)) : [];
    return [{ path, removed: goes, isFolder }, ...inside.map((file) => ({ path: file, removed: goes }))];
  };
  const left = change.from ? withContents(change.from, true) : [];
  if (change.unknown) return [...left, { path: change.path, removed }];

  // The copies do not exist yet, so their paths are worked out from the source files.
  const sent = change.source ? expand(change.source) : [];
  if (sent.length > 0) {
    const arrivals = sent.flatMap((source) => {
      const top = change.glob ? join(dirname(change.path), basename(source)) : change.path;
      return withContents(source, false).map((one) => ({ ...one, path: join(top, relative(source, one.path)) }));
    });
    return [...left, ...arrivals];
  }
  const matches = change.glob ? expand(change.glob) : [];
  // The shell leaves a glob that matches nothing as it is, and a write then makes a file of that name.
  const literal = !change.glob || (matches.length === 0 && !removed && !change.path.includes("*"));
  return [...left, ...(literal ? [change.path] : matches).flatMap((path) => withContents(path, removed))];
}

function expand(pattern: string): string[] {
  if (!/(?<!\\)[*?[]/.test(pattern)) return [pattern.replaceAll(/\\(.)/g, "$1")].filter(realDisk);
  // A `**` comes from find, whose star, unlike the shell's, matches a leading dot.
  const fromFind = pattern.includes("/**/");
  const fixed = /^(?:\\.|[^*?[\\])*\//.exec(pattern)?.[0] ?? "/";
  return search(pattern.slice(fixed.length), fixed.replaceAll(/\\(.)/g, "$1"), {
    dot: fromFind,
    onlyFiles: false,
    ignore: fromFind ? NOT_SEARCHED : [],
  });
}

function filesUnder(folder: string, deep: number): string[] {
  const skipped = /\/(?:node_modules|\.git|\.venv)$/.test(folder);
  return deep === 0 || skipped ? [] : search("**", folder, { dot: true, deep, ignore: NOT_SEARCHED });
}

function search(pattern: string, cwd: string, options: Tinyglobby.GlobOptions): string[] {
  // Loaded on first use. The CLI's build rewrites this call, to bundle it.
  const { globSync } = process.getBuiltinModule("node:module").createRequire(import.meta.url)(
    "tinyglobby",
  ) as typeof Tinyglobby;
  const found = globSync(pattern, {
    ...options,
    cwd,
    expandDirectories: false,
    followSymbolicLinks: !pattern.includes("**"),
  });
  return found.map((path) => resolve(cwd, path));
}

/** Each name that a write to the path goes through. A link that points at nothing yet is followed too. */
export function namesOf({ path, removed }: TouchedPath): string[] {
  if (path.length > MAX_FOLDERS && path.split("/").length > MAX_FOLDERS + 2)
    throw new RangeError("A path in the call is over 1,024 folders deep. Use a shorter one.");
  const names = [path, inRealFolder(path)];
  for (let hops = 0; !removed && hops < MAX_LINKS; hops++) {
    const link = names.at(-1) ?? path;
    const target = linkTarget(link);
    if (target === undefined) break;
    names.push(inRealFolder(resolve(dirname(link), target)));
  }
  return [...new Set(names)];
}

function linkTarget(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}
