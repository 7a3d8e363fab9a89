import { DEFAULT_CLIENT } from "@kit/clients";
import { clientNames } from "@kit/runtime/engine";
import {
  expectUtf8,
  fieldsOf,
  flag,
  isRecord,
  KitError,
  messageOf,
  parseJson,
  readText,
  record,
  refuseUnknownKeys,
} from "@kit/shared";
import type { ClientName, HookEntry, KitConfig, Scope } from "@kit/types/config";

export const CONFIG_VERSION = 1;

/** A config together with where it was found. */
export interface ScopedConfig {
  scope: Scope;
  path: string;
  config: KitConfig;
}

/** Reads a config, checking what the hook path relies on. The commands pass a `check` of all the rest. */
export function readConfig(path: string, check?: (config: unknown) => unknown): KitConfig | undefined {
  const text = readText(path);
  if (text === undefined) return undefined;
  expectUtf8(path, text);
  const config = parseJson(text, path);
  const { version, hooks, clients } = fieldsOf(config);
  const refuse = (fault: string): KitError => new KitError("config", `${path} ${fault}`, { file: path });
  if (typeof version === "number" && version > CONFIG_VERSION)
    throw refuse(`has format version ${version}, and this kit reads up to ${CONFIG_VERSION}. Upgrade kit.`);
  check?.(config);
  if (!Array.isArray(hooks) || !hooks.every(isItem))
    throw refuse('must have "hooks": a list of objects, each with a "name". Run kit install for details.');
  try {
    // A misspelt client would otherwise switch every hook off, in silence.
    if (clients !== undefined) clientNames(clients, "clients");
  } catch (error) {
    throw new KitError("config", `${path}: ${messageOf(error)}`, { file: path });
  }
  return config as KitConfig;
}

function isItem(item: unknown): boolean {
  if (!isRecord(item) || typeof item.name !== "string") return false;
  const { declares = [] } = item;
  return Array.isArray(declares) && declares.every(isSpec);
}

function isSpec(spec: unknown): boolean {
  return isRecord(spec) && Array.isArray(spec.on) && typeof (spec.timeout ?? 0) === "number";
}

const CONFIG_KEYS = Object.keys({ $schema: 0, version: 0, clients: 0, hooks: 0 } satisfies Record<keyof KitConfig, 0>);

const ITEM_KEYS = Object.keys({
  name: 0,
  file: 0,
  template: 0,
  bundle: 0,
  collection: 0,
  git: 0,
  on: 0,
  clients: 0,
  enabled: 0,
  options: 0,
  declares: 0,
} satisfies Record<keyof HookEntry, 0>);

/** Throws at a misspelt or mistyped setting. Ignoring it would leave a hook running with its defaults. */
export function refuseIgnoredSettings({ path, config }: ScopedConfig): void {
  let place = path;
  try {
    refuseUnknownKeys(config, CONFIG_KEYS);
    for (const item of config.hooks) {
      place = `${path}, in the hook "${item.name}"`;
      refuseUnknownKeys(item, ITEM_KEYS);
      record(item.options ?? {}, "options");
      flag(item.enabled ?? true, "enabled");
    }
  } catch (error) {
    throw new KitError("config", `${place}: ${messageOf(error)}`, { file: path });
  }
}

/** The clients that some configs are for. A local config may add one to the project's. */
export function clientsOf(configs: readonly ScopedConfig[]): ClientName[] {
  const names = configs.flatMap(({ config }, index) => config.clients ?? (index === 0 ? [DEFAULT_CLIENT.name] : []));
  return [...new Set(names)];
}
