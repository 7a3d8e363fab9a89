import { clientsOf } from "@kit/runtime/host";
import type { ClientName } from "@kit/types/config";
import { backupChange } from "./changes.ts";
import { SETTINGS_FORMATS } from "./clients/index.ts";
import { ensureConfig } from "./configs.ts";
import { jobOf, loadAll, type Options, type Report, reportOf } from "./job.ts";
import { reconcile } from "./reconcile.ts";
import { handlersIn, readSettings } from "./settings.ts";
import { tsconfigChange } from "./support-files.ts";

export interface InitOptions extends Options {
  /** The clients that the scope is for from now on. Default: as before, or else Claude Code. */
  clients?: ClientName[];
}

/** Sets a scope up for hooks. Repeating it changes nothing. */
export async function init(options: InitOptions = {}): Promise<Report> {
  const job = jobOf(options);
  const { realm, scope } = job;
  const loaded = await loadAll(job);
  const notes: string[] = [];

  const changes = await reconcile({
    ...job,
    loaded,
    mustFit: options.clients && "all",
    edit(configs) {
      const config = ensureConfig(configs, scope, realm);
      config.clients = options.clients ?? config.clients ?? (scope === "local" ? undefined : ["claude-code"]);
      const formats = SETTINGS_FORMATS.filter((format) => clientsOf(configs).includes(format.client.name));
      const paths = new Set(formats.flatMap((format) => realm.scopes.map((one) => format.path(one, realm.projectDir))));
      const backups = [...paths].flatMap((path) => {
        const handlers = handlersIn(readSettings(path).settings);
        const events = handlers.filter((handler) => !handler.ours).map((handler) => handler.event);
        if (events.length > 0) {
          notes.push(
            `${path} already has hooks on ${[...new Set(events)].join(", ")}. They stay as they are, and run beside kit's.`,
          );
        }
        return handlers.some((handler) => handler.ours) ? [] : backupChange(path);
      });
      return [...backups, ...tsconfigChange(realm)];
    },
  });
  return reportOf(job, loaded, { changes, notes });
}
