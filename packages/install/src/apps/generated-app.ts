import { lstatSync } from "node:fs";
import { type Change, fileChange } from "@kit/clients/settings";
import { clientsOf } from "@kit/host";
import type { App } from "@kit/runtime";
import { specOf, toHooks } from "@kit/runtime/engine";
import { configPath, KitError, readText } from "@kit/shared";
import type { HookEntry } from "@kit/types/config";
import { copyPath, storedPath } from "../candidate.ts";
import { isForAnyOf } from "../compatibility.ts";
import { ensureConfig, readConfigs } from "../configs.ts";
import { contextOf, type Report } from "../context.ts";
import { installCandidates } from "../install.ts";
import { refuseIncompatible } from "./clients.ts";
import { type AppOptions, clientNames } from "./load-app.ts";
import { removeApps } from "./uninstall-app.ts";

const MARK = "// Written by kit, which replaces this file at the next install and removes it at uninstall.";

/** Installs an app that has no file of its own, by writing `source`, which must export it, into the hooks' folder. */
export async function installGeneratedApp(app: App, source: string, options: AppOptions = {}): Promise<Report> {
  const context = contextOf(options);
  const { scope, setup } = context;
  const configs = readConfigs(setup);
  // A scope that is not set up yet gets the default client.
  ensureConfig(configs, scope, setup);
  const clients = clientNames(options.clients) ?? clientsOf(configs);
  const hooks = toHooks(app, { name: app.name }).filter((hook) => isForAnyOf(hook, clients));
  const specs = hooks.map(specOf);
  refuseIncompatible(specs);

  const path = copyPath(app.name, ".ts", context);
  const item: HookEntry = { name: app.name, file: storedPath(path, context), clients };
  const installed = { item, scope, projectDir: setup.projectDir, configPath: configPath(scope, setup.projectDir) };
  const files = (): Change[] => {
    if (lstatSync(path, { throwIfNoEntry: false }) && !isGenerated(path))
      throw new KitError("usage", `${path} already exists, and kit did not write it. Move it, or pick another name.`);
    return fileChange(path, `${MARK}\n${source}`);
  };
  return installCandidates([{ installed, hooks, specs, files }], context);
}

/** Undoes {@link installGeneratedApp} in one scope. The file goes with the last client. */
export async function uninstallGeneratedApp(name: string, options: AppOptions = {}): Promise<Report> {
  const context = contextOf(options);
  const path = copyPath(name, ".ts", context);
  const isIt = (item: HookEntry): boolean => item.name === name && item.file === storedPath(path, context);
  return removeApps(isIt, context, { ...options, scope: context.scope }, (configs) =>
    isGenerated(path) && !configs.some(({ config }) => config.hooks.some(isIt)) ? [{ path, action: "remove" }] : [],
  );
}

function isGenerated(path: string): boolean {
  return readText(path)?.startsWith(MARK) === true;
}
