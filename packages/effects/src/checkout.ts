// Which git checkout holds a path, told from git's own files. The hook path bundles this, so it imports no package.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";

/** The nearest folder with a `.git`, from this one up. */
export function checkoutRoot(folder: string): string | undefined {
  if (existsSync(`${folder}/.git`)) return folder;
  return folder === dirname(folder) ? undefined : checkoutRoot(dirname(folder));
}

/** Where git keeps a checkout's own data, and what all the checkouts of its repository share. Links are resolved. */
export function gitFolders(root: string): { own: string; shared: string } {
  const pointer = /^gitdir: (.+)/.exec(gitFile(`${root}/.git`))?.[1];
  const own = realPath(resolve(realPath(root), pointer ?? ".git"));
  return { own, shared: realPath(resolve(own, gitFile(`${own}/commondir`))) };
}

/**
 * The project's folder in the checkout that holds a path: in a worktree of the project's repository, the same folder
 * there. For any other path it is `projectDir`.
 */
export function checkoutDirOf(path: string, projectDir: string): string {
  const dir = projectFolderFinder(projectDir)(realPath(path));
  if (dir === undefined || dir === realPath(projectDir)) return projectDir;
  // Spelled as the path is, so that the path can be made relative to it.
  for (let folder = path; folder !== dirname(folder); folder = dirname(folder)) {
    if (realPath(folder) === dir) return folder;
  }
  return dir;
}

/**
 * Makes a function that gives the project's folder in the checkout that holds a path, spelled as that path is. It looks
 * past submodules and other repositories, and gives `undefined` if no checkout of the project's repository is above.
 */
export function projectFolderFinder(projectDir: string): (path: string) => string | undefined {
  const project = realPath(projectDir);
  const root = checkoutRoot(project);
  if (root === undefined) return () => undefined;
  let shared: string | undefined;
  const isOurs = (folder: string): boolean =>
    folder === root || (existsSync(`${folder}/.git`) && isCheckoutOf(folder, (shared ??= gitFolders(root).shared)));

  const known = new Map<string, string | undefined>();
  return function find(path): string | undefined {
    if (known.has(path)) return known.get(path);
    const parent = dirname(path);
    const dir = isOurs(path) ? join(path, relative(root, project)) : parent === path ? undefined : find(parent);
    known.set(path, dir);
    return dir;
  };
}

function isCheckoutOf(folder: string, repository: string): boolean {
  const { own, shared } = gitFolders(folder);
  // The folder around a bare repository may have a `.git` too.
  return shared === repository && (own !== shared || !/^\s*bare\s*=\s*true/im.test(gitFile(`${own}/config`)));
}

/** A path with the links resolved in as much of it as exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** The text of one of git's small files, or nothing if there is no such file. */
export function gitFile(path: string): string {
  try {
    return readFileSync(path, "utf8").trimEnd();
  } catch {
    return "";
  }
}
