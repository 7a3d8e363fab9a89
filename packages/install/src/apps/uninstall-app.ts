import { dirname } from "node:path";
import type { Change } from "@kit/clients/settings";
import { clientsOf, hasSource, type ScopedConfig } from "@kit/host";
import type { App } from "@kit/runtime";
import type { ClientName, HookEntry } from "@kit/types/config";
import { readConfigs } from "../configs.ts";
import { type Context, contextOf, type Report, reportOf } from "../context.ts";
import { notInstalled } from "../names.ts";
import { reconcile } from "../reconcile.ts";
import { dropOverrides, uninstall } from "../uninstall.ts";
import { type AppOptions, clientNames } from "./load-app.ts";

/** Removes an app, or with `clients` takes it off those alone. Its file stays, and is not loaded. */
export async function uninstallApp(app: App | string, options: AppOptions = {}): Promise<Report> {
  const { name, file } = typeof app === "string" ? { name: app, file: undefined } : app;
  const context = contextOf(options, file ? [dirname(file)] : []);
  if (!options.clients || options.clients === "all") return uninstall([name], { ...options, kitDir: context.kitDir });
  const entries = readConfigs(context.setup).flatMap(({ config }) => config.hooks);
  if (!entries.some((item) => item.name === name)) throw notInstalled(name, entries, context);
  return removeApps((item) => item.name === name, context, options);
}

/** Takes the picked entries off the clients in `options`, and removes those that are left with none. */
export async function removeApps(
  pick: (item: HookEntry) => boolean,
  context: Context,
  options: AppOptions,
  files: (configs: readonly ScopedConfig[]) => Change[] = () => [],
): Promise<Report> {
  const leaving = clientNames(options.clients);
  const picked = ({ scope, config }: ScopedConfig): HookEntry[] =>
    scope === (options.scope ?? scope) ? config.hooks.filter((item) => hasSource(item) && pick(item)) : [];
  if (readConfigs(context.setup).flatMap(picked).length === 0) return reportOf(context, [], { changes: [] });

  const hooks = new Set<string>();
  const changes = await reconcile({
    ...context,
    loaded: [],
    edit(configs) {
      for (const one of configs) {
        for (const item of picked(one)) {
          const now = (item.declares ?? []).flatMap((spec) => spec.clients ?? clientsOf(configs));
          const staying = [...new Set(now)].filter((client) => leaving && !leaving.includes(client));
          if (staying.length > 0 && now.every((client) => staying.includes(client))) continue;
          hooks.add(item.name);
          if (staying.some((client) => clientsOf(configs).includes(client))) narrow(item, staying);
          else one.config.hooks = one.config.hooks.filter((other) => other !== item);
        }
      }
      dropOverrides(configs, hooks);
      return files(configs);
    },
  });
  return reportOf(context, [], { changes, hooks: [...hooks] });
}

function narrow(item: HookEntry, staying: ClientName[]): void {
  item.clients = staying;
  item.declares = item.declares
    ?.map((spec) => ({ ...spec, clients: (spec.clients ?? staying).filter((client) => staying.includes(client)) }))
    .filter((spec) => spec.clients.length > 0);
}
