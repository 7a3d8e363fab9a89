import { existsSync, realpathSync } from "node:fs";
import { KitError } from "@kit/shared";
import type { HookEntry } from "@kit/types/config";
import { type Candidate, itemsOf, prepareInstall } from "../candidate.ts";
import { isForAnyOf } from "../compatibility.ts";
import type { Context, Report } from "../context.ts";
import { addCollection } from "../operations/collection.ts";
import { reconcile } from "../reconcile.ts";
import { type AppOptions, clientNames, loadApp } from "./load-app.ts";

/** Loads and checks every member of a collection, and then installs them all in one step. */
export async function installMembers(
  collection: string,
  paths: readonly string[],
  context: Context,
  options: AppOptions,
): Promise<Report> {
  const clients = clientNames(options.clients);
  const refuseTwice = (keys: readonly string[], what: (key: string) => string, cure: string): void => {
    const index = keys.findIndex((key, at) => keys.indexOf(key) !== at);
    const key = keys[index];
    if (key === undefined) return;
    const both = [...new Set([paths[keys.indexOf(key)], paths[index]])].join(" and ");
    throw new KitError("usage", `The collection "${collection}" has ${what(key)} twice: ${both}. ${cure}`);
  };
  const realPaths = paths.map((path) => (existsSync(path) ? realpathSync(path) : path));
  refuseTwice(realPaths, () => "one file", "List it once.");

  const members: HookEntry[] = [];
  const added: Candidate[] = [];
  const notes: string[] = [];
  for (const path of paths) {
    const whole = await loadApp(path, { collection }, context);
    const { item } = whole;
    members.push(item);
    if (!clients) added.push(whole);
    else if (whole.specs.some((spec) => isForAnyOf(spec, clients)))
      added.push(await loadApp(path, { collection, clients }, context));
    else notes.push(`"${item.name}" was skipped: it is not for ${clients.join(" or ")}.`);
  }
  const names = members.map(({ name }) => name);
  refuseTwice(names, (name) => `the name "${name}"`, "Rename one of the apps.");

  const former = itemsOf(context).filter((item) => item.collection === collection);
  const prepared = { ...(await prepareInstall(added, context, former)), collection, members, notes };
  return reconcile(context, (configs) => addCollection(configs, context, prepared), prepared);
}
