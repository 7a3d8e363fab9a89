import type { PluginFormat } from "../common/plugin/contract.ts";
import { settings } from "./settings.ts";

export const plugin: PluginFormat = {
  settings,
  rootVariable: "CLAUDE_PLUGIN_ROOT",
  manifestPath: ".claude-plugin/plugin.json",
  hooksPath: "hooks/hooks.json",
  marketplace: (name, description) => ({
    path: ".claude-plugin/marketplace.json",
    content: { name, description, owner: { name }, plugins: [{ name, description, source: "./" }] },
  }),
  installLines: (name, folder) => [`claude plugin marketplace add ${folder}`, `claude plugin install ${name}@${name}`],
};
