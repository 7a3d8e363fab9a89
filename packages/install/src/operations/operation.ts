// Everything in this folder is pure: it reads no file, and leaves its arguments as they were.
import { CONFIG_VERSION, hasSource, type Installed, type ScopedConfig } from "@kit/host";
import type { HookEntry, KitConfig, Scope } from "@kit/types/config";

export const SCHEMA_FILE = "node_modules/kit.schema.json";

/** The user's config alone, or the project's followed by the local one. One that does not exist is left out. */
export type Configs = readonly ScopedConfig[];

/** The config that an operation writes to. */
export type Destination = Omit<Installed, "item">;

export interface Result {
  configs: Configs;
  /** The hooks that the operation was about. */
  hooks?: string[];
  notes?: string[];
  /** Hooks that must be able to work on their clients, or else nothing is written. */
  mustWork?: string[];
  /** Whether to report any other hook that cannot. */
  warnOfOthers?: boolean;
}

export type Operation = (configs: Configs) => Result;

export function configOf(configs: Configs, scope: Scope): KitConfig | undefined {
  return configs.find((one) => one.scope === scope)?.config;
}

export function itemsIn(configs: Configs, scope: Scope): HookEntry[] {
  return configOf(configs, scope)?.hooks ?? [];
}

export function installedAt({ scope, projectDir, configPath }: Destination, item: HookEntry): Installed {
  return { item, scope, projectDir, configPath };
}

/** Sets fields of the destination's config, which is created if need be. */
export function withFields(configs: Configs, { scope, configPath }: Destination, fields: Partial<KitConfig>): Configs {
  const empty: KitConfig = { $schema: `./${SCHEMA_FILE}`, version: CONFIG_VERSION, clients: undefined, hooks: [] };
  const own = { scope, path: configPath, config: { ...(configOf(configs, scope) ?? empty), ...fields } };
  const others = configs.filter((one) => one.scope !== scope);
  return scope === "local" ? [...others, own] : [own, ...others];
}

/** Replaces each item of each config with those that `replace` gives: none to remove it. */
export function mapItems(
  configs: Configs,
  replace: (item: HookEntry, scope: Scope) => HookEntry | HookEntry[],
): Configs {
  return configs.map((one) => ({
    ...one,
    config: { ...one.config, hooks: one.config.hooks.flatMap((item) => replace(item, one.scope)) },
  }));
}

/** Drops the local overrides of removed hooks, which would otherwise apply to the next hook of the same name. */
export function dropOverrides(configs: Configs, removed: readonly string[]): Configs {
  const left = configs.flatMap(({ config }) => config.hooks.filter(hasSource).map(({ name }) => name));
  return mapItems(configs, (item) => (removed.includes(item.name) && !left.includes(item.name) ? [] : item));
}

export function unique<Value>(values: readonly Value[]): Value[] {
  return [...new Set(values)];
}
