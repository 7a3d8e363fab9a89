import { basename } from "node:path";
import { realPath } from "../checkout.ts";
import { realDisk } from "../file-change.ts";
import type { Content, FolderFilter } from "../file-read.ts";
import { MAX_PATH } from "../shell/word.ts";
import type { FoundPaths, ShellCommand, ShellWord } from "../shell/types.ts";
import { expand } from "../touched-paths.ts";
import { type Place, placesOf } from "../writes/places.ts";
import type { Intake } from "./intake.ts";

export const cwdsOf = ({ cwd, possibleCwds }: ShellCommand): ShellCommand["possibleCwds"] =>
  cwd ? [cwd] : possibleCwds;

/** The file at a path. Given a filter, it may be a folder. */
export function contentAt(named: string, filter?: FolderFilter): Content {
  const path = named.length > MAX_PATH ? named : realPath(named);
  return { path, ...(path !== named && { named }), ...(filter && realDisk(path) === "folder" && { folder: filter }) };
}

/** What is on disk at a place. A folder counts only for a program that goes into folders. */
export function contentsAt(place: Place, { folder, ifExists }: Pick<Intake, "folder" | "ifExists">): Content[] {
  const { path, glob, unknown } = place;
  if (unknown) return ifExists && unknown === "name" ? [] : [{ path, unknown }];
  if (path.startsWith("/dev/") && !path.startsWith("/dev/shm/")) return [];
  return (glob ? expand(glob) : [path]).flatMap((one) => {
    const there = realDisk(one);
    if (there === "folder" ? !folder : !there && ifExists) return [];
    return { ...contentAt(one, there === "folder" ? folder : undefined), ...(glob && { glob }) };
  });
}

/** The places that a word names. What `find` supplies is a folder with a filter, so that no tree is walked yet. */
export function placesRead(word: ShellWord, cwds: ShellCommand["possibleCwds"]): (Place & { found?: FolderFilter })[] {
  if (!word.found || word.parts.length > 1) return placesOf(word, cwds);
  const found = filterOf(word.found);
  const from = cwdsOf(word.found.command);
  return word.found.roots.flatMap((root) => placesOf(root, from)).map((place) => ({ ...place, found }));
}

function filterOf({ command: { args }, names, paths }: FoundPaths): FolderFilter {
  // In a -path pattern a star crosses folders.
  const globs = args.flatMap((pattern, at) => {
    const isLeftOut = ["!", "-not"].includes(args[at - 2] ?? "") || args[at + 1] === "-prune";
    if (!isLeftOut || !/^-i?(?:name|path)$/.test(args[at - 1] ?? "")) return [];
    return `!${pattern.replace(/^\*\//, "**/").replace(/^\.\//, "/")}`;
  });
  const depth = args.includes("-maxdepth") ? Number(args[args.indexOf("-maxdepth") + 1]) : 0;
  const isRegex = args.some((arg) => /^-i?regex$/.test(arg));
  const ends = names.length > 0 || isRegex ? names : paths.map((path) => basename(path));
  return { names: ends, globs, followsLinks: true, ...(depth > 0 && { depth }) };
}
