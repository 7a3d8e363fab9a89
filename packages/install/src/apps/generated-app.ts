import { lstatSync } from "node:fs";
import { clientsOf } from "@kit/host";
import type { App } from "@kit/runtime";
import { specOf, toHooks } from "@kit/runtime/engine";
import { configPath, KitError, readText } from "@kit/shared";
import type { HookEntry } from "@kit/types/config";
import { copyPath, storedPath } from "../candidate.ts";
import { type Change, fileChange } from "../changes.ts";
import { ensureConfig, readConfigs } from "../configs.ts";
import { installCandidates } from "../install.ts";
import { jobOf, type Report } from "../job.ts";
import { isForAnyOf } from "../misfits.ts";
import { refuseMisfits } from "./clients.ts";
import { type AppOptions, clientNames } from "./load-app.ts";
import { removeApps } from "./uninstall-app.ts";

const MARK = "// Written by kit, which replaces this file at the next install and removes it at uninstall.";

/** Installs an app that has no file of its own, by writing `source`, which must export it, into the hooks' folder. */
export async function installGeneratedApp(app: App, source: string, options: AppOptions = {}): Promise<Report> {
  const job = jobOf(options);
  const { scope, realm } = job;
  const configs = readConfigs(realm);
  // A scope that is not set up yet gets the default client.
  ensureConfig(configs, scope, realm);
  const clients = clientNames(options.clients) ?? clientsOf(configs);
  const hooks = toHooks(app, { name: app.name }).filter((hook) => isForAnyOf(hook, clients));
  const specs = hooks.map(specOf);
  refuseMisfits(specs);

  const path = copyPath(app.name, ".ts", job);
  const entry: HookEntry = { name: app.name, file: storedPath(path, job), clients };
  const installed = { entry, scope, projectDir: realm.projectDir, configPath: configPath(scope, realm.projectDir) };
  const files = (): Change[] => {
    if (lstatSync(path, { throwIfNoEntry: false }) && !isGenerated(path))
      throw new KitError("usage", `${path} already exists, and kit did not write it. Move it, or pick another name.`);
    return fileChange(path, `${MARK}\n${source}`);
  };
  return installCandidates([{ installed, hooks, specs, files }], job);
}

/** Undoes {@link installGeneratedApp} in one scope. The file goes with the last client. */
export async function uninstallGeneratedApp(name: string, options: AppOptions = {}): Promise<Report> {
  const job = jobOf(options);
  const path = copyPath(name, ".ts", job);
  const isIt = (entry: HookEntry): boolean => entry.name === name && entry.file === storedPath(path, job);
  return removeApps(isIt, job, { ...options, scope: job.scope }, (configs) =>
    isGenerated(path) && !configs.some(({ config }) => config.hooks.some(isIt)) ? [{ path, action: "remove" }] : [],
  );
}

function isGenerated(path: string): boolean {
  return readText(path)?.startsWith(MARK) === true;
}
