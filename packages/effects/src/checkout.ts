// Which git checkout holds a path, told from git's own files. The hook path bundles this, so it imports no package.
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { fullPath, isWindows, join, slashed } from "./paths.ts";

export { folded, fullPath, isWindows, isWithin, slashed } from "./paths.ts";

/** A worktree that a shell line adds. */
export interface NewWorktree {
  root: string;
  /** The folder that git runs in. */
  from: string;
}

/** The main checkout and the worktrees of a project's repository. A submodule or another repository is not one of them. */
export interface Checkouts {
  /** The project's folder, with links resolved. */
  project: string;
  /** The project's path within a checkout: `""` at its root, or such as `"/apps/web"`. */
  inside: string;
  /** The root of the checkout that holds a folder. Links in the given path are not resolved. */
  rootOf(folder: string): string | undefined;
  /** The roots that git knows of, the project's own first. Outside git, the project's folder. */
  roots(): string[];
  /** The git folder that all the checkouts share. */
  gitData(): string | undefined;
}

export function checkoutsOf(projectDir: string, added: readonly NewWorktree[] = []): Checkouts {
  const project = realPath(projectDir);
  const own = checkoutRoot(project);
  if (own === undefined)
    return { project, inside: "", rootOf: () => undefined, roots: () => [project], gitData: () => undefined };

  let shared: string | undefined;
  const gitData = (): string => (shared ??= gitFolders(own).shared);
  const isRoot = (folder: string): boolean =>
    folder === own || (existsSync(`${folder}/.git`) && isCheckoutOf(folder, gitData()));
  // For a worktree that is not on disk (not made yet, or removed by Claude Code), the folder that it is added from.
  const originOf = (folder: string): string | undefined =>
    dirname(folder).endsWith("/.claude/worktrees")
      ? dirname(dirname(dirname(folder)))
      : added.find(({ root }) => root === folder)?.from;
  const isAbsentRoot = (folder: string): boolean => {
    const origin = originOf(folder);
    return origin !== undefined && !existsSync(folder) && isRoot(checkoutRoot(origin) ?? origin);
  };

  const known = new Map<string, string | undefined>();
  function rootOf(folder: string): string | undefined {
    if (known.has(folder)) return known.get(folder);
    const parent = dirname(folder);
    const root = isRoot(folder) || isAbsentRoot(folder) ? folder : parent === folder ? undefined : rootOf(parent);
    known.set(folder, root);
    return root;
  }
  const roots = (): string[] => {
    const records = `${gitData()}/worktrees`;
    if (!existsSync(records)) return [own];
    const linked = readdirSync(records).map((name) => recordedRoot(`${records}/${name}`));
    return [...new Set([own, dirname(gitData()), ...linked])].filter(isRoot);
  };
  const inside = project === own ? "" : project.slice(own.length - Number(own.endsWith("/")));
  return { project, inside, rootOf, roots, gitData };
}

/**
 * The project's folder in the checkout that holds a path: in a worktree of the project's repository, the same folder
 * there. For any other path, and where a worktree's branch lacks that folder, it is `projectDir`.
 */
export function checkoutDirOf(path: string, projectDir: string): string {
  const checkouts = checkoutsOf(projectDir);
  const root = checkouts.rootOf(realPath(path));
  const dir = root && root + checkouts.inside;
  if (!dir || dir === checkouts.project || !existsSync(dir)) return projectDir;
  // Prefer the caller's spelling, links included, so that `path` can be made relative to the result.
  for (let folder = path; folder !== dirname(folder); folder = dirname(folder)) {
    if (realPath(folder) === dir) return slashed(folder);
  }
  return dir;
}

/** The nearest folder with a `.git`, from this one up. */
export function checkoutRoot(folder: string): string | undefined {
  if (existsSync(`${folder}/.git`)) return slashed(folder);
  return folder === dirname(folder) ? undefined : checkoutRoot(dirname(folder));
}

/** The root of a linked worktree's main checkout. Undefined for any other checkout, and if the repository is bare. */
export function mainCheckout(root: string): string | undefined {
  const { own, shared } = gitFolders(root);
  if (own === shared) return undefined;
  // Any folder can claim to be a worktree of a trusted checkout. It is one only if that checkout lists it too.
  const isWorktree = dirname(own) === `${shared}/worktrees` && recordedRoot(own) === realPath(root);
  return isWorktree && basename(shared) === ".git" ? dirname(shared) : undefined;
}

/** Where git keeps a checkout's own data, and what all the checkouts of its repository share. Links are resolved. */
export function gitFolders(root: string): { own: string; shared: string } {
  const pointer = hasGitFolder(root) ? undefined : /^gitdir: (.+)/.exec(gitFile(`${root}/.git`))?.[1];
  const own = realPath(pointer ? fullPath(realPath(root), pointer) : `${root}/.git`);
  const common = pointer && gitFile(`${own}/commondir`);
  return { own, shared: common ? realPath(fullPath(own, common)) : own };
}

/** Whether a checkout's `.git` is a folder. A worktree's or a submodule's is a file. */
export function hasGitFolder(root: string): boolean {
  // A path with a trailing slash exists only if it is a folder, which is cheaper to ask than `stat`. Windows drops it.
  return existsSync(`${root}/.git/`) && (!isWindows || statSync(`${root}/.git`).isDirectory());
}

function recordedRoot(record: string): string {
  return realPath(dirname(fullPath(record, gitFile(`${record}/gitdir`) || ".git")));
}

function isCheckoutOf(folder: string, repository: string): boolean {
  const { own, shared } = gitFolders(folder);
  // The folder around a bare repository may have a `.git` too.
  return shared === repository && (own !== shared || !/^\s*bare\s*=\s*true/im.test(gitFile(`${own}/config`)));
}

/** A path with the links resolved in as much of it as exists. */
export function realPath(path: string): string {
  return onDisk(path, true) ?? inRealFolder(path);
}

/** A path with the links resolved in all but its last name. */
export function inRealFolder(path: string): string {
  if (dirname(path) === path) return slashed(path);
  // On Windows the last name may be a short one, such as `ENV~1`, or be in another letter case.
  return (isWindows && onDisk(path, false)) || join(realPath(dirname(path)), basename(path));
}

/** What the disk calls a path that exists. */
function onDisk(path: string, mayBeLink: boolean): string | undefined {
  try {
    // An error takes far longer to make than this look does.
    const isThere = existsSync(path) && (mayBeLink || !lstatSync(path).isSymbolicLink());
    return isThere ? slashed(realpathSync.native(path)) : undefined;
  } catch {
    return undefined;
  }
}

/** The text of one of git's small files, or nothing if there is no such file. */
export function gitFile(path: string): string {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8").trimEnd() : "";
  } catch {
    return "";
  }
}
