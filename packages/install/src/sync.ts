import { setTimeout as sleep } from "node:timers/promises";
import type { Loaded } from "@kit/host";
import { KitError } from "@kit/shared";
import type { Change } from "./changes.ts";
import { SETTINGS_FORMATS } from "./clients/index.ts";
import { readConfigs } from "./configs.ts";
import { type Job, jobOf, loadAll, missingKit, type Options, type Report, reportOf } from "./job.ts";
import type { Realm } from "./realm.ts";
import { reconcile } from "./reconcile.ts";

export interface SyncOptions extends Options {
  /**
   * For a caller that is answering an event: the hook files that it has loaded. None is loaded again, and if an entry
   * changes, `sync` waits until the client has noticed, or the agent's next call would pass under the old entry.
   */
  loaded?: readonly Loaded[];
}

/** Brings the clients' settings into step with the config, and the config with the hook files. */
export async function sync(options: SyncOptions = {}): Promise<Report> {
  const job = jobOf(options);
  requireSetUp(job);
  const loaded = options.loaded ?? (await loadAll(job));
  const problems = missingKit(job);
  const changes = await reconcile({
    ...job,
    loaded,
    askClients: !options.loaded,
    onMisfit: (message) => problems.push(message),
  });
  if (options.loaded && !job.dryRun) await sleep(reloadMs(job.realm, changes));
  return reportOf(job, loaded, { changes, problems });
}

function reloadMs({ scopes, projectDir }: Realm, changes: readonly Change[]): number {
  const updated = new Set(changes.filter(({ action }) => action === "update").map(({ path }) => path));
  const formats = SETTINGS_FORMATS.filter((format) =>
    scopes.some((scope) => updated.has(format.path(scope, projectDir))),
  );
  return Math.max(0, ...formats.map((format) => format.reloadMs ?? 0));
}

export function requireSetUp(job: Job): void {
  if (readConfigs(job.realm).length === 0) {
    const [where, flag] =
      job.scope === "user" ? ["for this user", " --scope user"] : [`in ${job.realm.projectDir}`, ""];
    throw new KitError("usage", `kit is not set up ${where}. Run: kit init${flag}`);
  }
}
