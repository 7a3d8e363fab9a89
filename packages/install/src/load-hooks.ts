import { hasSource, inspectInstalled, installedIn, isKit, type Loaded, templateNames } from "@kit/host";
import { messageOf, suggest } from "@kit/shared";
import { readConfigs } from "./configs.ts";
import type { Context } from "./context.ts";
import { isSafeToLoad } from "./fresh-clone.ts";

/** Loads the enabled hooks, but not those named `except` in the context's scope. A dry run loads none of a fresh clone's. */
export function loadAll({ setup, loader, scope, dryRun }: Context, except: readonly string[] = []): Promise<Loaded[]> {
  const installed = installedIn(readConfigs(setup), setup.projectDir).filter(
    (one) =>
      one.item.enabled !== false &&
      hasSource(one.item) &&
      !(one.scope === scope && except.includes(one.item.name)) &&
      (!dryRun || isSafeToLoad(one)),
  );
  return inspectInstalled(installed, loader);
}

/** Says which of these hooks will not run, and why. */
export function problemsOf(loaded: readonly Loaded[], { kitDir }: Context): string[] {
  return loaded.flatMap(({ installed: { item, configPath }, specs, error }) => {
    const hook = `The hook "${item.name}"`;
    if (specs?.some((spec) => spec.on.length > 0)) return [];
    if (specs?.length === 0)
      return `${hook} runs on no client: its "clients" in ${configPath} has none of its own. Correct or remove that.`;
    if (specs)
      return `${hook} runs on no event: its "on" in ${configPath} has none of those that it declares. Correct or remove that.`;
    const templates = templateNames(kitDir);
    if (item.template === undefined || templates.includes(item.template))
      return `${hook} does not load: ${messageOf(error)}`;
    return `${hook} does not load: there is no template named "${item.template}".${suggest(item.template, templates)}`;
  });
}

/** The problem to report if entries are written while there is no kit for them to run. */
export function missingKit({ kitDir }: Context): string[] {
  return isKit(kitDir)
    ? []
    : ["@kit/cli, which runs the hooks, is not installed here. Until it is, guards hold their calls."];
}
