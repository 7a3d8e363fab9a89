import { type Entry, getSettings } from "@kit/clients/settings";
import type { App } from "@kit/runtime";
import { toHooks } from "@kit/runtime/engine";
import type { ClientName, Scope } from "@kit/types/config";
import { refuseIncompatible } from "../compatibility.ts";
import { entriesFor } from "../entries.ts";

export interface RenderOptions {
  /** Default: `project`. */
  scope?: Scope;
}

/**
 * The `hooks` of a client's settings if this app alone were installed: none for a client that it leaves out. It reads
 * and writes nothing, and throws if the app cannot work on this client or on one that it names.
 */
export function renderApp(
  app: App,
  client: ClientName,
  { scope = "project" }: RenderOptions = {},
): Record<string, Entry[]> {
  const settings = getSettings(client);
  const specs = toHooks(app, { name: app.name }).map((hook) => ({ ...hook, clients: hook.clients ?? [client] }));
  refuseIncompatible(specs);
  const entries = [...entriesFor(settings, specs, { scope })].map(([event, entry]) => [event, [entry]]);
  // As in the file, where unset keys are absent.
  return JSON.parse(JSON.stringify(Object.fromEntries(entries))) as Record<string, Entry[]>;
}
