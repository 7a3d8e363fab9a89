import { createRequire } from "node:module";
import { withStore } from "../store/lock.ts";
import type { Watch } from "../types.ts";
import { joinWishes, lookForCalls, watchedStore } from "./calls.ts";
import { prune, pruneOtherStores } from "./prune.ts";

/** The slow work, for the start of a session: the first look, the search of ignored folders, and pruning. */
export async function prepare(watch: Watch): Promise<void> {
  const store = watchedStore(watch);
  await withStore(store, (held) => lookForCalls(held, joinWishes(held, watch), true));
  await withStore(store, prune);
  pruneOtherStores();
}

/**
 * Runs {@link prepare} in a process of its own, which `file` must export. A fault there is met again, and reported, by
 * the next look.
 */
export function prepareInBackground(watch: Watch, file?: string): void {
  const { root } = watchedStore(watch);
  const module = file ?? createRequire(import.meta.url).resolve("@kit/checkpoints/looks");
  const { href } = process.getBuiltinModule("node:url").pathToFileURL(module);
  const given = JSON.stringify({ ...watch, dir: root });
  const script = `import(${JSON.stringify(href)}).then((found) => (found.default ?? found).prepare(${given}))`;
  process
    .getBuiltinModule("node:child_process")
    .spawn(process.execPath, ["-e", script], { detached: true, stdio: "ignore", windowsHide: true })
    .on("error", () => {})
    .unref();
}
