import { KitError } from "@kit/runtime/engine";
import type { Loaded } from "@kit/runtime/host";
import { readConfigs } from "./configs.ts";
import { jobOf, loadAll, type Options, type Report, reportOf } from "./job.ts";
import { reconcile } from "./reconcile.ts";

export interface SyncOptions extends Options {
  /** Hook files that the caller has loaded already. None is then loaded again. */
  loaded?: readonly Loaded[];
}

/** Brings the clients' settings into step with the config, and the config with the hook files. */
export async function sync(options: SyncOptions = {}): Promise<Report> {
  const job = jobOf(options);
  if (readConfigs(job.realm).length === 0) {
    const [where, flag] =
      job.scope === "user" ? ["for this user", " --scope user"] : [`in ${job.realm.projectDir}`, ""];
    throw new KitError("usage", `kit is not set up ${where}. Run: kit init${flag}`);
  }
  const loaded = options.loaded ?? (await loadAll(job));
  return reportOf(job, loaded, { changes: await reconcile({ ...job, loaded }) });
}
