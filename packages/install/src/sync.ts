import { setTimeout as sleep } from "node:timers/promises";
import { type Change, SETTINGS } from "@kit/clients/settings";
import type { Loaded } from "@kit/host";
import { KitError } from "@kit/shared";
import { readConfigs } from "./configs.ts";
import { type Context, contextOf, type Options, type Report } from "./context.ts";
import { loadAll, missingKit, problemsOf } from "./load-hooks.ts";
import { reconcile } from "./reconcile.ts";
import type { Setup } from "./setup.ts";

export interface SyncOptions extends Options {
  /**
   * For a caller that is answering an event: the hook files that it has loaded. None is loaded again, and those that
   * failed are the caller's to report. If an entry changes, `sync` waits until the client has noticed, since the agent's
   * next call would otherwise pass under the old entry.
   */
  loaded?: readonly Loaded[];
}

/** Brings the clients' settings into step with the config, and the config with the hook files. */
export async function sync(options: SyncOptions = {}): Promise<Report> {
  const context = contextOf(options);
  requireSetUp(context);
  const loaded = options.loaded ?? (await loadAll(context));
  const unreported = options.loaded?.filter(({ specs }) => specs) ?? loaded;
  const report = await reconcile(context, (configs) => ({ configs, warnOfOthers: true }), {
    loaded,
    askClients: !options.loaded,
    problems: [...problemsOf(unreported, context), ...missingKit(context)],
  });
  if (options.loaded && !context.dryRun) await sleep(reloadMs(context.setup, report.changes));
  return report;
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
