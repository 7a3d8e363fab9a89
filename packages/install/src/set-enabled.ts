import { inspectInstalled, installedIn, readConfig } from "@kit/host";
import { configPath } from "@kit/shared";
import { readConfigs } from "./configs.ts";
import { contextOf, type Options, type Report } from "./context.ts";
import { isSafeToLoad } from "./fresh-clone.ts";
import { problemsOf } from "./load-hooks.ts";
import { switchHooks } from "./operations/enable.ts";
import type { Operation } from "./operations/operation.ts";
import { reconcile } from "./reconcile.ts";
import { bundlesOf } from "./templates.ts";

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
  const { setup, scope, projectDir } = context;
  const before = readConfigs(setup);
  const usersItems = scope === "user" ? [] : (readConfig(configPath("user", projectDir))?.hooks ?? []);
  const bundles = bundlesOf(context.kitDir);
  const operation: Operation = (configs) => switchHooks(configs, context, { words, enabled, bundles, usersItems });
  // Switching a hook off must work when it hangs or crashes, so nothing is loaded.
  if (!enabled) return reconcile(context, operation);

  // A hook that was off may have been edited since it last loaded.
  const { hooks } = operation(before);
  const visible = before.filter((one) => scope === "local" || one.scope === scope);
  const named = installedIn(visible, projectDir).filter(
    (one) => hooks?.includes(one.item.name) && (!context.dryRun || isSafeToLoad(one)),
  );
  const loaded = await inspectInstalled(named, context.loader);
  return reconcile(context, operation, { loaded, askClients: true, problems: problemsOf(loaded, context) });
}
