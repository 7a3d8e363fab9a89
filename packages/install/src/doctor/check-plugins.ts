import { at, type Finding, inFile, warning } from "@kit/clients/doctor";
import { readRuns } from "@kit/runtime/host";
import type { SeenPlugin } from "../inspect/plugins.ts";

const RUNS_READ = 500;

/** Only a plugin's own engine can load its hooks, so this goes by how each one's latest run went. */
export function checkPlugins(plugins: readonly SeenPlugin[], projectDir: string): Finding[] {
  const runs = plugins.length > 0 ? readRuns({ project: projectDir, limit: RUNS_READ }) : [];
  return plugins.flatMap(({ name: plugin, folder }) => {
    const own = runs.flatMap((run) => (run.plugin === plugin ? run.hooks : []));
    const remarks = [...new Map(own.map(({ name, error }) => [name, error]))].flatMap(([name, error]) => {
      const cure = "Mend the hook where the plugin is built, then build and install the plugin again.";
      return error === undefined
        ? []
        : at(`hook "${name}"`, warning("plugin", `Its latest run failed: ${error}`, cure));
    });
    return inFile(folder, remarks);
  });
}
