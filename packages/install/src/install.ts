import { lstatSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type Change, fileChange } from "@kit/clients/settings";
import { clientsOf, type ScopedConfig } from "@kit/host";
import { KitError } from "@kit/shared";
import type { ClientName, HookEntry, KitConfig } from "@kit/types/config";
import { addHook } from "./add-hook.ts";
import { namedClients, unusedClientNotes } from "./apps/clients.ts";
import { type Candidate, copyPath, inspectNew, itemsOf, storedFile, storedPath } from "./candidate.ts";
import { ensureConfig } from "./configs.ts";
import { type Context, contextOf, loadAll, missingKit, type Options, type Report, reportOf } from "./context.ts";
import { fromGit, type RepositoryPreview } from "./git/from-git.ts";
import { type GitSource, parseGitSource } from "./git/url.ts";
import { unlinkedNotes } from "./links.ts";
import { reconcile } from "./reconcile.ts";
import { templatePath, templatesFor } from "./templates.ts";

export interface InstallOptions extends Options {
  /** The events of plain functions (default: the one that the folder is named after), or some of a definition's. */
  on?: string[];
  /** The clients to install for, in place of those that the hooks name. */
  clients?: ClientName[];
  /** A name for the one hook being installed. Default: the name that it gives itself, or its file's. */
  name?: string;
  /** What the hooks get as `context.options`, in place of any that they had. */
  options?: Record<string, unknown>;
  /** Copy templates into the hooks' folder, and install the copies. */
  copy?: boolean;
  /** Asked about each git repository before anything is written. Without it, only a dry run accepts one. */
  confirm?: (preview: RepositoryPreview) => boolean | Promise<boolean>;
}

type Source = { path: string } | GitSource | { template: string; bundle?: string };

/**
 * Installs hook files (with a slash or an extension), templates (a bare word), bundles (`bundle:<name>`) and git URLs.
 * If one of them does not load, nothing is changed.
 */
export async function install(words: readonly string[], options: InstallOptions = {}): Promise<Report> {
  const context = contextOf(options);
  const cwd = resolve(options.cwd ?? "");
  const sources = words.flatMap((word): Source[] => {
    const repository = parseGitSource(word);
    if (repository) return [repository];
    return /[/.]/.test(word) ? [{ path: resolve(cwd, word) }] : templatesFor(word, context.kitDir, cwd);
  });
  if (options.name && sources.length > 1)
    throw new KitError("usage", "--name is for one hook. Install them one at a time.");
  if (options.options && sources.length > 1 && sources.some((source) => "bundle" in source))
    throw new KitError(
      "usage",
      "A bundle's templates each have options of their own. Install it, and then run: kit install <template> --options …",
    );
  if (options.copy && !sources.every((source) => "template" in source))
    throw new KitError("usage", "--copy is for templates and bundles. Leave it out.");

  const notes: string[] = [];
  const added: Candidate[] = [];
  for (const source of sources) {
    if ("path" in source) {
      added.push(await fromFile(source.path, context, options));
      notes.push(...unlinkedNotes(source.path, context.setup));
    } else if ("url" in source) added.push(await fromRepository(source, context, options));
    else {
      const own = source.bundle && itemsOf(context).find(({ name, file }) => file && name === source.template);
      if (own) notes.push(`"${own.name}" stays as you have it, in ${own.file}.`);
      else added.push(await fromTemplate(source, context, options));
    }
  }
  return installCandidates(added, context, { notes });
}

interface Extras {
  notes?: string[];
  /** Entries of the context's scope that are replaced or removed, and so are not loaded. */
  leaving?: (item: HookEntry) => boolean;
  /** Edits the scope's config before and after it calls `add`. */
  around?: (config: KitConfig, configs: readonly ScopedConfig[], add: () => void) => void;
}

/** Adds hooks that have loaded to the context's scope, all of them or none. */
export async function installCandidates(
  added: readonly Candidate[],
  context: Context,
  { notes = [], leaving = () => false, around = (_config, _configs, add) => add() }: Extras = {},
): Promise<Report> {
  const hooks = [...new Set(added.map(({ installed }) => installed.item.name))];
  const others = await loadAll(context, [
    ...hooks,
    ...itemsOf(context)
      .filter(leaving)
      .map(({ name }) => name),
  ]);
  const problems: string[] = [];
  let widened = false;

  const changes = await reconcile({
    ...context,
    loaded: [...others, ...added],
    mustFit: hooks,
    askClients: true,
    onIncompatible: (message) => widened && problems.push(message),
    edit(configs) {
      const used = clientsOf(configs);
      const wanted = configs.some(({ scope }) => scope === context.scope) ? [] : namedClients(added);
      const config = ensureConfig(configs, context.scope, context.setup);
      // A scope with no config yet is set up for the clients that its first apps name.
      widened = wanted.some((client) => !used.includes(client));
      if (widened || (wanted.length > 0 && context.scope !== "local"))
        config.clients = [...new Set([...used, ...wanted])];
      around(config, configs, () => {
        for (const { installed, copyOf } of added) addHook(config, installed, context.kitDir, copyOf);
      });
      notes.push(...unusedClientNotes(added, configs));
      return added.flatMap((candidate) => candidate.files?.(notes) ?? []);
    },
  });
  return reportOf(context, others, { changes, hooks, notes, problems: [...missingKit(context), ...problems] });
}

/** What the command line says about an item, or else what it had. */
function settingsOf(given: InstallOptions, earlier: HookEntry | undefined): HookEntry {
  return {
    name: given.name ?? earlier?.name ?? "",
    on: given.on ?? earlier?.on,
    clients: given.clients ?? earlier?.clients,
    options: given.options ?? earlier?.options,
  };
}

function fromFile(path: string, context: Context, options: InstallOptions): Promise<Candidate> {
  const file = storedFile(path, context);
  const earlier = itemsOf(context).find((one) => one.file === file);
  return inspectNew({ ...settingsOf(options, earlier), file }, path, context);
}

async function fromRepository(source: GitSource, context: Context, options: InstallOptions): Promise<Candidate> {
  const earlier = itemsOf(context).find(({ git, name }) => git?.url === source.url && name === (options.name ?? name));
  const candidate = await fromGit(source, settingsOf(options, earlier), context);
  if (!((await options.confirm?.(candidate.preview)) ?? context.dryRun))
    throw new KitError("usage", `${source.url} was not installed: it needs a yes.`);
  return candidate;
}

async function fromTemplate(
  { template, bundle }: { template: string; bundle?: string },
  context: Context,
  options: InstallOptions,
): Promise<Candidate> {
  const name = options.name ?? template;
  const earlier = itemsOf(context).find((one) => one.name === name && one.template === template);
  const item: HookEntry = { ...settingsOf(options, earlier), name, template, bundle };
  const loaded = await inspectNew(item, `The template ${template}`, context);
  if (!options.copy) return loaded;

  const path = copyPath(name, ".ts", context);
  const copy = { ...item, template: undefined, file: storedPath(path, context), bundle: bundle ?? earlier?.bundle };
  const files = (): Change[] => {
    if (lstatSync(path, { throwIfNoEntry: false }))
      throw new KitError("usage", `${path} already exists. Install that file, move it away, or pass --name <another>.`);
    return fileChange(path, readFileSync(templatePath(context.kitDir, template), "utf8"));
  };
  return { ...loaded, installed: { ...loaded.installed, item: copy }, copyOf: template, files };
}
