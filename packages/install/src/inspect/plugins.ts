import { PLUGIN_CONFIG, type PluginConfig, readPluginFile } from "@kit/host";
import { readRuns } from "@kit/runtime/host";
import { attempt, groupBy } from "@kit/shared";
import type { HookSpec } from "@kit/types/config";

/** A plugin that `kit build` made. */
export interface SeenPlugin {
  name: string;
  /** The folder of its engine and config. */
  folder: string;
  /** When it last started with a session. */
  time: string;
  hooks: HookSpec[];
}

const STARTS_READ = 50;

/**
 * The plugins that ran in each client's latest session in a project. Only the run log can tell, since a client also
 * takes plugins from its command line.
 */
export function seenPlugins(projectDir: string): SeenPlugin[] {
  const starts = attempt(() => readRuns({ project: projectDir, event: "SessionStart", limit: STARTS_READ })) ?? [];
  const latest = [...groupBy(starts, ({ client }) => client).values()].flatMap((runs) =>
    runs.filter(({ session }) => session === runs.at(-1)?.session),
  );
  const plugins = latest.flatMap(({ pluginDir: folder, time }): SeenPlugin[] => {
    const config = folder && attempt(() => readPluginFile(folder, PLUGIN_CONFIG) as PluginConfig);
    if (!config) return [];
    return [{ name: config.name, folder, time, hooks: config.hooks.flatMap(({ item }) => item.declares ?? []) }];
  });
  return [...new Map(plugins.map((plugin) => [plugin.name, plugin])).values()];
}
