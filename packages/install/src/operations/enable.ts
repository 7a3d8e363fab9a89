import { hasSource, installedIn } from "@kit/host";
import { KitError } from "@kit/shared";
import type { HookEntry } from "@kit/types/config";
import { type Bundle, itemsNamed, notInstalled } from "./names.ts";
import { type Configs, itemsIn, type Result, type Destination, unique, withFields } from "./operation.ts";

export interface Switch {
  words: readonly string[];
  enabled: boolean;
  bundles: readonly Bundle[];
  /** The hooks of the user's config, when the destination is a project's. */
  usersItems: readonly HookEntry[];
}

/** Switches hooks on or off. In the local scope that may be a project's hook, which then gets an override. */
export function switchHooks(
  before: Configs,
  destination: Destination,
  { words, enabled, bundles, usersItems }: Switch,
): Result {
  const itemsOf = (configs: Configs): HookEntry[] =>
    installedIn(configs, destination.projectDir).map(({ item }) => item);
  const items = itemsOf(before.filter(({ scope }) => destination.scope === "local" || scope === destination.scope));
  const notes: string[] = [];
  const named = words.flatMap((word) => {
    const found = itemsNamed(word, items, bundles);
    if (itemsNamed(word, usersItems, bundles).length > 0) {
      const why = `"${word}" is installed for you in every project, and a project cannot switch that one off or on.`;
      const text = `${why} Run: kit ${enabled ? "enable" : "disable"} ${word} --scope user`;
      if (found.length === 0) throw new KitError("usage", text);
      notes.push(text);
    }
    if (found.length === 0) throw notInstalled(word, items, destination);
    return found;
  });

  const hooks = unique(named.map(({ name }) => name));
  const configs = hooks.reduce((now, name) => switchHook(now, destination, name, enabled), before);
  for (const item of itemsOf(configs)) {
    if (hooks.includes(item.name) && (item.enabled ?? true) !== enabled)
      notes.push(`kit.local.json keeps "${item.name}" ${enabled ? "off" : "on"} in this checkout.`);
  }
  return { configs, hooks, notes };
}

/** An item gets `enabled` only where that differs from what it would inherit. */
function switchHook(configs: Configs, destination: Destination, name: string, enabled: boolean): Configs {
  const items = itemsIn(configs, destination.scope);
  const own = items.find((item) => item.name === name);
  const shared = itemsIn(configs, "project").find((item) => item.name === name);
  const inherited = own && hasSource(own) ? true : (shared?.enabled ?? true);
  if (!own)
    return enabled === inherited ? configs : withFields(configs, destination, { hooks: [...items, { name, enabled }] });

  const { enabled: _earlier, ...rest } = own;
  // An override that has only a name is of no use.
  const kept = Object.keys(rest).length > 1 ? [rest] : [];
  const replacement = enabled === inherited ? kept : [{ ...own, enabled }];
  return withFields(configs, destination, { hooks: items.toSpliced(items.indexOf(own), 1, ...replacement) });
}
