import { allEventNames } from "@kit/clients";
import { readConfig, type ScopedConfig } from "@kit/host";
import { kitConfigSchema } from "@kit/schemas/config";
import { configPath, KitError, suggest } from "@kit/shared";
import type { Setup } from "./setup.ts";
import { validated } from "./validate.ts";

/** The setup's configs that exist, fully checked. */
export function readConfigs(setup: Setup): ScopedConfig[] {
  return setup.scopes.flatMap((scope) => {
    const path = configPath(scope, setup.projectDir);
    const config = readConfig(path, (value) => validated(kitConfigSchema, value, path));
    if (!config) return [];
    const names = config.hooks.map((item) => item.name);
    const twice = names.find((name, index) => names.indexOf(name) !== index);
    if (twice)
      throw new KitError("config", `${path} has two hooks named "${twice}". Rename or remove one.`, { file: path });
    const events = allEventNames();
    for (const { name, on } of config.hooks) {
      const unknown = on?.find((event) => !events.includes(event));
      if (unknown !== undefined)
        throw new KitError(
          "config",
          `${path}: "${unknown}" in the hook "${name}" is not an event.${suggest(unknown, events)}`,
          { file: path },
        );
    }
    return [{ scope, path, config }];
  });
}
