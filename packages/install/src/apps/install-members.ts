import { existsSync, realpathSync } from "node:fs";
import { KitError } from "@kit/shared";
import type { HookEntry, KitConfig } from "@kit/types/config";
import type { Candidate } from "../candidate.ts";
import { installCandidates } from "../install.ts";
import type { Job, Report } from "../job.ts";
import { isForAnyOf } from "../misfits.ts";
import { dropOverrides } from "../uninstall.ts";
import { type AppOptions, clientNames, loadApp } from "./load-app.ts";

/** Loads and checks every member of a collection, and then installs them all in one step. */
export async function installMembers(
  collection: string,
  paths: readonly string[],
  job: Job,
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
    const whole = await loadApp(path, { collection }, job);
    const { entry } = whole.installed;
    members.push(entry);
    if (!clients) added.push(whole);
    else if (whole.specs?.some((spec) => isForAnyOf(spec, clients)))
      added.push(await loadApp(path, { collection, clients }, job));
    else notes.push(`"${entry.name}" was skipped: it is not for ${clients.join(" or ")}.`);
  }
  const names = members.map(({ name }) => name);
  refuseTwice(names, (name) => `the name "${name}"`, "Rename one of the apps.");

  return installCandidates(added, job, {
    notes,
    leaving: (entry) => entry.collection === collection,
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
  for (const entry of config.hooks) {
    const namesake = members.find(({ name }) => name === entry.name);
    const isMember = namesake !== undefined || members.some(({ file }) => file === entry.file);
    if (entry.collection === collection) {
      if (namesake) entry.file = namesake.file;
      else if (!isMember) dropped.push(entry);
    } else if (isMember && entry.collection !== undefined) {
      throw new KitError(
        "usage",
        `"${entry.name}" belongs to the collection "${entry.collection}". Take it out of one of the two, or first run: kit uninstall ${entry.name}`,
      );
    }
  }
  config.hooks = config.hooks.filter((entry) => !dropped.includes(entry));
  return dropped.map(({ name }) => name);
}

/** Members trade places among themselves, so other hooks keep theirs. */
function putInOrder(config: KitConfig, collection: string, names: readonly string[]): void {
  const queue = config.hooks
    .filter((entry) => entry.collection === collection)
    .toSorted((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
  config.hooks = config.hooks.map((entry) => (entry.collection === collection && queue.shift()) || entry);
}
