import { dirname } from "node:path";
import type { App } from "@kit/runtime";
import { toHooks } from "@kit/runtime/engine";
import { KitError } from "@kit/shared";
import { installCandidates } from "../candidate.ts";
import { contextOf, type Report } from "../context.ts";
import type { InstallOptions } from "../install.ts";
import { type AppOptions, clientNames, loadApp, pathOf } from "./load-app.ts";

export interface InstallAppOptions extends AppOptions, Pick<InstallOptions, "name" | "on" | "options"> {
  /** The app's file. Default: the one that called `defineApp`. */
  file?: string | URL;
}

/** Installs an app, given as itself or as its file. A scope that has no config yet is set up for the app's clients. */
export async function installApp(app: App | string | URL, options: InstallAppOptions = {}): Promise<Report> {
  const isFile = typeof app === "string" || app instanceof URL;
  const name = isFile ? undefined : toHooks(app, { name: "app" })[0]?.app;
  if (!isFile && !name) throw new KitError("usage", "installApp takes what defineApp returns, a path or a file URL.");
  const file = isFile ? app : (options.file ?? app.file);
  if (!file) throw new KitError("usage", `The file of the app "${name}" is not known. Pass it as "file".`);

  const path = pathOf(file, options.cwd ?? "");
  const context = contextOf(options, [dirname(path)]);
  const settings = { name: options.name, on: options.on, options: options.options };
  const loaded = await loadApp(path, { ...settings, clients: clientNames(options.clients) }, context);
  const found = loaded.specs[0]?.app;
  if (name && found !== name)
    throw new KitError("usage", `${path} gives the app "${found}", not "${name}". Pass the file that does as "file".`);
  return installCandidates([loaded], context);
}
