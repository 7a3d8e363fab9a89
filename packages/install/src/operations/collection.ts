import { KitError } from "@kit/shared";
import type { HookEntry } from "@kit/types/config";
import { addHooks, type Addition } from "./install.ts";
import { type Configs, dropOverrides, itemsIn, mapItems, type Result, type Destination } from "./operation.ts";

export interface Members extends Addition {
  collection: string;
  /** All of the collection's apps, in order. `added` leaves out those that are for other clients. */
  members: readonly HookEntry[];
}

/** Makes the destination hold a collection's apps, in its order, and none that it no longer lists. */
export function addCollection(
  before: Configs,
  destination: Destination,
  { collection, members, ...addition }: Members,
): Result {
  const isMember = (item: HookEntry): boolean =>
    members.some(({ name, file }) => name === item.name || file === item.file);
  const isOurs = (item: HookEntry, scope = destination.scope): boolean =>
    scope === destination.scope && item.collection === collection;
  const items = itemsIn(before, destination.scope);
  const taken = items.find((item) => item.collection !== undefined && !isOurs(item) && isMember(item));
  if (taken) {
    throw new KitError(
      "usage",
      `"${taken.name}" belongs to the collection "${taken.collection}". Take it out of one of the two, or first run: kit uninstall ${taken.name}`,
    );
  }

  const dropped = items.filter((item) => isOurs(item) && !isMember(item)).map(({ name }) => name);
  const pruned = mapItems(before, (item, scope) => {
    if (!isOurs(item, scope)) return item;
    // A member's file may have moved.
    return isMember(item) ? { ...item, file: members.find(({ name }) => name === item.name)?.file ?? item.file } : [];
  });
  const { configs, notes = [], ...rest } = addHooks(pruned, destination, addition);

  // Members swap places among themselves, so other hooks keep theirs.
  const rank = (item: HookEntry): number => members.findIndex(({ name }) => name === item.name);
  const queue = itemsIn(configs, destination.scope)
    .filter((item) => isOurs(item))
    .toSorted((a, b) => rank(a) - rank(b));
  const ordered = mapItems(configs, (item, scope) => (isOurs(item, scope) && queue.shift()) || item);
  return {
    ...rest,
    configs: dropOverrides(ordered, dropped),
    notes: [...dropped.map((name) => `"${name}" was removed: it is no longer in the collection.`), ...notes],
  };
}
