import { lstatSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileChange } from "@kit/clients/settings";
import { templatePath } from "@kit/host";
import { KitError } from "@kit/shared";
import type { ClientName, HookEntry } from "@kit/types/config";
import {
  type Candidate,
  copyPath,
  fitMember,
  inspectNew,
  installCandidates,
  itemsOf,
  storedFile,
  storedPath,
  unservedNotes,
} from "./candidate.ts";
import type { Planned } from "./changes.ts";
import { type Context, contextOf, type Options, type Report } from "./context.ts";
import { storedPackage } from "./stored-package.ts";
import { fromGit, type RepositoryPreview } from "./git/from-git.ts";
import { type GitSource, parseGitSource } from "./git/url.ts";
import { editorNotes } from "./kit-packages.ts";
import { fromScript, isScript } from "./scripts.ts";
import { templatesFor } from "./templates.ts";

export interface InstallOptions extends Options {
  /** The events of plain functions (default: the one that the folder is named after), or some of a definition's. */
  on?: string[];
  /** The tools to run a script for: names joined by `,` or `|`, or a regular expression. */
  tools?: string;
  /** The clients to install for, in place of those that the hooks name. */
  clients?: ClientName[];
  /** A name for the one hook being installed. Default: the name that it gives itself, or its file's. */
  name?: string;
  /** What the hooks get as `context.options`, in place of any that they had. */
  options?: Record<string, unknown>;
  /** Copy templates into the hooks' folder, and install the copies. */
  copy?: boolean;
  /** Asked about each git repository before any of it is written or run. Without it, only a dry run accepts one. */
  confirm?: (preview: RepositoryPreview) => boolean | Promise<boolean>;
}

type Source = { path: string } | { dependency: string } | GitSource | { template: string; bundle?: string };

/**
 * Installs hook files (with a slash or an extension), templates (a bare word), bundles (`bundle:<name>`), packages
 * (`npm:<package>`) and git URLs. If one of them does not load, nothing is changed.
 */
export async function install(words: readonly string[], options: InstallOptions = {}): Promise<Report> {
  const context = contextOf(options);
  const cwd = resolve(options.cwd ?? "");
  const sources = words.flatMap((word): Source[] => {
    if (word.startsWith("npm:")) return [{ dependency: word }];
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

  if (options.tools && !sources.every((source) => "path" in source && isScript(source.path)))
    throw new KitError("usage", "--tools is for a script. Any other hook names its own tools.");

  const notes: string[] = [];
  const added: Candidate[] = [];
  for (const source of sources) {
    if ("path" in source) {
      const found = await fromFile(source.path, context, options);
      added.push(found);
      notes.push(...editorNotes(source.path, context.setup), ...unservedNotes(found, context));
    } else if ("dependency" in source) added.push(await fromPackage(source.dependency, cwd, context, options));
    else if ("url" in source) added.push(await fromRepository(source, context, options));
    else {
      const own = source.bundle && itemsOf(context).find(({ name, file }) => file && name === source.template);
      const found = own
        ? `"${own.name}" stays as you have it, in ${own.file}.`
        : await fromTemplate(source, context, options);
      if (typeof found === "string") notes.push(found);
      else added.push(found);
    }
  }
  return installCandidates(added, context, notes);
}

/** An item's settings: those given now, or else those that it had. */
function settingsOf(given: InstallOptions, earlier: HookEntry | undefined): HookEntry {
  return {
    name: given.name ?? earlier?.name ?? "",
    on: given.on ?? earlier?.on,
    clients: given.clients ?? earlier?.clients,
    options: given.options ?? earlier?.options,
  };
}

async function fromFile(path: string, context: Context, options: InstallOptions): Promise<Candidate> {
  const file = storedFile(path, context);
  if (isScript(path)) return fromScript(path, file, options, context);
  const earlier = itemsOf(context).find((one) => one.file === file);
  return inspectNew({ ...settingsOf(options, earlier), file }, path, context);
}

async function fromPackage(word: string, cwd: string, context: Context, options: InstallOptions): Promise<Candidate> {
  const { file, notes } = storedPackage(word, cwd, context);
  const earlier = itemsOf(context).find((one) => one.file === file);
  return { ...(await inspectNew({ ...settingsOf(options, earlier), file }, word, context)), notes };
}

function fromRepository(source: GitSource, context: Context, options: InstallOptions): Promise<Candidate> {
  const earlier = itemsOf(context).find(({ git, name }) => git?.url === source.url && name === (options.name ?? name));
  return fromGit(source, settingsOf(options, earlier), context, async (preview) => options.confirm?.(preview));
}

/** Gives a note in place of a bundle's member that fits no client in use. */
async function fromTemplate(
  { template, bundle }: { template: string; bundle?: string },
  context: Context,
  options: InstallOptions,
): Promise<Candidate | string> {
  const name = options.name ?? template;
  const earlier = itemsOf(context).find((one) => one.name === name && one.template === template);
  const item: HookEntry = { ...settingsOf(options, earlier), name, template, bundle };
  const label = `The template ${template}`;
  const whole = await inspectNew(item, label, context);
  const loaded = bundle ? await fitMember(whole, label, context) : whole;
  if (typeof loaded === "string" || !options.copy) return loaded;

  const path = copyPath(name, ".ts", context);
  const copy = {
    ...loaded.item,
    template: undefined,
    file: storedPath(path, context),
    bundle: bundle ?? earlier?.bundle,
  };
  const files = (): Planned => {
    if (lstatSync(path, { throwIfNoEntry: false }))
      throw new KitError("usage", `${path} already exists. Install that file, move it away, or pass --name <another>.`);
    return { changes: fileChange(path, readFileSync(templatePath(context.kitDir, template), "utf8")) };
  };
  return { ...loaded, item: copy, copyOf: template, files };
}
