import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { type Checkouts, checkoutsOf, realPath } from "../../checkout.ts";
import { folded, isWindows, isWithin, slashed } from "../../paths.ts";
import { homeFolder, resolvePath, startsOf, tempFolder } from "../../resolve-path.ts";
import { matches } from "../wildcards.ts";
import { isPlaced, MAX_PATH } from "../word.ts";
import type { Deletion } from "./deletions.ts";
import { pathOf, resolveLinks, segments } from "./segments.ts";

/**
 * What a deletion affects. The project's folder counts in the main checkout and in every worktree.
 * - `root`: the project's folder, all that is in it, or a folder above it
 * - `git`: a `.git` of the project, or something in it
 * - `outside`: neither in the project nor in a temp folder
 * - `project`, `temp`: something within the project, or within a temp folder
 */
export type Area = "root" | "git" | "outside" | "unknown" | "project" | "temp";

/** A deletion's target. A path here is the list of its names, with links resolved. */
interface Target {
  path: string[];
  /** The folder that it is relative to, or the top of the disk. */
  from: string[];
  text: string;
  glob: boolean;
  filter: Deletion["filter"];
}

/** The areas that a deletion may affect, with links followed as the system would. */
export function areasOf({ target, cwds, filter, newWorktrees = [] }: Deletion, projectDir: string): Area[] {
  const starts = startsOf(target.text, cwds);
  if (!starts || !isPlaced(target) || target.text.length > MAX_PATH) return ["unknown"];
  const checkouts = checkoutsOf(projectDir, newWorktrees);
  const { project } = checkouts;
  // A worktree that this same line creates holds no work yet, so deleting it loses nothing.
  const fresh = newWorktrees.filter(({ root }) => !existsSync(root) && checkouts.rootOf(root) === root);
  const text = target.parts.map((part) => (part.kind === "name" ? "0" : part.text)).join("");
  const followsLast = /(?:^|\/)\.{0,2}$/.test(slashed(text));
  // A file that Git Bash has made by this name holds nothing that was meant to be kept.
  if (isWindows && resolvePath(text) === "/dev/null") return ["temp"];
  return starts.map((start) => {
    if (fresh.some(({ root }) => isWithin(resolvePath(start, target.text), root))) return "project";
    const from = start === project ? start : resolveLinks(start);
    // The project's own path has been resolved already.
    const [base, rest] = text.startsWith(`${project}/`) ? [project, `.${text.slice(project.length)}`] : [from, text];
    const path = segments(resolveLinks(rest, followsLast, base));
    return areaOf({ path, from: segments(from), text, glob: target.glob || start.includes("*"), filter }, checkouts);
  });
}

function areaOf(target: Target, checkouts: Checkouts): Area {
  const { path, filter } = target;
  const roots = rootsAround(target, checkouts);
  const inside = segments(checkouts.inside);
  const dirs = roots.map((root) => root.concat(inside));
  const holder = roots.filter((root) => holds(root, path)).sort((a, b) => b.length - a.length)[0];
  const inProject = holder !== undefined && holds(holder.concat(inside), path);

  for (const dir of dirs) {
    if (!overlaps(target, dir)) continue;
    if (path.length < dir.length) {
      if (!filter || (inProject && picksFolderOf(target, dir, dirs))) return "root";
    } else if (inProject || holds(dir, path)) {
      const area = areaWithin(target, dir);
      if (area !== "project") return area;
    } else if (path.length > dir.length) return "outside";
    else if (!filter) return "root";
  }
  // A bare repository is in no checkout, and need not be named `.git`.
  const data = segments(checkouts.gitData() ?? "");
  if (data.length > 0 && overlaps(target, data) && (!filter || path.length >= data.length)) return "git";
  if (inProject) return "project";
  // A relative path that leaves the project, such as `../x`, is "outside" even if the project is in the temp folder.
  const climbs = dirs.some((dir) => holds(dir, target.from));
  return !climbs && isScratch(target, dirs) ? "temp" : "outside";
}

/** The roots of the project's checkouts, its own first. */
function rootsAround({ path, from }: Target, checkouts: Checkouts): string[][] {
  const roots = checkouts.roots();
  // git's list lacks a worktree that was moved by hand, and a removed one that a replayed call ran in.
  const current = checkouts.rootOf(pathOf(from));
  if (current && !roots.includes(current)) roots.push(current);
  const hit = checkouts.rootOf(pathOf(path));
  if (hit && !roots.includes(hit) && existsSync(hit) && folded(resolveLinks(hit)) === folded(hit)) roots.push(hit);
  // A worktree of a dotfiles repository must not make the home folder part of the project.
  return roots.filter((root, at) => at === 0 || !isHome(segments(root + checkouts.inside))).map(segments);
}

/** The area of a target that is at or below `dir`, the project's folder in one checkout. */
function areaWithin({ path, glob, filter }: Target, dir: string[]): Area {
  const inner = path.slice(dir.length);
  // Below the root, a pattern such as `dist/.*` counts only if there is a `.git` for it to match.
  const hasGit = (at: number) => at === 0 || existsSync(pathOf([...dir, ...inner.slice(0, at), ".git"]));
  if (inner.some((name, at) => name === ".git" || (glob && name[0] === "." && matches(name, ".git") && hasGit(at))))
    return "git";
  if (filter) return picksGit(filter) ? "git" : "project";
  // A folder such as `packages/*` is something in the project, but `*` and `*/*` are all of it.
  const whole = inner.every((name) => glob && /^(?:\?*\*[*?]*$|\*\.\*$|!\()/.test(name));
  return whole || isHome(path) ? "root" : "project";
}

/** Whether a target may be a folder, be above it or be below it. A wildcard does not match a leading dot. */
function overlaps({ path, glob }: Target, folder: string[]): boolean {
  return folder.every((name, at) => {
    const pattern = path[at];
    if (pattern === undefined || pattern === name) return true;
    return glob && (name[0] !== "." || /^\.|\(.*\./.test(pattern)) && matches(pattern, name);
  });
}

/** Whether a `find` in the project may pick a worktree below its start, or a folder on the way there. */
function picksFolderOf({ path: top, text, filter }: Target, dir: string[], dirs: string[][]): boolean {
  const { names = [], paths = [] } = filter ?? {};
  const way = dir.slice(top.length);
  // Started in a folder of worktrees, a test such as -mtime picks whole ones.
  if (names.length + paths.length === 0) return way.length === 1 && !dirs.some((one) => one.join() === top.join());
  if (names.length > 0) return way.some((folder) => names.some((name) => matches(name, folder)));
  const printed = way.map((_, at) => [text.replace(/\/$/, ""), ...way.slice(0, at + 1)].join("/"));
  return printed.some((folder) => paths.some((path) => matches(path, folder)));
}

function isScratch({ path, glob, filter }: Target, dirs: string[][]): boolean {
  return [tempFolder(), "/tmp", "/var/tmp"].filter(isAbsolute).some((folder) => {
    const temp = segments(resolveLinks(folder));
    if (pathOf(temp).endsWith("/") || !holds(temp, path)) return false;
    const top = path[temp.length];
    if (top === undefined || /^\*+$/.test(top)) return filter !== undefined;
    // If the project or the home folder is in the temp folder, the subfolder that holds it is not scratch space.
    const same = (name = top) => (glob ? matches(top, name) : top === name);
    return ![...dirs, home()].some((kept) => holds(temp, kept) && same(kept[temp.length]));
  });
}

const holds = (folder: string[], path: string[]) => folder.every((name, at) => path[at] === name);
const home = () => segments(realPath(resolvePath("/", homeFolder() ?? "/")));
const isHome = (path: string[]) => path.join("/") === home().join("/");

function picksGit({ names, paths }: NonNullable<Deletion["filter"]>): boolean {
  return names.some((name) => matches(folded(name), ".git")) || paths.some((path) => /\.git(?:$|[/*])/.test(path));
}
