import { lstatSync } from "node:fs";
import { fileChange } from "@kit/clients/settings";
import { clientsOf } from "@kit/host";
import type { App } from "@kit/runtime";
import { specOf, toHooks } from "@kit/runtime/engine";
import { KitError, readText } from "@kit/shared";
import { copyPath, installCandidates, storedPath } from "../candidate.ts";
import type { Planned } from "../changes.ts";
import { isForAnyOf, refuseIncompatible } from "../compatibility.ts";
import { readConfigs } from "../configs.ts";
import { contextOf, type Report } from "../context.ts";
import { withFields } from "../operations/operation.ts";
import { isMatch } from "../operations/uninstall.ts";
import { type AppOptions, clientNames } from "./load-app.ts";
import { uninstallApps } from "./uninstall-app.ts";

const MARK = "// Written by kit, which replaces this file at the next install and removes it at uninstall.";

/** Installs an app that has no file of its own, by writing `source`, which must export it, into the hooks' folder. */
export async function installGeneratedApp(app: App, source: string, options: AppOptions = {}): Promise<Report> {
  const context = contextOf(options);
  // A scope that is not set up yet gets the default client.
  const configs = withFields(readConfigs(context.setup), context, {});
  const clients = clientNames(options.clients) ?? clientsOf(configs);
  const specs = toHooks(app, { name: app.name })
    .filter((hook) => isForAnyOf(hook, clients))
    .map(specOf);
  refuseIncompatible(specs);

  const path = copyPath(app.name, ".ts", context);
  const item = { name: app.name, file: storedPath(path, context), clients };
  const files = (): Planned => {
    if (lstatSync(path, { throwIfNoEntry: false }) && !isGenerated(path))
      throw new KitError("usage", `${path} already exists, and kit did not write it. Move it, or pick another name.`);
    return { changes: fileChange(path, `${MARK}\n${source}`) };
  };
  return installCandidates([{ item, specs, files }], context);
}

/** Undoes {@link installGeneratedApp} in one scope. The file goes with the last client. */
export async function uninstallGeneratedApp(name: string, options: AppOptions = {}): Promise<Report> {
  const context = contextOf(options);
  const path = copyPath(name, ".ts", context);
  const match = { name, file: storedPath(path, context) };
  return uninstallApps(match, context, { ...options, scope: context.scope }, (configs) => {
    const isInUse = configs.some(({ config }) => config.hooks.some((item) => isMatch(item, match)));
    return isGenerated(path) && !isInUse ? [{ changes: fileChange(path, undefined) }] : [];
  });
}

function isGenerated(path: string): boolean {
  return readText(path)?.startsWith(MARK) === true;
}
