import { statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { readText, shortHash } from "@kit/shared";

interface Stamp {
  kitDir: string;
  files: Record<string, string>;
  /** Set by a kit that is older than the project's files: the declarations that it has seen, and could not record. */
  unrecorded?: string[];
}

interface Declaring {
  specs?: readonly object[];
}

const ABSENT = "absent";

export function stampPath(dir: string): string {
  return join(dir, "node_modules", "kit.stamp.json");
}

/** A record of the files that a sync read or wrote, and of the kit that made it. */
export function stampText(kitDir: string, files: readonly string[], unrecorded?: string[]): string {
  const watched = [...files, join(kitDir, "package.json")];
  return JSON.stringify({
    kitDir,
    files: Object.fromEntries(watched.map((file) => [file, stateOf(file)])),
    unrecorded,
  } satisfies Stamp);
}

/**
 * Whether a sync of this `.claude` folder would have nothing to do or to say. An older kit speaks up at the start of
 * each session, and once for each of the `edited` hooks. Cheap enough for the hook path.
 */
export function isStampFresh(dir: string, kitDir: string, edited: readonly Declaring[], starting: boolean): boolean {
  const stamp = readStamp(dir);
  return (
    stamp?.kitDir === kitDir &&
    !(starting && stamp.unrecorded) &&
    edited.every((one) => stamp.unrecorded?.includes(markOf(one))) &&
    Object.entries(stamp.files).every(([file, state]) => stateOf(file) === state)
  );
}

/** The stamp's `unrecorded`, with these hooks added. Earlier ones stay, since an event loads only some hooks. */
export function withUnrecorded(dir: string, loaded: readonly Declaring[]): string[] {
  return [...new Set([...loaded.map(markOf), ...(readStamp(dir)?.unrecorded ?? [])])].slice(0, 500);
}

function markOf({ specs = [] }: Declaring): string {
  return shortHash(JSON.stringify(specs));
}

/** Whether a file is as the last sync on this machine left it, whichever kit made that. */
export function isAsSynced(dir: string, file: string): boolean {
  return readStamp(dir)?.files[file] === stateOf(file);
}

/** Whether kit has synced this `.claude` folder on this machine, by `kit install` or at the start of a session. */
export function wasSetUpHere(dir: string): boolean {
  return readStamp(dir) !== undefined;
}

/**
 * A stamp counts only if it has the right change time for a file in this folder. One that came with a clone or a copy
 * cannot have that.
 */
function readStamp(dir: string): Stamp | undefined {
  try {
    const stamp = JSON.parse(readText(stampPath(dir)) ?? "") as Stamp;
    const isProof = ([file, state]: [string, string]): boolean =>
      file.startsWith(resolve(dir) + sep) && file === resolve(file) && state !== ABSENT && stateOf(file) === state;
    return Object.entries(stamp.files).some(isProof) ? stamp : undefined;
  } catch {
    return undefined;
  }
}

function stateOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats ? `${stats.size} ${stats.ctimeMs}` : ABSENT;
}
