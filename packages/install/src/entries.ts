import { appliesTo, eventSpec } from "@kit/clients";
import type { Entry, EntryHook, Settings, Target } from "@kit/clients/settings";
import { clientsOf, installedIn, type ScopedConfig } from "@kit/host";
import { forClient, HOOK_DEFAULTS, isGuard } from "@kit/runtime/engine";
import type { HookSpec, Scope } from "@kit/types/config";
import { withLooks } from "./looks.ts";
import type { Setup } from "./setup.ts";

/** The entries that a scope's settings file should hold, by event. `present` are the events that have one now. */
export function wantedEntries(
  settings: Settings,
  scope: Scope,
  configs: readonly ScopedConfig[],
  setup: Setup,
  present: readonly string[] = [],
): Map<string, Entry> {
  const shared = configs.filter((one) => one.scope !== "local");
  // Local settings repeat the project's entries, since a client started in a subfolder reads only those.
  const views = scope === "local" ? [shared, configs] : [shared];
  const specs = views
    .filter((view) => clientsOf(view).includes(settings.client.name))
    .flatMap((view) => installedIn(view, setup.projectDir))
    .flatMap(({ item }) => (item.enabled === false ? [] : (item.declares ?? [])));
  return entriesFor(settings, [...new Set(specs)], { scope, projectDir: setup.projectDir }, present);
}

export function entriesFor(
  settings: Settings,
  specs: readonly HookSpec[],
  target: Target,
  present: readonly string[] = [],
): Map<string, Entry> {
  const { client } = settings;
  const own = specs.filter((spec) => appliesTo(spec.clients, client)).map((spec) => forClient(spec, client));
  const hooks = withLooks(own, client, present);
  const wanted = new Set(hooks.flatMap((hook) => hook.on));
  // kit re-syncs at SessionStart, which catches an edit that gives a hook an event with no entry yet.
  if (wanted.size > 0) wanted.add("SessionStart");
  // Where the client hides warnings, kit repeats them at Stop.
  if ([...wanted].some((event) => eventSpec(client, event).hidesWarnings)) wanted.add("Stop");
  // Where it drops a hook's context, kit sends that with the call's result.
  const addsContext = own.some((hook) => hook.on.some((event) => eventSpec(client, event).dropsContext));
  if (addsContext && !wanted.has("PostToolUseFailure")) wanted.add("PostToolUse");
  const events = Object.keys(client.events).filter((event) => wanted.has(event));
  const on = (event: string): EntryHook[] =>
    hooks
      .filter((hook) => hook.on.includes(event))
      .map((hook) => ({
        ...hook,
        timeout: hook.timeout ?? HOOK_DEFAULTS.timeout,
        isGuard: isGuard(hook, eventSpec(client, event)),
      }));
  return new Map(events.map((event) => [event, settings.entry(event, on(event), target)]));
}
