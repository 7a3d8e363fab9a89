import type { PluginFormat } from "../common/plugin/contract.ts";
import { inNode } from "./settings/command.ts";
import { settings } from "./settings.ts";

const HOOKS = "hooks/codex.json";

export const plugin: PluginFormat = {
  settings,
  rootVariable: "PLUGIN_ROOT",
  commands: (event, sh) => ({
    command: sh,
    commandWindows: inNode("require(process.env.PLUGIN_ROOT+'/kit/plugin.cjs')", event),
  }),
  manifestPath: ".codex-plugin/plugin.json",
  hooksPath: HOOKS,
  // This takes the place of hooks/hooks.json, which is Claude Code's.
  manifest: { hooks: `./${HOOKS}` },
  marketplace: (name) => ({
    path: ".agents/plugins/marketplace.json",
    content: { name, plugins: [{ name, source: { source: "local", path: "./" } }] },
  }),
  installLines: (name, folder) => [`codex plugin marketplace add ${folder}`, `codex plugin add ${name}@${name}`],
  trustNote: "Codex skips a plugin's hooks until you approve them: start Codex, and review with /hooks.",
};
