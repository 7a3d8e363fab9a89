import { statSync } from "node:fs";
import { join } from "node:path";
import { readText } from "@kit/runtime/host";

interface Stamp {
  kitDir: string;
  files: Record<string, string>;
}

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
  try {
    const stamp = JSON.parse(readText(stampPath(dir)) ?? "") as Stamp;
    const files = Object.entries(stamp.files);
    // A copied checkout brings along a stamp about the original's files.
    const aboutThisFolder = files.some(([file]) => file.startsWith(`${dir}/`));
    return stamp.kitDir === kitDir && aboutThisFolder && files.every(([file, state]) => stateOf(file) === state);
  } catch {
    return false;
  }
}

function stateOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats ? `${stats.size} ${stats.ctimeMs}` : "absent";
}
