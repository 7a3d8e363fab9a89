import { lstatSync, readlinkSync } from "node:fs";
import { basename, dirname } from "node:path";
import type * as Tinyglobby from "tinyglobby";
import { inRealFolder } from "./checkout.ts";
import { type FileChange, realDisk } from "./file-change.ts";
import { filesUnder, NOT_SEARCHED, type Search } from "./folders.ts";
import { isWindows, join, slashed } from "./paths.ts";
import { resolvePath } from "./resolve-path.ts";

const MAX_LINKS = 40;
/** Following links and matching patterns both recurse once per folder, so a deeper path could overflow the stack. */
const MAX_FOLDERS = 1024;

/** A path that a change touches. */
export interface TouchedPath {
  path: string;
  /** The path itself goes away, so if it is a link, what it points at stays. */
  removed: boolean;
  isFolder?: boolean;
  /** Set if the call does not name it, but takes it along with this folder. */
  folder?: string | undefined;
  /** The file that it will be a copy of, if it arrives with a folder or a glob. */
  source?: string;
}

/** The paths that a change touches, with globs and folders looked up on disk. Of a folder's files, only those searched for. */
export function* touchedPaths(change: FileChange, search: Search): Generator<TouchedPath> {
  const removed = change.kind === "delete";
  function* withContents(path: string, goes: boolean, around?: string): Generator<TouchedPath> {
    const isFolder = change.folder && realDisk(path) === "folder";
    yield { path, removed: goes, isFolder, folder: around };
    if (!isFolder) return;
    for (const name of filesUnder(path, search.depthOf(path), search))
      yield { path: join(path, name), removed: goes, folder: around ?? path };
  }
  if (change.from) yield* withContents(change.from, true);
  if (change.unknown) return yield { path: change.path, removed };

  const sent = change.source ? expand(change.source) : [];
  if (sent.length > 0) return yield* arrivals(change, sent, search);
  if (change.found && !change.source) return yield* foundPaths(change, change.found, search);

  const matches = change.glob ? expand(change.glob) : [];
  // The shell leaves a glob that matches nothing as it is, and a write then makes a file of that name.
  const literal = !change.glob || (matches.length === 0 && !removed && !change.path.includes("*"));
  for (const path of literal ? [change.path] : matches)
    yield* withContents(path, removed, takesAll(change) ? dirname(path) : undefined);
}

/** `folder/*` is as good as the folder. */
const takesAll = ({ glob }: FileChange) => glob?.endsWith("/*") && !glob.includes("/**/");

/** The copies do not exist yet, so their paths are worked out from the source files. */
function* arrivals(change: FileChange, sent: string[], search: Search): Generator<TouchedPath> {
  const { found, keepsExisting } = change;
  const roots = found ? expand(found.root) : [];
  const isNew = (path: string) => !keepsExisting || !realDisk(path);
  for (const source of sent) {
    if (found && !roots.some((root) => source.startsWith(root) && found.picks(source, root))) continue;
    const top = change.glob ? join(dirname(change.path), basename(source)) : change.path;
    const isFolder = change.folder && realDisk(source) === "folder";
    const around = takesAll(change) ? dirname(top) : undefined;
    if (isNew(top)) yield { path: top, removed: false, isFolder, folder: around, source };
    if (!isFolder) continue;
    for (const name of filesUnder(source, search.depthOf(source), search, top)) {
      const path = join(top, name);
      if (isNew(path)) yield { path, removed: false, folder: around ?? top, source: join(source, name) };
    }
  }
}

/** A recursive change also reaches the files in a folder that is picked. */
function* foundPaths(change: FileChange, found: Required<FileChange>["found"], search: Search): Generator<TouchedPath> {
  const removed = change.kind === "delete";
  for (const root of expand(found.root)) {
    const isFolder = realDisk(root) === "folder";
    const known = new Map<string, string | undefined>();
    const pickedAround = (folder: string): string | undefined => {
      if (!known.has(folder)) {
        const outer = folder.length > root.length ? pickedAround(dirname(folder)) : undefined;
        known.set(folder, outer ?? (found.picks(folder, root) ? folder : undefined));
      }
      return known.get(folder);
    };
    if (!isFolder && found.picks(root, root)) yield { path: root, removed };
    // Where all is picked, as by `find dist -delete`, the files go with their folder.
    const whole = !change.glob || change.glob.endsWith("/**/*") ? root : undefined;
    for (const name of isFolder ? filesUnder(root, Infinity, search) : []) {
      const path = join(root, name);
      const folder = change.folder ? pickedAround(dirname(path)) : undefined;
      if (folder || found.picks(path, root)) yield { path, removed, folder: folder ?? whole };
    }
  }
}

/** The paths on disk that an escaped pattern matches. */
export function expand(pattern: string): string[] {
  if (!/(?<!\\)[*?[]/.test(pattern)) return [pattern.replaceAll(/\\(.)/g, "$1")].filter(realDisk);
  // A `**` comes from find, whose star, unlike the shell's, matches a leading dot.
  const fromFind = pattern.includes("/**/");
  const fixed = /^(?:\\.|[^*?[\\])*\//.exec(pattern)?.[0] ?? "/";
  return globbed(pattern.slice(fixed.length), fixed.replaceAll(/\\(.)/g, "$1"), {
    dot: fromFind,
    onlyFiles: false,
    ignore: fromFind ? NOT_SEARCHED.map((name) => `**/${name}/**`) : [],
  });
}

function globbed(pattern: string, cwd: string, options: Tinyglobby.GlobOptions): string[] {
  // Loaded on first use. The CLI's build rewrites this call, to bundle it.
  const { globSync } = process.getBuiltinModule("node:module").createRequire(import.meta.url)(
    "tinyglobby",
  ) as typeof Tinyglobby;
  const found = globSync(pattern, {
    ...options,
    cwd,
    expandDirectories: false,
    caseSensitiveMatch: !isWindows,
    followSymbolicLinks: !pattern.includes("**"),
  });
  return found.map((path) => resolvePath(cwd, path));
}

/** Each name that a write to the path goes through. A link that points at nothing yet is followed too. */
export function namesOf({ path, removed }: TouchedPath): string[] {
  if (path.length > MAX_FOLDERS && path.split("/").length > MAX_FOLDERS + 2)
    throw new RangeError("A path in the call is over 1,024 folders deep. Use a shorter one.");
  const names = [slashed(path), inRealFolder(path)];
  for (let hops = 0; !removed && hops < MAX_LINKS; hops++) {
    const link = names.at(-1) ?? path;
    const target = linkTarget(link);
    if (target === undefined) break;
    names.push(inRealFolder(resolvePath(dirname(link), target)));
  }
  return [...new Set(names)];
}

function linkTarget(path: string): string | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(path) : undefined;
  } catch {
    return undefined;
  }
}
