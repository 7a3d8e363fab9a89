import { forClient } from "@kit/runtime/engine";
import { clientsOf, installedIn, type ScopedConfig } from "@kit/runtime/host";
import type { HookSpec, Scope } from "@kit/types/config";
import type { Entry, Place, SettingsFormat } from "./clients/settings-format.ts";

/** The entries that a scope should have in a client's settings, by event. */
export function wantedEntries(
  format: SettingsFormat,
  scope: Scope,
  configs: readonly ScopedConfig[],
  projectDir: string,
): Map<string, Entry> {
  const entriesOf = (...views: (readonly ScopedConfig[])[]): Map<string, Entry> => {
    const specs = views
      .filter((view) => clientsOf(view).includes(format.client.name))
      .flatMap((view) => installedIn(view, projectDir))
      .flatMap(({ entry }) => (entry.enabled === false ? [] : (entry.declares ?? [])));
    return entriesFor(format, [...new Set(specs)], { scope, projectDir });
  };
  const shared = configs.filter((one) => one.scope !== "local");
  if (scope !== "local") return entriesOf(shared);
  // Where that runs them only once, local settings repeat the project's entries: a client started in a subfolder reads no others.
  const entries = entriesOf(shared, configs);
  if (format.client.addsUpEntries) for (const event of entriesOf(shared).keys()) entries.delete(event);
  return entries;
}

export function entriesFor(format: SettingsFormat, specs: readonly HookSpec[], place: Place): Map<string, Entry> {
  const { client } = format;
  const hooks = specs
    .filter((spec) => spec.clients?.includes(client.name) ?? true)
    .map((spec) => forClient(spec, client));
  // At a session's start kit looks for edits that the other entries would never hear of.
  const events = Object.keys(client.events).filter(
    (event) => hooks.some((hook) => hook.on.includes(event)) || (event === "SessionStart" && hooks.length > 0),
  );
  const on = (event: string): HookSpec[] => hooks.filter((hook) => hook.on.includes(event));
  return new Map(events.map((event) => [event, format.entry(event, on(event), place)]));
}
