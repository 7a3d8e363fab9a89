import type { ClientName, KitConfig, Scope } from "@kit/types/config";
import { isRecord, KitError } from "../errors.ts";
import { readText } from "../files.ts";
import { parseJson } from "../json.ts";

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
  const config = parseJson(text, path);
  if (isRecord(config) && typeof config.version === "number" && config.version > CONFIG_VERSION) {
    throw new KitError(
      "config",
      `${path} has format version ${config.version}, and this kit reads up to ${CONFIG_VERSION}. Upgrade kit.`,
    );
  }
  check?.(config);
  if (!isRecord(config) || !Array.isArray(config.hooks) || !config.hooks.every(isEntry)) {
    throw new KitError(
      "config",
      `${path} must have "hooks": a list of objects, each with a "name". Run kit install for details.`,
    );
  }
  return config as unknown as KitConfig;
}

function isEntry(entry: unknown): boolean {
  if (!isRecord(entry) || typeof entry.name !== "string") return false;
  const { declares = [] } = entry;
  return Array.isArray(declares) && declares.every((spec) => isRecord(spec) && Array.isArray(spec.on));
}

/** The clients that some configs are for. A local config may add one to the project's. */
export function clientsOf(configs: readonly ScopedConfig[]): ClientName[] {
  const names = configs.flatMap(({ config }, index) => config.clients ?? (index === 0 ? ["claude-code" as const] : []));
  return [...new Set(names)];
}
