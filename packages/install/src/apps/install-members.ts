import { existsSync, realpathSync } from "node:fs";
import { KitError } from "@kit/shared";
import type { HookEntry, KitConfig } from "@kit/types/config";
import type { Candidate } from "../candidate.ts";
import { installCandidates } from "../install.ts";
import type { Context, Report } from "../context.ts";
import { isForAnyOf } from "../compatibility.ts";
import { dropOverrides } from "../uninstall.ts";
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
    const { item } = whole.installed;
    members.push(item);
    if (!clients) added.push(whole);
    else if (whole.specs?.some((spec) => isForAnyOf(spec, clients)))
      added.push(await loadApp(path, { collection, clients }, context));
    else notes.push(`"${item.name}" was skipped: it is not for ${clients.join(" or ")}.`);
  }
  const names = members.map(({ name }) => name);
  refuseTwice(names, (name) => `the name "${name}"`, "Rename one of the apps.");

  return installCandidates(added, context, {
    notes,
    leaving: (item) => item.collection === collection,
    around(config, configs, add) {
      const dropped = makeRoom(config, collection, members);
      add();
      putInOrder(config, collection, names);
      dropOverrides(configs, new Set(dropped));
      notes.push(...dropped.map((name) => `"${name}" was removed: it is no longer in the collection.`));
    },
  });
}

/** Removes former members, whose names it gives, and follows those that have moved. */
function makeRoom(config: KitConfig, collection: string, members: readonly HookEntry[]): string[] {
  const dropped: HookEntry[] = [];
  for (const item of config.hooks) {
    const namesake = members.find(({ name }) => name === item.name);
    const isMember = namesake !== undefined || members.some(({ file }) => file === item.file);
    if (item.collection === collection) {
      if (namesake) item.file = namesake.file;
      else if (!isMember) dropped.push(item);
    } else if (isMember && item.collection !== undefined) {
      throw new KitError(
        "usage",
        `"${item.name}" belongs to the collection "${item.collection}". Take it out of one of the two, or first run: kit uninstall ${item.name}`,
      );
    }
  }
  config.hooks = config.hooks.filter((item) => !dropped.includes(item));
  return dropped.map(({ name }) => name);
}

/** Members trade places among themselves, so other hooks keep theirs. */
function putInOrder(config: KitConfig, collection: string, names: readonly string[]): void {
  const queue = config.hooks
    .filter((item) => item.collection === collection)
    .toSorted((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
  config.hooks = config.hooks.map((item) => (item.collection === collection && queue.shift()) || item);
}
