import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { tempFolder } from "../temp.ts";
import { isPlaced, MAX_PATH } from "../word.ts";
import type { Deletion } from "./deletions.ts";

/**
 * Where a deletion reaches:
 * - `root`: the project's folder, all that is in it, or a folder above it
 * - `git`: a `.git` of the project, or something in it
 * - `outside`: neither in the project nor in a temp folder
 * - `project`, `temp`: something within the project, or within a temp folder
 */
export type Area = "root" | "git" | "outside" | "unknown" | "project" | "temp";

/** The areas that a deletion may reach, with links followed as the system would. */
export function areasOf({ target, cwds, filter }: Deletion, projectDir: string): Area[] {
  const starts = isAbsolute(target.text) ? ["/"] : cwds;
  if (!starts || !isPlaced(target) || target.text.length > MAX_PATH) return ["unknown"];
  const project = segments(physical(projectDir));
  const text = target.parts.map((part) => (part.kind === "name" ? "0" : part.text)).join("");
  return starts.map((start) => {
    const path = segments(physical(`${start}/${text}`, /(?:^|\/)\.{0,2}$/.test(text)));
    const glob = target.glob || start.includes("*");
    const same = (pattern: string | undefined, name: string) =>
      pattern !== undefined && (glob ? matches(pattern, name) : pattern === name);

    if (project.every((name, at) => path[at] === name)) {
      const inner = path.slice(project.length);
      // Below the root, a pattern such as `dist/.*` counts only if there is a `.git` for it to match.
      const hasGit = (at: number) => at === 0 || existsSync(join("/", ...project, ...inner.slice(0, at), ".git"));
      if (inner.some((name, at) => name === ".git" || (name[0] === "." && same(name, ".git") && hasGit(at))))
        return "git";
      if (filter) return picksGit(filter) ? "git" : "project";
      // A folder such as `packages/*` is something in the project, but `*` and `*/*` are all of it.
      const whole = inner.every((name) => glob && /^(?:\?*\*[*?]*$|\*\.\*$|!\()/.test(name));
      return whole || isHome(path) ? "root" : "project";
    }
    if (path.slice(0, project.length).every((name, at) => same(name, project[at] as string))) {
      if (path.length > project.length) return "outside";
      if (!filter) return "root";
    }
    // Climbing out of the project is not a way to name a scratch file, even if the project is in the temp folder.
    const climbs = !isAbsolute(text) && `${physical(start)}/`.startsWith(`/${project.join("/")}/`);
    return !climbs && isScratch(path, project, same, filter !== undefined) ? "temp" : "outside";
  });
}

function isScratch(
  path: string[],
  project: string[],
  same: (pattern: string | undefined, name: string) => boolean,
  filtered: boolean,
): boolean {
  return [tempFolder(), "/tmp", "/var/tmp"].some((folder) => {
    const temp = segments(physical(folder));
    const within = (other: string[]) => temp.every((name, at) => other[at] === name);
    if (temp.length === 0 || !within(path)) return false;
    const top = path[temp.length];
    if (top === undefined || /^\*+$/.test(top)) return filtered;
    // What shares a folder there with the project or the home folder is somebody's work.
    return ![project, home()].some((kept) => within(kept) && same(top, kept[temp.length] ?? top));
  });
}

const home = () => segments(physical(process.env.HOME ?? "/"));
const isHome = (path: string[]) => path.join("/") === home().join("/");
const segments = (path: string) => path.split("/").filter(Boolean);

function picksGit({ names, paths }: NonNullable<Deletion["filter"]>): boolean {
  return names.some((name) => matches(name, ".git")) || paths.some((path) => /\.git(?:$|[/*])/.test(path));
}

/** A path with its links resolved. A link at its very end is itself what goes, unless `followLast`. */
function physical(path: string, followLast = true): string {
  const names = segments(path);
  return names.reduce((folder, name, at) => {
    const next = join(folder, name);
    if (at === names.length - 1 && !followLast) return next;
    return existsSync(next) ? realpathSync.native(next) : next;
  }, "/");
}

/** Whether a pattern could match one name. It takes any bracket to match, and an extended pattern to match anything. */
function matches(pattern: string, name: string): boolean {
  if (/[!@+?*]\(/.test(pattern)) return true;
  let reached = [0];
  for (const token of pattern.match(/\[[^\]]{1,64}\]|[^]/g) ?? []) {
    const [first] = reached;
    if (first === undefined) return false;
    if (token === "*") reached = Array.from({ length: name.length - first + 1 }, (_, at) => first + at);
    else reached = reached.filter((at) => token === "?" || token.length > 1 || token === name[at]).map((at) => at + 1);
  }
  return reached.includes(name.length);
}
