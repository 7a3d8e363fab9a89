// The store that a caller watches, and what its callers ask of it.
import { KitError } from "@kit/shared";
import { type Held, withStore } from "../store/lock.ts";
import { isTooWide, type Store, storeOf } from "../store/store.ts";
import type { Watch } from "../types.ts";

export function inStore<T>(watch: Watch, work: (held: Held) => T | Promise<T>): Promise<T> {
  return withStore({ ...watchedStore(watch), gitMs: watch.waitMs }, work, watch.waitMs);
}

export function watchedStore({ dir }: Watch): Store {
  const store = storeOf(dir);
  if (!isTooWide(store.root)) return store;
  throw new KitError(
    "usage",
    `Changes are not watched in ${store.root}, which is no project. Work in a project's folder.`,
  );
}

/**
 * Notes one caller's wishes, and tells whether content is to be kept. Another kit may ask for that a moment later, so
 * it ends only after a whole call for which none did.
 */
export function joinWishes({ state, now }: Held, { keep, patterns = [] }: Watch): boolean {
  if (patterns.length > 0) state.patterns[JSON.stringify(patterns)] = now;
  if (keep) state.unwanted = false;
  return keep || (state.kept && (!state.unwanted || state.open.some(({ asked }) => asked)));
}
