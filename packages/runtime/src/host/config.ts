import type { ClientName, KitConfig, Scope } from "@kit/types/config";
import { clientNames } from "../engine/options.ts";
import { isRecord, KitError, messageOf } from "../errors.ts";
import { expectUtf8, readText } from "../files.ts";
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
  expectUtf8(path, text);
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
  try {
    // A misspelt client would otherwise switch every hook off, in silence.
    if (config.clients !== undefined) clientNames(config.clients, "clients");
  } catch (error) {
    throw new KitError("config", `${path}: ${messageOf(error)}`);
  }
  return config as unknown as KitConfig;
}

function isEntry(entry: unknown): boolean {
  if (!isRecord(entry) || typeof entry.name !== "string") return false;
  const { declares = [] } = entry;
  return Array.isArray(declares) && declares.every(isSpec);
}

function isSpec(spec: unknown): boolean {
  return isRecord(spec) && Array.isArray(spec.on) && typeof (spec.timeout ?? 0) === "number";
}

/** The clients that some configs are for. A local config may add one to the project's. */
export function clientsOf(configs: readonly ScopedConfig[]): ClientName[] {
  const names = configs.flatMap(({ config }, index) => config.clients ?? (index === 0 ? ["claude-code" as const] : []));
  return [...new Set(names)];
}
