import { existsSync } from "node:fs";
import { realPath } from "@kit/effects/checkout";
import { hasSource, type Installed, sourceOf } from "@kit/host";
import { KitError } from "@kit/shared";
import type { HookEntry, KitConfig } from "@kit/types/config";

/** Installing a hook again keeps its place and its options. `copyOf` is the template that its file was copied from. */
export function addHook(config: KitConfig, installed: Installed, kitDir: string, copyOf?: string): void {
  const { item, configPath: path } = installed;
  const namesake = config.hooks.find((other) => other.name === item.name);
  // One file may be given by a link, and have been installed by its real path.
  const realFile = (one: HookEntry | undefined): string | undefined =>
    one?.file && realPath(sourceOf({ ...installed, item: one }, kitDir));
  const sameSource =
    namesake?.template === undefined
      ? realFile(namesake) === realFile(item) && (!item.git || !namesake?.git || namesake.git.url === item.git.url)
      : namesake.template === (copyOf ?? item.template);
  // A namesake whose file is gone is this hook, moved.
  if (
    namesake &&
    hasSource(namesake) &&
    !sameSource &&
    existsSync(sourceOf({ ...installed, item: namesake }, kitDir))
  ) {
    const source = namesake.git?.url ?? namesake.file ?? `the template ${namesake.template}`;
    throw new KitError(
      "usage",
      `${path} already has a hook named "${item.name}" (${source}). Pass --name <another>, or first run: kit uninstall ${item.name}`,
    );
  }
  const replaced = config.hooks.filter((other) => other === namesake || (item.file && other.file === item.file));
  const [earlier] = replaced;
  const index = earlier ? config.hooks.indexOf(earlier) : config.hooks.length;
  config.hooks = config.hooks.filter((other) => !replaced.includes(other));
  const { name, file, template, git = earlier?.file === file ? earlier?.git : undefined, on, clients } = item;
  const bundle = bundleOf(item, earlier, config.hooks);
  const collection = item.collection ?? earlier?.collection;
  const options = item.options ?? earlier?.options;
  config.hooks.splice(index, 0, { name, file, template, bundle, collection, git, on, clients, options });
}

/**
 * A hook that was ever installed by its own name belongs to no bundle. One that two bundles share goes to the newer,
 * unless it is the last sign that the older is installed.
 */
function bundleOf(item: HookEntry, earlier: HookEntry | undefined, others: readonly HookEntry[]): string | undefined {
  if (!earlier || !hasSource(earlier) || !item.bundle) return item.bundle;
  return earlier.bundle && others.some((other) => other.bundle === earlier.bundle) ? item.bundle : earlier.bundle;
}
