import { rmSync, writeFileSync } from "node:fs";
import type { BlockCounts, BlockStore } from "../engine/stop-limit.ts";
import { inPrivateFolder, readText } from "../files.ts";
import { kitHome, safeFileName } from "./paths.ts";
import { prune } from "./prune.ts";

/** Counts blocks of Stop across processes. Processes that run side by side need a different `owner` each. */
export function fileBlockStore(owner: string): BlockStore {
  const pathOf = (agent: string): string => kitHome("stops", `${safeFileName(owner)}.${safeFileName(agent)}.json`);
  return {
    get(agent) {
      try {
        return JSON.parse(readText(pathOf(agent)) ?? "") as BlockCounts;
      } catch {
        return undefined;
      }
    },
    set(agent, counts) {
      inPrivateFolder(pathOf(agent), (file) => writeFileSync(file, JSON.stringify(counts), { mode: 0o600 }));
      prune(kitHome("stops"), { days: 7, bytes: 2 ** 20 });
    },
    delete: (agent) => rmSync(pathOf(agent), { force: true }),
  };
}
