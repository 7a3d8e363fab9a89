import { dirname } from "node:path";
import type { App } from "@kit/runtime";
import { readConfigs } from "../configs.ts";
import { type Context, contextOf, type Report, reportOf } from "../context.ts";
import { notInstalled } from "../operations/names.ts";
import { type AppRemoval, isMatch, removeApps } from "../operations/uninstall.ts";
import { type Inputs, reconcile } from "../reconcile.ts";
import { uninstall } from "../uninstall.ts";
import { type AppOptions, clientNames } from "./load-app.ts";

/** Removes an app, or with `clients` takes it off those alone. Its file stays, and is not loaded. */
export async function uninstallApp(app: App | string, options: AppOptions = {}): Promise<Report> {
  const { name, file } = typeof app === "string" ? { name: app, file: undefined } : app;
  const context = contextOf(options, file ? [dirname(file)] : []);
  if (!options.clients || options.clients === "all") return uninstall([name], { ...options, kitDir: context.kitDir });
  const items = readConfigs(context.setup).flatMap(({ config }) => config.hooks);
  if (!items.some((item) => item.name === name)) throw notInstalled(name, items, context);
  return uninstallApps({ name }, context, options);
}

/** If no app matches, it changes nothing, and does not set kit up. */
export async function uninstallApps(
  match: AppRemoval["match"],
  context: Context,
  { scope: only, clients }: AppOptions,
  files?: Inputs["files"],
): Promise<Report> {
  const removal = { match, only, clients: clientNames(clients) };
  const isInstalled = readConfigs(context.setup).some(
    ({ scope, config }) => scope === (only ?? scope) && config.hooks.some((item) => isMatch(item, match)),
  );
  return isInstalled ? reconcile(context, (configs) => removeApps(configs, removal), { files }) : reportOf(context);
}
