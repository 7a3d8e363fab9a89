import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { readText } from "@kit/shared";

interface Stamp {
  kitDir: string;
  files: Record<string, string>;
}

const ABSENT = "absent";

export function stampPath(dir: string): string {
  return join(dir, "node_modules", "kit.stamp.json");
}

/** A record of the files that a sync read or wrote, and of the kit that made it. */
export function stampText(kitDir: string, files: readonly string[]): string {
  const watched = [...files, join(kitDir, "package.json")];
  return JSON.stringify({
    kitDir,
    files: Object.fromEntries(watched.map((file) => [file, stateOf(file)])),
  } satisfies Stamp);
}

/** Whether a `.claude` folder is as this kit's last sync left it. Cheap enough for the hook path. */
export function isStampFresh(dir: string, kitDir: string): boolean {
  const stamp = readStamp(dir);
  return stamp?.kitDir === kitDir && Object.entries(stamp.files).every(([file, state]) => stateOf(file) === state);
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
      file.startsWith(`${dir}/`) && file === resolve(file) && state !== ABSENT && stateOf(file) === state;
    return Object.entries(stamp.files).some(isProof) ? stamp : undefined;
  } catch {
    return undefined;
  }
}

function stateOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats ? `${stats.size} ${stats.ctimeMs}` : ABSENT;
}
