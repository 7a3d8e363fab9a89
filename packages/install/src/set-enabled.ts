import { hasSource, inspectInstalled, installedIn, readConfig, type ScopedConfig } from "@kit/host";
import { configPath, KitError } from "@kit/shared";
import type { HookEntry } from "@kit/types/config";
import { ensureConfig, readConfigs } from "./configs.ts";
import { isSafeToLoad } from "./fresh-clone.ts";
import { type Context, contextOf, type Options, type Report, reportOf } from "./context.ts";
import { itemsNamed, notInstalled } from "./names.ts";
import { reconcile } from "./reconcile.ts";

/** Switches hooks off, by name or as `bundle:<name>`. The default scope is `local`: no committed file changes. */
export function disable(names: readonly string[], options: Options = {}): Promise<Report> {
  return setEnabled(names, false, options);
}

/** The reverse of {@link disable}. */
export function enable(names: readonly string[], options: Options = {}): Promise<Report> {
  return setEnabled(names, true, options);
}

async function setEnabled(words: readonly string[], enabled: boolean, options: Options): Promise<Report> {
  const context = contextOf({ ...options, scope: options.scope ?? "local" });
  const { setup, scope } = context;
  const visible = readConfigs(setup).filter((one) => scope === "local" || one.scope === scope);
  const installed = installedIn(visible, setup.projectDir);
  const items = installed.map(({ item }) => item);
  const notes: string[] = [];
  const named = words.flatMap((word) => {
    const found = itemsNamed(word, items, context.kitDir);
    if (isUsersHook(word, context)) {
      const why = `"${word}" is installed for you in every project, and a project cannot switch that one off or on.`;
      const text = `${why} Run: kit ${enabled ? "enable" : "disable"} ${word} --scope user`;
      if (found.length === 0) throw new KitError("usage", text);
      notes.push(text);
    }
    if (found.length === 0) throw notInstalled(word, items, context);
    return found.map((item) => item.name);
  });
  const hooks = [...new Set(named)];

  // Switching a hook off must work when it hangs or crashes. One that was off may have been edited since it last loaded.
  const waking = installed.filter(
    (one) => enabled && hooks.includes(one.item.name) && (!context.dryRun || isSafeToLoad(one)),
  );
  const loaded = await inspectInstalled(waking, context.loader);
  const changes = await reconcile({
    ...context,
    loaded,
    askClients: enabled,
    edit(configs) {
      for (const name of hooks) switchItem(configs, name, enabled, context);
      for (const { item } of installedIn(configs, setup.projectDir)) {
        if (hooks.includes(item.name) && (item.enabled ?? true) !== enabled)
          notes.push(`kit.local.json keeps "${item.name}" ${enabled ? "off" : "on"} in this checkout.`);
      }
    },
  });
  return reportOf(context, loaded, { changes, hooks, notes });
}

function isUsersHook(word: string, { scope, setup, kitDir }: Context): boolean {
  const items = scope === "user" ? [] : (readConfig(configPath("user", setup.projectDir))?.hooks ?? []);
  return itemsNamed(word, items, kitDir).length > 0;
}

/** An item says `enabled` only where that differs from what it would be otherwise. */
function switchItem(configs: ScopedConfig[], name: string, enabled: boolean, { scope, setup }: Context): void {
  const find = (where: string): HookEntry | undefined =>
    configs.find((one) => one.scope === where)?.config.hooks.find((item) => item.name === name);
  const own = find(scope);
  const inherited = own && hasSource(own) ? true : (find("project")?.enabled ?? true);
  if (!own && enabled === inherited) return;

  const config = ensureConfig(configs, scope, setup);
  if (!own) config.hooks.push({ name, enabled });
  else if (enabled !== inherited) own.enabled = enabled;
  else {
    delete own.enabled;
    if (Object.keys(own).length === 1) config.hooks = config.hooks.filter((item) => item !== own);
  }
}
