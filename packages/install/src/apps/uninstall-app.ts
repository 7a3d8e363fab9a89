import { dirname } from "node:path";
import { clientsOf, hasSource, type ScopedConfig } from "@kit/host";
import type { App } from "@kit/runtime";
import type { ClientName, HookEntry } from "@kit/types/config";
import type { Change } from "../changes.ts";
import { readConfigs } from "../configs.ts";
import { type Job, jobOf, type Report, reportOf } from "../job.ts";
import { notInstalled } from "../names.ts";
import { reconcile } from "../reconcile.ts";
import { dropOverrides, uninstall } from "../uninstall.ts";
import { type AppOptions, clientNames } from "./load-app.ts";

/** Removes an app, or with `clients` takes it off those alone. Its file stays, and is not loaded. */
export async function uninstallApp(app: App | string, options: AppOptions = {}): Promise<Report> {
  const { name, file } = typeof app === "string" ? { name: app, file: undefined } : app;
  const job = jobOf(options, file ? [dirname(file)] : []);
  if (!options.clients || options.clients === "all") return uninstall([name], { ...options, kitDir: job.kitDir });
  const entries = readConfigs(job.realm).flatMap(({ config }) => config.hooks);
  if (!entries.some((entry) => entry.name === name)) throw notInstalled(name, entries, job);
  return removeApps((entry) => entry.name === name, job, options);
}

/** Takes the picked entries off the clients in `options`, and removes those that are left with none. */
export async function removeApps(
  pick: (entry: HookEntry) => boolean,
  job: Job,
  options: AppOptions,
  files: (configs: readonly ScopedConfig[]) => Change[] = () => [],
): Promise<Report> {
  const leaving = clientNames(options.clients);
  const picked = ({ scope, config }: ScopedConfig): HookEntry[] =>
    scope === (options.scope ?? scope) ? config.hooks.filter((entry) => hasSource(entry) && pick(entry)) : [];
  if (readConfigs(job.realm).flatMap(picked).length === 0) return reportOf(job, [], { changes: [] });

  const hooks = new Set<string>();
  const changes = await reconcile({
    ...job,
    loaded: [],
    edit(configs) {
      for (const one of configs) {
        for (const entry of picked(one)) {
          const now = (entry.declares ?? []).flatMap((spec) => spec.clients ?? clientsOf(configs));
          const staying = [...new Set(now)].filter((client) => leaving && !leaving.includes(client));
          if (staying.length > 0 && now.every((client) => staying.includes(client))) continue;
          hooks.add(entry.name);
          if (staying.some((client) => clientsOf(configs).includes(client))) narrow(entry, staying);
          else one.config.hooks = one.config.hooks.filter((other) => other !== entry);
        }
      }
      dropOverrides(configs, hooks);
      return files(configs);
    },
  });
  return reportOf(job, [], { changes, hooks: [...hooks] });
}

function narrow(entry: HookEntry, staying: ClientName[]): void {
  entry.clients = staying;
  entry.declares = entry.declares
    ?.map((spec) => ({ ...spec, clients: (spec.clients ?? staying).filter((client) => staying.includes(client)) }))
    .filter((spec) => spec.clients.length > 0);
}
