import { eventSpec } from "@kit/clients";
import { clientsOf, installedIn, type ScopedConfig } from "@kit/host";
import { forClient } from "@kit/runtime/engine";
import type { HookSpec, Scope } from "@kit/types/config";
import type { Entry, Place, SettingsFormat } from "./clients/settings-format.ts";
import type { Setup } from "./setup.ts";

/** The entries that a scope's settings file should hold, by event. */
export function wantedEntries(
  format: SettingsFormat,
  scope: Scope,
  configs: readonly ScopedConfig[],
  setup: Setup,
): Map<string, Entry> {
  const shared = configs.filter((one) => one.scope !== "local");
  // Local settings repeat the project's entries, since a client started in a subfolder reads only those.
  const views = scope === "local" ? [shared, configs] : [shared];
  const specs = views
    .filter((view) => clientsOf(view).includes(format.client.name))
    .flatMap((view) => installedIn(view, setup.projectDir))
    .flatMap(({ item }) => (item.enabled === false ? [] : (item.declares ?? [])));
  return entriesFor(format, [...new Set(specs)], { scope, projectDir: setup.projectDir });
}

export function entriesFor(format: SettingsFormat, specs: readonly HookSpec[], place: Place): Map<string, Entry> {
  const { client } = format;
  const hooks = specs
    .filter((spec) => spec.clients?.includes(client.name) ?? true)
    .map((spec) => forClient(spec, client));
  const wanted = new Set(hooks.flatMap((hook) => hook.on));
  // At a session's start kit looks for edits that the other entries would never hear of.
  if (wanted.size > 0) wanted.add("SessionStart");
  if ([...wanted].some((event) => eventSpec(client, event).hidesWarnings)) wanted.add("Stop");
  const events = Object.keys(client.events).filter((event) => wanted.has(event));
  const on = (event: string): HookSpec[] => hooks.filter((hook) => hook.on.includes(event));
  return new Map(events.map((event) => [event, format.entry(event, on(event), place)]));
}
