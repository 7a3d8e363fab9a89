import { existsSync } from "node:fs";
import { KitError, suggest } from "@kit/runtime/engine";
import { hasSource, type ScopedConfig } from "@kit/runtime/host";
import { readConfigs } from "./configs.ts";
import { jobOf, type Options, type Report, reportOf } from "./job.ts";
import { launcherPath } from "./launcher.ts";
import { reconcile } from "./reconcile.ts";

/**
 * Removes hooks from kit's config and the clients' settings. Their files stay. Without a `scope`, it removes them from
 * both the project and this checkout.
 */
export async function uninstall(names: readonly string[] | "all", options: Options = {}): Promise<Report> {
  const job = jobOf(options);
  const inScope = (configs: ScopedConfig[]): ScopedConfig[] =>
    configs.filter(({ scope }) => scope === (options.scope ?? scope));
  const installed = inScope(readConfigs(job.realm)).flatMap(({ config }) => config.hooks.map((entry) => entry.name));
  const hooks = [...new Set(names === "all" ? installed : names)];
  const unknown = hooks.find((name) => !installed.includes(name));
  if (unknown !== undefined) {
    const where = job.scope === "user" ? "for this user" : `in ${job.realm.projectDir}`;
    throw new KitError("usage", `No hook named "${unknown}" is installed ${where}.${suggest(unknown, installed)}`);
  }
  if (readConfigs(job.realm).length === 0 && !existsSync(launcherPath(job.realm)))
    return reportOf(job, [], { changes: [] });

  // No hook is loaded: uninstalling is the way out when one hangs or crashes.
  const changes = await reconcile({
    ...job,
    loaded: [],
    edit(configs) {
      for (const { config } of inScope(configs))
        config.hooks = config.hooks.filter((entry) => !hooks.includes(entry.name));
      // A local override of a hook that has gone would apply, unseen, to the next hook of that name.
      const left = new Set(configs.flatMap(({ config }) => config.hooks.filter(hasSource).map((entry) => entry.name)));
      for (const { config } of configs)
        config.hooks = config.hooks.filter(({ name }) => left.has(name) || !hooks.includes(name));
    },
  });
  return reportOf(job, [], { changes, hooks });
}
