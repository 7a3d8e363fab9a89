import { renameSync, rmSync, writeFileSync } from "node:fs";
import type { Store } from "../engine/store.ts";
import { inPrivateFolder, readText, shortHash } from "../files.ts";
import { kitHome } from "./paths.ts";
import { prune } from "./prune.ts";

const LIMITS = { days: 30, bytes: 20 * 2 ** 20 };

/** A store that lasts from one process to the next, with a file for each key, so that writers need no lock. */
export function fileStore(owner: string): Store {
  const pathOf = (key: string): string => kitHome("state", `${shortHash(`${owner}\n${key}`)}.json`);
  return {
    get(key) {
      try {
        const saved = JSON.parse(readText(pathOf(key)) ?? "") as { owner: string; key: string; value: unknown };
        return saved.owner === owner && saved.key === key ? saved.value : undefined;
      } catch {
        return undefined;
      }
    },
    set(key, value) {
      const draft = `${pathOf(key)}.${process.pid}`;
      inPrivateFolder(draft, (file) => writeFileSync(file, JSON.stringify({ owner, key, value }), { mode: 0o600 }));
      renameSync(draft, pathOf(key));
      prune(kitHome("state"), LIMITS);
    },
    delete: (key) => rmSync(pathOf(key), { force: true }),
  };
}
