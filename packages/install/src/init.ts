import { DEFAULT_CLIENT } from "@kit/clients";
import { chooseClients, readJsonObject, SETTINGS } from "@kit/clients/settings";
import { clientsOf, templateNames } from "@kit/host";
import type { ClientName } from "@kit/types/config";
import { type Candidate, inspectNew } from "./candidate.ts";
import type { Planned } from "./changes.ts";
import { incompatibilitiesOf } from "./compatibility.ts";
import { readConfigs } from "./configs.ts";
import { type Context, contextOf, type Options, type Report } from "./context.ts";
import { type Found, survey } from "./import/survey.ts";
import { loadAll, missingKit, problemsOf } from "./load-hooks.ts";
import { setUp } from "./operations/init.ts";
import { configOf, type Configs, unique } from "./operations/operation.ts";
import { reconcile } from "./reconcile.ts";
import { backupChange } from "./settings.ts";
import type { Setup } from "./setup.ts";
import { tsconfigChange } from "./support-files.ts";

/** The templates that a new project starts with, if they work on its clients. */
export const BUILT_INS: readonly string[] = ["subagent-state", "mcp-types"];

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
  const isNewProject = scope === "project" && !configOf(readConfigs(setup), scope);
  const added = isNewProject ? await loadBuiltIns(clients ?? [DEFAULT_CLIENT.name], context) : [];
  const builtIns = added.map(({ item }) => item);
  const operation = (configs: Configs) => setUp(configs, context, { clients, builtIns });
  const planned = operation(readConfigs(setup)).configs;
  const found = await survey(setup, setup.scopes, planned, settingsFor(planned));
  return reconcile(context, operation, {
    loaded,
    added,
    askClients: true,
    files: (configs) => [...backups(configs, setup, found), { changes: tsconfigChange(setup) }],
    problems: [...problemsOf(loaded, context), ...missingKit(context)],
  });
}

async function loadBuiltIns(clients: readonly ClientName[], context: Context): Promise<Candidate[]> {
  const names = templateNames(context.kitDir).filter((name) => BUILT_INS.includes(name));
  const loaded = await Promise.all(
    names.map((name) => inspectNew({ name, template: name }, `The template ${name}`, context)),
  );
  return loaded.filter(({ specs }) => specs.every((spec) => incompatibilitiesOf(spec, clients).length === 0));
}

const settingsFor = (configs: Configs) => SETTINGS.filter(({ client }) => clientsOf(configs).includes(client.name));

/** Backs up each settings file that kit has not written to yet, and tells of the hooks that are in it already. */
function backups(configs: Configs, { scopes, projectDir }: Setup, found: readonly Found[]): Planned[] {
  return settingsFor(configs).flatMap((settings) =>
    unique(scopes.map((scope) => settings.path(scope, projectDir))).map((path) => {
      const others = settings.handlersIn(readJsonObject(path, settings)).filter(({ ours }) => !ours);
      const events = unique(others.map(({ event }) => event)).join(", ");
      const movable = found.find((one) => one.path === path && typeof one.outcome !== "string");
      const command = `kit import${movable?.scope === "user" ? " --scope user" : ""}`;
      const offer = movable ? ` To move them under kit, run: ${command}` : "";
      const note = `${path} already has hooks on ${events}. They stay as they are, and run beside kit's.${offer}`;
      return { changes: backupChange(settings, path), notes: events ? [note] : [] };
    }),
  );
}
