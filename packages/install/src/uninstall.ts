import { existsSync } from "node:fs";
import { readConfigs } from "./configs.ts";
import { contextOf, type Options, type Report, reportOf } from "./context.ts";
import { launcherPath } from "./launcher.ts";
import { removeHooks } from "./operations/uninstall.ts";
import { reconcile } from "./reconcile.ts";
import { isResidentOn } from "./resident.ts";
import { bundlesOf } from "./templates.ts";

/**
 * Removes hooks, by name or as `bundle:<name>`, from kit's config and the clients' settings. Their files stay. Without
 * a `scope`, it removes them from both the project and this checkout.
 */
export async function uninstall(names: readonly string[] | "all", options: Options = {}): Promise<Report> {
  const context = contextOf(options);
  const { setup } = context;
  const namesNone = names === "all" || names.length === 0;
  if (namesNone && readConfigs(setup).length === 0 && !existsSync(launcherPath(setup))) return reportOf(context);

  const removal = { words: names, only: options.scope, bundles: bundlesOf(context.kitDir) };
  // No hook is loaded: uninstalling is the way out when one hangs or crashes.
  const report = await reconcile(context, (configs) => removeHooks(configs, context, removal));
  if (names === "all" && setup.kind === "project" && isResidentOn(setup.projectDir))
    report.notes.push("Resident mode is still on. To end it too, run: kit resident off");
  return report;
}
