import { basename, posix } from "node:path";
import { realDisk } from "../file-change.ts";
import type { Content } from "../file-read.ts";
import { isWithin, join, relative } from "../paths.ts";
import { pathMatcher } from "../patterns.ts";
import { escapeGlob, type Place } from "../writes/places.ts";
import { contentsAt } from "./contents.ts";
import type { Copy, Intake } from "./intake.ts";

/** A file or folder that the line has filled with what it read elsewhere. */
export interface Made {
  path: string;
  content: Content;
  /** It is a folder laid out as the original. */
  mirrors: boolean;
}

const isUnder = (path: string, folder: string) => path.length > folder.length && isWithin(path, folder);

/** Where content lands. `source` is the name that it was read by. */
export function madeBy({ as, into }: Omit<Copy, "target">, target: string, source: string, content: Content): Made[] {
  const mirrors = as !== "packed" && content.folder !== undefined;
  if (as === "packed") return [{ path: target, content, mirrors }];
  const name = basename(as === "unpacked" || content.glob ? (content.named ?? content.path) : source);
  const inside = { path: join(target, name), content, mirrors };
  const exact = { path: target, content, mirrors };
  // Whether a folder or only what it holds is copied depends on the program and on a trailing slash, so both count.
  if (mirrors) return [inside, exact];
  const there = realDisk(target);
  return as === "unpacked" || (into ?? there === "folder") ? [inside] : there ? [exact] : [exact, inside];
}

/** The originals of what is read at a place. */
export function originalsAt(made: readonly Made[], place: Place, { folder }: Pick<Intake, "folder">): Content[] {
  if (made.length === 0) return [];
  const matches = place.glob ? pathMatcher([place.glob]) : undefined;
  return made.flatMap(({ path, content, mirrors }) => {
    if (mirrors && isUnder(place.path, path)) {
      const rest = relative(path, place.path);
      const glob = place.glob && posix.join(escapeGlob(content.path), rest);
      return contentsAt({ path: join(content.path, rest), ...(glob && { glob }) }, { folder, ifExists: true });
    }
    if (mirrors && !folder) return [];
    return path === place.path || (folder && isUnder(path, place.path)) || matches?.(path.replace(/^\/+/, ""))
      ? content
      : [];
  });
}
