import { join } from "node:path";
import { findInstalled, findKit, hooksNamed, type Installed, loaderFor, loadInstalled } from "@kit/host";
import type { Hook, LoaderOptions } from "@kit/runtime/engine";
import { findJudgingProjectDir, KitError, messageOf, userDir } from "@kit/shared";
import type { ClientName, HookEntry } from "@kit/types/config";
import { hooksOf } from "../hooks-of.ts";

/** How the hooks of a replay are found. */
export interface ReplayHookOptions {
  /** Where files and the project are looked for. Default: the working directory. */
  cwd?: string;
  /** The events of a plain function that is not in a folder named after one. */
  on?: string[];
  /** The clients to run the hooks for, in place of those that they name, as in `kit install --client`. */
  clients?: ClientName[];
  /** Default: that of the nearest `@kit/cli`, which holds the templates. */
  loader?: LoaderOptions;
}

/** A name is an installed hook or bundle, else a template, else a file. Anything else is what a hook file exports. */
export async function loadHooks(given: readonly (string | object)[], options: ReplayHookOptions): Promise<Hook[]> {
  if (given.length === 0)
    throw new KitError("usage", "Name the hooks to replay: files, installed hooks or templates, such as safe-shell.");
  const { cwd = process.cwd(), on, clients } = options;
  const projectDir = findJudgingProjectDir(cwd);
  const loader = options.loader ?? loaderFor(findKit([join(projectDir, ".claude"), userDir()]));
  const groups = given.some((one) => typeof one === "string") ? findInstalled("all", projectDir) : [];
  const loose = (item: HookEntry): Installed[] => [{ item, scope: "project", projectDir, configPath: projectDir }];

  function find(word: string): Installed[] {
    const named = hooksNamed(word, { cwd, projectDir, kitDir: loader.kitDir, groups });
    if ("installed" in named) return named.installed;
    return loose("file" in named ? { name: "", file: named.file, on } : { name: word, template: word });
  }

  const hooks: Hook[] = [];
  const loaded = new Set<Installed>();
  for (const [index, one] of [...new Set(given)].entries()) {
    if (typeof one !== "string") {
      hooks.push(...hooksOf(one, index, on).map((hook) => ({ ...hook, clients: clients ?? hook.clients })));
      continue;
    }
    for (const found of find(one).filter((each) => !loaded.has(each))) {
      loaded.add(found);
      const item = { ...found.item, clients: clients ?? found.item.clients };
      const { hooks: own, specs, error } = await loadInstalled({ ...found, item }, loader);
      if (!specs) throw new KitError("hook", `"${one}" did not load: ${messageOf(error)}`, { cause: error });
      // Each event is judged in the project of its own session.
      hooks.push(...own.map((hook) => ({ ...hook, projectDir: undefined })));
    }
  }
  return hooks;
}
