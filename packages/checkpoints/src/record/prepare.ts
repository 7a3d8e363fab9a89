import type { ChildProcess } from "node:child_process";
import { KitError } from "@kit/shared";
import { readState } from "../store/store.ts";
import { withStore } from "../store/lock.ts";
import type { Watch } from "../types.ts";
import { lookForCalls } from "./calls.ts";
import { prune, pruneOtherStores } from "./prune.ts";
import { joinWishes, watchedStore } from "./watch.ts";

/** The slow work, for the start of a session: the first look, the search of ignored folders, and pruning. */
export async function prepare(watch: Watch): Promise<void> {
  const store = watchedStore(watch);
  await withStore(store, (held) => lookForCalls(held, { keep: joinWishes(held, watch), thorough: true }));
  await withStore(store, prune);
  pruneOtherStores();
}

/**
 * Runs {@link prepare} in a process of its own, which `file` must export. A fault there is met again, and reported, by
 * the next look.
 */
export function prepareInBackground(watch: Watch, file?: string): void {
  startPreparing(watch, file).unref();
}

/**
 * If the slow look is still to be taken, waits for it. Throws when `waitMs` is over, and the look then goes on in the
 * background.
 */
export async function whenPrepared(watch: Watch, file?: string): Promise<void> {
  const store = watchedStore(watch);
  const isPrepared = (): boolean => {
    const { time, kept } = readState(store);
    return time > 0 && (kept || !watch.keep);
  };
  if (isPrepared()) return;
  const child = startPreparing(watch, file);
  child.unref();
  const deadline = Date.now() + (watch.waitMs ?? Infinity);
  while (child.exitCode === null && child.signalCode === null && !isPrepared()) {
    if (Date.now() > deadline) throw new KitError("timeout", `The first look at ${store.root} is still going on.`);
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
}

function startPreparing(watch: Watch, file?: string): ChildProcess {
  const { root } = watchedStore(watch);
  const { createRequire } = process.getBuiltinModule("node:module");
  const module = file ?? createRequire(import.meta.url).resolve("@kit/checkpoints/looks");
  const { href } = process.getBuiltinModule("node:url").pathToFileURL(module);
  const given = JSON.stringify({ ...watch, dir: root });
  const script = `import(${JSON.stringify(href)}).then((found) => (found.default ?? found).prepare(${given}))`;
  return process
    .getBuiltinModule("node:child_process")
    .spawn(process.execPath, ["-e", script], { detached: true, stdio: "ignore", windowsHide: true })
    .on("error", () => {});
}
