import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { readText } from "./files.ts";
import { kitHome } from "./paths.ts";

const DAY_MS = 86_400_000;
const MAX_DAYS = 30;
const MAX_MB = { cache: 100, logs: 100, state: 20 };
/** What the smallest file takes on disk. Counting it limits the number of files too. */
const BLOCK_BYTES = 4096;

/** Removes the files that are too old, and then the oldest until the rest fit. */
export function prune(kind: keyof typeof MAX_MB, folder: string = kitHome(kind)): void {
  const files = readdirSync(folder)
    .flatMap((name) => {
      const path = `${folder}/${name}`;
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? [{ path, size: Math.max(stats.size, BLOCK_BYTES), time: stats.mtimeMs }] : [];
    })
    .sort((a, b) => b.time - a.time);
  let total = 0;
  for (const [index, { path, size, time }] of files.entries()) {
    total += size;
    if ((index > 0 && total > MAX_MB[kind] * 2 ** 20) || Date.now() - time > MAX_DAYS * DAY_MS)
      rmSync(path, { force: true });
  }
}

/** Removes compiled hooks that are uninstalled, or that hold a copy of text which has gone. It may have been a secret. */
export function sweepCompiled(uninstalled: readonly string[] = [], folder: string = kitHome("cache")): void {
  const isWanted = (path: string): boolean => {
    try {
      // This throws on the files of an earlier kit, which may hold copies of JSON data, and so removes them.
      const [{ file, inputs }] = JSON.parse(readText(path) ?? "") as [{ file: string; inputs: object }];
      const isCurrent = ([input, text]: [string, unknown]): boolean => text === null || readText(input) === text;
      return !uninstalled.includes(file) && Object.entries(inputs).every(isCurrent);
    } catch {
      return false;
    }
  };
  try {
    for (const name of readdirSync(folder))
      if (/\.\w+\.json$/.test(name) && !isWanted(`${folder}/${name}`))
        rmSync(`${folder}/${name}`, { force: true, recursive: true });
  } catch {
    // There is no cache, or it cannot be changed.
  }
}

/** Prunes each of kit's folders, unless that was done in the last day. For callers that have just added a file. */
export function pruneDaily(): void {
  const stamp = kitHome("pruned");
  const last = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Math.abs(Date.now() - last) < DAY_MS) return;
  writeFileSync(stamp, "", { mode: 0o600 });
  sweepCompiled();
  for (const kind of ["cache", "logs", "state"] as const) {
    if (statSync(kitHome(kind), { throwIfNoEntry: false })) prune(kind);
  }
}
