import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { findInstalled, findKit, type Installed, loaderFor, loadInstalled, templateNames } from "@kit/host";
import type { Hook, LoaderOptions } from "@kit/runtime/engine";
import { findJudgingProjectDir, KitError, messageOf, suggest, userDir } from "@kit/shared";
import type { HookEntry } from "@kit/types/config";
import { hooksOf } from "../hooks-of.ts";

/** How the hooks of a replay are found. */
export interface ReplayHookOptions {
  /** Where files and the project are looked for. Default: the working directory. */
  cwd?: string;
  /** The events of a plain function that is not in a folder named after one. */
  on?: string[];
  /** Default: that of the nearest `@kit/cli`, which holds the templates. */
  loader?: LoaderOptions;
}

/** A name is an installed hook or bundle, else a template, else a file. Anything else is what a hook file exports. */
export async function loadHooks(given: readonly (string | object)[], options: ReplayHookOptions): Promise<Hook[]> {
  if (given.length === 0)
    throw new KitError("usage", "Name the hooks to replay: files, installed hooks or templates, such as safe-shell.");
  const { cwd = process.cwd(), on } = options;
  const projectDir = findJudgingProjectDir(cwd);
  const loader = options.loader ?? loaderFor(findKit([join(projectDir, ".claude"), userDir()]));
  const groups = given.some((one) => typeof one === "string") ? findInstalled("all", projectDir) : [];
  const installed = groups.flatMap((group) => group.installed);
  const templates = loader.kitDir ? templateNames(loader.kitDir) : [];
  const loose = (item: HookEntry): Installed[] => [{ item, scope: "project", projectDir, configPath: projectDir }];

  function find(word: string): Installed[] {
    const named = installed.filter(({ item }) => item.name === word || item.bundle === word);
    if (named.length > 0) return named;
    const file = resolve(cwd, word);
    if (!templates.includes(word) && existsSync(file)) return loose({ name: "", file, on });
    // The config that cannot be read may hold this name, with options.
    const [unreadable] = groups.flatMap((group) => group.errors);
    if (unreadable) throw unreadable;
    if (templates.includes(word)) return loose({ name: word, template: word });
    const hint = suggest(word, [...installed.map(({ item }) => item.name), ...templates]);
    throw new KitError("usage", `"${word}" is not an installed hook, a template or a file.${hint}`);
  }

  const hooks: Hook[] = [];
  const loaded = new Set<Installed>();
  for (const [index, one] of [...new Set(given)].entries()) {
    if (typeof one !== "string") {
      hooks.push(...hooksOf(one, index, on));
      continue;
    }
    for (const item of find(one).filter((found) => !loaded.has(found))) {
      loaded.add(item);
      const { hooks: own, specs, error } = await loadInstalled(item, loader);
      if (!specs) throw new KitError("hook", `"${one}" did not load: ${messageOf(error)}`, { cause: error });
      // Each event is judged in the project of its own session.
      hooks.push(...own.map((hook) => ({ ...hook, projectDir: undefined })));
    }
  }
  return hooks;
}
