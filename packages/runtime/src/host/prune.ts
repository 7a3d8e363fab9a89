import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

const DAY_MS = 86_400_000;

/** Removes a folder's files that are older than `days`, and then the oldest until the rest fit in `bytes`. */
export function prune(folder: string, limits: { days: number; bytes: number }): void {
  const files = readdirSync(folder)
    .map((name) => join(folder, name))
    .flatMap((path) => {
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? [{ path, size: stats.size, time: stats.mtimeMs }] : [];
    })
    .sort((a, b) => b.time - a.time);
  let total = 0;
  for (const [index, { path, size, time }] of files.entries()) {
    total += size;
    if ((index > 0 && total > limits.bytes) || Date.now() - time > limits.days * DAY_MS) rmSync(path, { force: true });
  }
}
