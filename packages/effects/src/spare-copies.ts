import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { askGit, gitList } from "./ask-git.ts";
import { checkoutDirOf, checkoutRoot, realPath } from "./checkout.ts";
import { BUILT } from "./folders.ts";
import { isWithin, join, relative } from "./paths.ts";
import { projectPaths } from "./patterns.ts";
import { resolvePath, tempFolder } from "./resolve-path.ts";
import type { TouchedPath } from "./touched-paths.ts";

const MAX_BYTES = 1024 * 1024;

/**
 * Makes a test for `changedFilesMatching`'s `except`: whether a file only goes along with its folder, and nothing is lost
 * by that. It is committed, it is a build's copy of a file that stays, or it is a new copy that overwrites nothing.
 */
export function spareCopies(projectDir: string): (file: TouchedPath) => boolean {
  const answers = new Map<string, string[]>();
  /** The files that `git ls-files` gives, asked once. */
  function tracked(root: string, ...args: string[]): string[] {
    const key = [root, ...args].join("\0");
    const files =
      answers.get(key) ?? (gitList(root, "ls-files", "-z", ...args) ?? []).map((name) => resolvePath(root, name));
    answers.set(key, files);
    return files;
  }

  function isCommitted(path: string, folder: string): boolean {
    // A repository within the folder goes with it.
    const root = checkoutRoot(dirname(folder));
    if (!root) return false;
    const within = `:(literal)${folder}`;
    return tracked(root, within).includes(path) && !tracked(root, "--modified", within).includes(path);
  }

  function isBuiltCopy(path: string, folder: string, inProject: string | undefined): boolean {
    const dir = checkoutDirOf(path, projectDir);
    const names = (inProject ?? path).split("/");
    const built = inProject === undefined ? undefined : names.slice(0, -1).find((name) => BUILT.test(name));
    const originals = [
      ...names.map((_, at) => join(dir, ...names.slice(at))),
      ...names.map((_, at) => join(dir, ...names.slice(0, at), basename(path))),
      ...tracked(dir, `:(glob)**/${basename(path)}`),
    ].filter((other) => !isWithin(other, folder) && existsSync(other));
    if (originals.length === 0) return false;
    const same = originals.some((other) => isSame(path, other));
    if (inProject === undefined)
      return (
        same &&
        [tempFolder() || "/tmp", "/tmp"].some((temp) => isWithin(realPath(path), realPath(resolvePath("/", temp))))
      );
    const isIgnored = () => askGit(dir, "check-ignore", "--", dirname(path)) !== undefined;
    if (same) return built !== undefined || isIgnored();
    // The original has changed since the build.
    return built !== undefined && !/te?mp$/.test(built) && (built[0] === "." || isIgnored());
  }

  return ({ path, folder, source, removed }) => {
    if (folder === undefined) return false;
    const inProject = projectPaths(projectDir)(path);
    if (removed) return isCommitted(path, folder) || isBuiltCopy(path, folder, inProject);
    if (source === undefined) return false;
    if (existsSync(path)) return isSame(path, source);
    const isBuilt = relative(projectDir, folder)
      .split("/")
      .some((name) => BUILT.test(name));
    return inProject === undefined || !existsSync(folder) || isBuilt;
  };
}

function isSame(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => statSync(path, { throwIfNoEntry: false }));
  if (!first?.isFile() || !second?.isFile() || first.size !== second.size) return false;
  // A link to the file is no copy of it.
  if (first.size === 0 || first.size > MAX_BYTES || realPath(a) === realPath(b)) return false;
  return readFileSync(a).equals(readFileSync(b));
}
