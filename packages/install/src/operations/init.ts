import { DEFAULT_CLIENT } from "@kit/clients";
import type { ClientName, HookEntry } from "@kit/types/config";
import { configOf, type Configs, type Result, type Target, withFields } from "./operation.ts";

export interface FirstSettings {
  clients?: ClientName[];
  /** The hooks that a new config starts with. One that exists gets none, so an uninstalled one does not come back. */
  builtIns: HookEntry[];
}

/** Creates the target's config, or sets the clients of one that exists. */
export function setUp(before: Configs, target: Target, { clients, builtIns }: FirstSettings): Result {
  const existing = configOf(before, target.scope);
  const configs = withFields(before, target, {
    clients: clients ?? existing?.clients ?? (target.scope === "local" ? undefined : [DEFAULT_CLIENT.name]),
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
