import { BUNDLE_PREFIX } from "@kit/host";
import { clientsOf, hasSource } from "@kit/host";
import type { ClientName, HookEntry, Scope } from "@kit/types/config";
import { type Bundle, itemsNamed, notInstalled } from "./names.ts";
import { type Configs, dropOverrides, itemsIn, mapItems, type Result, type Destination, unique } from "./operation.ts";

export interface Removal {
  words: readonly string[] | "all";
  /** Default: every scope. */
  only?: Scope;
  bundles: readonly Bundle[];
}

/** Removes hooks by name or by bundle. A bundle's member stays if it was also installed alone or by another bundle. */
export function removeHooks(before: Configs, destination: Destination, { words, only, bundles }: Removal): Result {
  const present = before.flatMap(({ scope, config }) => (scope === (only ?? scope) ? config.hooks : []));
  const named =
    words === "all"
      ? present
      : words.flatMap((word) => {
          const found = itemsNamed(word, present, bundles);
          if (found.length === 0) throw notInstalled(word, present, destination);
          return found;
        });

  const staying: HookEntry[] = [];
  const notes: string[] = [];
  const configs = mapItems(before, (item, scope) => {
    if (!named.includes(item)) return item;
    if (words === "all" || words.includes(item.name)) return [];
    const stays = ({ name }: Bundle): boolean =>
      !words.includes(BUNDLE_PREFIX + name) && itemsIn(before, scope).some(({ bundle }) => bundle === name);
    const owner = item.bundle && bundles.find((bundle) => stays(bundle) && bundle.templates.includes(item.name));
    if (item.bundle && !owner) return [];
    staying.push(item);
    notes.push(`"${item.name}" stays: it was also installed ${owner ? `by ${BUNDLE_PREFIX}${owner.name}` : "alone"}.`);
    return owner ? { ...item, bundle: owner.name } : item;
  });
  const hooks = unique(named.filter((item) => !staying.includes(item)).map(({ name }) => name));
  return { configs: dropOverrides(configs, hooks), hooks, notes };
}

export interface AppRemoval {
  /** The items to remove are those that have all of these values. */
  match: Partial<Pick<HookEntry, "name" | "file" | "collection">>;
  /** Default: every scope. */
  only?: Scope;
  /** Default: every client. */
  clients?: readonly ClientName[];
}

export function isMatch(item: HookEntry, match: AppRemoval["match"]): boolean {
  return hasSource(item) && Object.entries(match).every(([key, value]) => item[key as keyof HookEntry] === value);
}

/** Takes apps off some clients, and removes those that then run on none of the clients in use. */
export function removeApps(before: Configs, { match, only, clients: leaving }: AppRemoval): Result {
  const used = clientsOf(before);
  const hooks: string[] = [];
  const configs = mapItems(before, (item, scope) => {
    if (scope !== (only ?? scope) || !isMatch(item, match)) return item;
    const now = unique((item.declares ?? []).flatMap((spec) => spec.clients ?? used));
    const clients = now.filter((client) => leaving && !leaving.includes(client));
    if (clients.length > 0 && clients.length === now.length) return item;
    hooks.push(item.name);
    if (!clients.some((client) => used.includes(client))) return [];
    const declares = item.declares
      ?.map((spec) => ({ ...spec, clients: (spec.clients ?? clients).filter((client) => clients.includes(client)) }))
      .filter((spec) => spec.clients.length > 0);
    return { ...item, clients, declares };
  });
  return { configs: dropOverrides(configs, hooks), hooks: unique(hooks) };
}
