import { dirname } from "node:path";
import { realPath } from "../checkout.ts";
import { realDisk } from "../file-change.ts";
import type { Content, FolderFilter } from "../file-read.ts";
import { MAX_PATH } from "../shell/word.ts";
import type { ShellCommand } from "../shell/types.ts";
import { expand } from "../touched-paths.ts";
import type { Place } from "../writes/places.ts";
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
  if (place.found) return chosen(place.found, folder !== undefined);
  if (path.startsWith("/dev/") && !path.startsWith("/dev/shm/")) return [];
  return (glob ? expand(glob) : [path]).flatMap((one) => {
    const there = realDisk(one);
    if (there === "folder" ? !folder : !there && ifExists) return [];
    return { ...contentAt(one, there === "folder" ? folder : undefined), ...(glob && { glob }) };
  });
}

/** What another program chooses is a folder with a filter, so that no tree is walked yet. */
function chosen(found: NonNullable<Place["found"]>, takesFolders: boolean): Content[] {
  return expand(found.root).flatMap((root) => {
    const isPicked = (path: string): boolean =>
      found.picks(path, root) || (takesFolders && path.length > root.length && isPicked(dirname(path)));
    const real = realPath(root);
    const content = contentAt(root, { followsLinks: true, picks: (path) => isPicked(root + path.slice(real.length)) });
    return content.folder || isPicked(root) ? content : [];
  });
}
