import { DEFAULT_CLIENT } from "@kit/clients";
import type { ClientName, HookEntry } from "@kit/types/config";
import { configOf, type Configs, type Result, type Destination, withFields } from "./operation.ts";

export interface FirstSettings {
  clients?: ClientName[];
  /** The hooks that a new config starts with. One that exists gets none, so an uninstalled one does not come back. */
  builtIns: HookEntry[];
}

/** Creates the destination's config, or sets the clients of one that exists. */
export function setUp(before: Configs, destination: Destination, { clients, builtIns }: FirstSettings): Result {
  const existing = configOf(before, destination.scope);
  const configs = withFields(before, destination, {
    clients: clients ?? existing?.clients ?? (destination.scope === "local" ? undefined : [DEFAULT_CLIENT.name]),
    hooks: existing?.hooks ?? builtIns,
  });
  const hooks = existing ? [] : builtIns.map(({ name }) => name);
  return {
    configs,
    hooks,
    notes: hooks.map((name) => `The built-in hook ${name} is installed. To remove it: kit uninstall ${name}`),
    mustWork: clients && configs.flatMap(({ config }) => config.hooks.map(({ name }) => name)),
  };
}
