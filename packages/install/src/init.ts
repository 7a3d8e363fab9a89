import { DEFAULT_CLIENT } from "@kit/clients";
import { chooseClients, readJsonObject, SETTINGS } from "@kit/clients/settings";
import { clientsOf, type ScopedConfig } from "@kit/host";
import type { ClientName } from "@kit/types/config";
import { addHook } from "./add-hook.ts";
import { builtInsFor } from "./built-ins.ts";
import { ensureConfig, readConfigs } from "./configs.ts";
import { contextOf, loadAll, missingKit, type Options, type Report, reportOf } from "./context.ts";
import { reconcile } from "./reconcile.ts";
import { backupChange } from "./settings.ts";
import { tsconfigChange } from "./support-files.ts";

export interface InitOptions extends Options {
  /** The clients that the scope is for from now on. Default: as before, or else Claude Code. */
  clients?: ClientName[];
}

/** Sets a scope up for hooks. A new project gets the built-in hooks. Repeating it changes nothing. */
export async function init(options: InitOptions = {}): Promise<Report> {
  const context = contextOf(options);
  const { setup, scope } = context;
  const clients = chooseClients(options.clients);
  const loaded = await loadAll(context);
  const notes: string[] = [];
  // Only then, so that a built-in hook stays uninstalled.
  const createsProject = (configs: ScopedConfig[]): boolean =>
    scope === "project" && !configs.some((one) => one.scope === scope);
  const builtIns = createsProject(readConfigs(setup))
    ? await builtInsFor(clients ?? [DEFAULT_CLIENT.name], context)
    : [];
  const hooks = builtIns.map(({ installed }) => installed.item.name);
  notes.push(...hooks.map((name) => `The built-in hook ${name} is installed. To remove it: kit uninstall ${name}`));

  const changes = await reconcile({
    ...context,
    loaded: [...loaded, ...builtIns],
    askClients: true,
    mustFit: clients && "all",
    edit(configs) {
      const added = createsProject(configs) ? builtIns : [];
      const config = ensureConfig(configs, scope, setup);
      for (const { installed } of added) addHook(config, installed, context.kitDir);
      config.clients = clients ?? config.clients ?? (scope === "local" ? undefined : [DEFAULT_CLIENT.name]);
      const used = SETTINGS.filter(({ client }) => clientsOf(configs).includes(client.name));
      const backups = used.flatMap((settings) =>
        [...new Set(setup.scopes.map((one) => settings.path(one, setup.projectDir)))].flatMap((path) => {
          const events = settings.handlersIn(readJsonObject(path)).flatMap(({ ours, event }) => (ours ? [] : event));
          if (events.length > 0) {
            notes.push(
              `${path} already has hooks on ${[...new Set(events)].join(", ")}. They stay as they are, and run beside kit's.`,
            );
          }
          return backupChange(settings, path);
        }),
      );
      return [...backups, ...tsconfigChange(setup)];
    },
  });
  return reportOf(context, loaded, { changes, hooks, notes, problems: missingKit(context) });
}
