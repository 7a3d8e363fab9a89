import type { ClientName } from "@kit/types/config";
import { gather } from "../gather.ts";
import { forBothShells, REDIRECT, runInPowerShell } from "../settings/command.ts";
import type { Settings } from "../settings/contract.ts";
import type { PluginFormat } from "./contract.ts";

export type { PluginFormat } from "./contract.ts";

/** Each client that runs a plugin's hooks. */
export const PLUGIN_FORMATS: ReadonlyMap<ClientName, PluginFormat> = gather(
  import.meta.glob<PluginFormat>("../../*/plugin.ts", { eager: true, import: "plugin" }),
);

/** The folder in a plugin that holds all of kit's files. */
export const PLUGIN_FOLDER = "kit";

/** The client's settings, with entries that start the plugin of this name. */
export function pluginSettings(format: PluginFormat, name: string): Settings {
  const { settings, rootVariable } = format;
  // Without braces the client leaves the variable to the shell. Pasted in, a folder's name could become code.
  const folder = `$${rootVariable}/${PLUGIN_FOLDER}`;
  const launcher = `"${folder}/plugin.sh"`;
  const absent = `echo 'kit: the plugin ${name} is incomplete. Install it again' >&2; exit 1`;
  return {
    ...settings,
    entry(event, hooks, target) {
      const entry = settings.entry(event, hooks, target);
      const sh = `[ -f ${launcher} ] || { ${absent}; }; set -- ${settings.client.name} ${event} "${folder}"; . ${launcher} ${REDIRECT}`;
      const powershell = `$d="$env:${rootVariable}/${PLUGIN_FOLDER}";${runInPowerShell("plugin")}`;
      const commands = format.commands?.(event, sh) ?? {
        command: forBothShells(settings.client.name, event, powershell, sh),
      };
      return {
        ...entry,
        // Another kit's approval waits for this plugin's vote, so it must see every request.
        matcher: event === "PermissionRequest" ? undefined : entry.matcher,
        hooks: (entry.hooks as object[]).map((handler) => ({ ...handler, ...commands })),
      };
    },
  };
}
