import { setTimeout as sleep } from "node:timers/promises";
import { type Change, SETTINGS } from "@kit/clients/settings";
import type { Loaded } from "@kit/host";
import { KitError } from "@kit/shared";
import { readConfigs } from "./configs.ts";
import { type Context, contextOf, loadAll, missingKit, type Options, type Report, reportOf } from "./context.ts";
import { reconcile } from "./reconcile.ts";
import type { Setup } from "./setup.ts";

export interface SyncOptions extends Options {
  /**
   * For a caller that is answering an event: the hook files that it has loaded. None is loaded again, and if an entry
   * changes, `sync` waits until the client has noticed, or the agent's next call would pass under the old entry.
   */
  loaded?: readonly Loaded[];
}

/** Brings the clients' settings into step with the config, and the config with the hook files. */
export async function sync(options: SyncOptions = {}): Promise<Report> {
  const context = contextOf(options);
  requireSetUp(context);
  const loaded = options.loaded ?? (await loadAll(context));
  const problems = missingKit(context);
  const changes = await reconcile({
    ...context,
    loaded,
    askClients: !options.loaded,
    onIncompatible: (message) => problems.push(message),
  });
  if (options.loaded && !context.dryRun) await sleep(reloadMs(context.setup, changes));
  return reportOf(context, loaded, { changes, problems });
}

function reloadMs({ scopes, projectDir }: Setup, changes: readonly Change[]): number {
  const updated = new Set(changes.filter(({ action }) => action === "update").map(({ path }) => path));
  const affected = SETTINGS.filter((settings) => scopes.some((scope) => updated.has(settings.path(scope, projectDir))));
  return Math.max(0, ...affected.map((settings) => settings.reloadMs ?? 0));
}

export function requireSetUp(context: Context): void {
  if (readConfigs(context.setup).length === 0) {
    const [where, flag] =
      context.scope === "user" ? ["for this user", " --scope user"] : [`in ${context.setup.projectDir}`, ""];
    throw new KitError("usage", `kit is not set up ${where}. Run: kit init${flag}`);
  }
}
