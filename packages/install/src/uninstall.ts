import { existsSync } from "node:fs";
import { hasSource, type ScopedConfig } from "@kit/host";
import type { HookEntry, KitConfig } from "@kit/types/config";
import { readConfigs } from "./configs.ts";
import { contextOf, type Options, type Report, reportOf } from "./context.ts";
import { launcherPath } from "./launcher.ts";
import { itemsNamed, notInstalled } from "./names.ts";
import { reconcile } from "./reconcile.ts";
import { isResidentOn } from "./resident.ts";
import { BUNDLE_PREFIX, bundlesOf } from "./templates.ts";

/**
 * Removes hooks, by name or as `bundle:<name>`, from kit's config and the clients' settings. Their files stay. Without
 * a `scope`, it removes them from both the project and this checkout.
 */
export async function uninstall(names: readonly string[] | "all", options: Options = {}): Promise<Report> {
  const context = contextOf(options);
  const inScope = (configs: ScopedConfig[]): KitConfig[] =>
    configs.filter(({ scope }) => scope === (options.scope ?? scope)).map(({ config }) => config);
  const installed = inScope(readConfigs(context.setup)).flatMap((config) => config.hooks);
  const unknown = names === "all" ? undefined : names.find((name) => !itemsNamed(name, installed, context.kitDir)[0]);
  if (unknown !== undefined) throw notInstalled(unknown, installed, context);
  if (readConfigs(context.setup).length === 0 && !existsSync(launcherPath(context.setup)))
    return reportOf(context, [], { changes: [] });

  const removed = new Set<string>();
  const notes: string[] = [];
  // No hook is loaded: uninstalling is the way out when one hangs or crashes.
  const changes = await reconcile({
    ...context,
    loaded: [],
    edit(configs) {
      for (const config of inScope(configs)) {
        const leaving = names === "all" ? config.hooks : release(names, config.hooks, context.kitDir, notes);
        config.hooks = config.hooks.filter((item) => !leaving.includes(item));
        for (const { name } of leaving) removed.add(name);
      }
      dropOverrides(configs, removed);
    },
  });
  if (names === "all" && context.scope !== "user" && isResidentOn(context.setup.projectDir))
    notes.push("Resident mode is still on. To end it too, run: kit resident off");
  return reportOf(context, [], { changes, hooks: [...removed], notes });
}

/** A local override of a hook that has gone would apply, unseen, to the next hook of that name. */
export function dropOverrides(configs: readonly ScopedConfig[], removed: ReadonlySet<string>): void {
  const left = new Set(configs.flatMap(({ config }) => config.hooks.filter(hasSource).map((item) => item.name)));
  for (const { config } of configs)
    config.hooks = config.hooks.filter(({ name }) => left.has(name) || !removed.has(name));
}

/** The items to remove. A bundle's member that another installed bundle needs is handed over to that one. */
function release(words: readonly string[], items: HookEntry[], kitDir: string, notes: string[]): HookEntry[] {
  const staying = bundlesOf(kitDir).filter(
    ({ name }) => !words.includes(BUNDLE_PREFIX + name) && items.some((item) => item.bundle === name),
  );
  return [...new Set(words.flatMap((word) => itemsNamed(word, items, kitDir)))].filter((item) => {
    if (words.includes(item.name)) return true;
    const heir = item.bundle && staying.find(({ templates }) => templates.includes(item.name));
    if (item.bundle && !heir) return true;
    if (heir) item.bundle = heir.name;
    notes.push(`"${item.name}" stays: it was also installed ${heir ? `by ${BUNDLE_PREFIX}${heir.name}` : "alone"}.`);
    return false;
  });
}
