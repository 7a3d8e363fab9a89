import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Change } from "@kit/clients/settings";
import { hasSource, inspectInstalled, installedIn, type Loaded } from "@kit/host";
import type { LoaderOptions } from "@kit/runtime/engine";
import { findProjectDir, isUsersOwn, KitError, messageOf, suggest, userDir } from "@kit/shared";
import type { Scope } from "@kit/types/config";
import { readConfigs } from "./configs.ts";
import { findKit, isKit, loaderOf, ownDir } from "./find-kit.ts";
import { isSafeToLoad } from "./fresh-clone.ts";
import { type Setup, setupOf } from "./setup.ts";
import { wasSetUpHere } from "./stamp.ts";
import { templateNames } from "./templates.ts";

/** What every operation takes. */
export interface Options {
  /** A folder in the project. Default: the working directory. */
  cwd?: string;
  /** Default: `project`. */
  scope?: Scope;
  /** Report the changes without making them. */
  dryRun?: boolean;
  /** The folder of `@kit/cli`, which the entries run. Default: the project's, an app's own, the one that this package came with, or a global one. */
  kitDir?: string;
  loader?: LoaderOptions;
}

/** What an operation did, or with `dryRun` would do. */
export interface Report {
  projectDir: string;
  scope: Scope;
  /** The hooks that it was about. */
  hooks: string[];
  changes: Change[];
  /** Things that the user should know. */
  notes: string[];
  /** Installed hooks that do not work as they are. */
  problems: string[];
}

/** An operation's options, with the defaults settled. */
export interface Context {
  scope: Scope;
  setup: Setup;
  kitDir: string;
  dryRun?: boolean;
  loader: LoaderOptions;
}

/** `near` are further folders from which kit may be found. */
export function contextOf(
  { cwd = process.cwd(), scope = "project", dryRun, kitDir, loader }: Options,
  near: readonly string[] = [],
): Context {
  if (process.platform === "win32")
    throw new KitError("usage", "kit does not run on native Windows yet. Use it inside WSL.");
  const projectDir = findProjectDir(realpathSync(cwd));
  if (scope !== "user" && isUsersOwn(projectDir)) {
    throw new KitError(
      "usage",
      `${projectDir} is your home folder, not a project. Go to a project, or pass --scope user.`,
    );
  }
  const setup = setupOf(scope, projectDir);
  // A kit in a fresh clone's node_modules may have come with it.
  const own = dryRun && !wasSetUpHere(join(projectDir, ".claude")) ? [userDir()] : [projectDir, setup.dir];
  // Entries find kit when they run, so they can be written before it is there.
  const realKitDir = realpathSync(kitDir ?? findKit([...own, ...near]) ?? ownDir);
  return {
    scope,
    setup,
    kitDir: realKitDir,
    dryRun,
    loader: { ...(loader ?? loaderOf(realKitDir)), kitDir: realKitDir },
  };
}

/** Loads the setup's enabled hooks, except those named in the context's scope. A dry run loads none of a fresh clone's. */
export function loadAll({ setup, loader, scope, dryRun }: Context, except: readonly string[] = []): Promise<Loaded[]> {
  const installed = installedIn(readConfigs(setup), setup.projectDir).filter(
    (one) =>
      one.item.enabled !== false &&
      hasSource(one.item) &&
      !(one.scope === scope && except.includes(one.item.name)) &&
      (!dryRun || isSafeToLoad(one)),
  );
  return inspectInstalled(installed, loader);
}

/** For an operation that leaves entries behind. */
export function missingKit({ kitDir }: Context): string[] {
  return isKit(kitDir)
    ? []
    : ["@kit/cli, which runs the hooks, is not installed here. Until it is, guards hold their calls."];
}

export function reportOf(
  context: Context,
  loaded: readonly Loaded[],
  parts: Pick<Report, "changes"> & Partial<Report>,
): Report {
  const problems = loaded.flatMap((one) => problemOf(one, context) ?? []);
  const notes = [...(parts.notes ?? []), ...parts.changes.flatMap((change) => change.note ?? [])];
  return {
    projectDir: context.setup.projectDir,
    scope: context.scope,
    hooks: [],
    ...parts,
    notes,
    problems: [...problems, ...(parts.problems ?? [])],
  };
}

function problemOf({ installed: { item, configPath }, specs, error }: Loaded, { kitDir }: Context): string | undefined {
  const hook = `The hook "${item.name}"`;
  if (specs) {
    if (specs.length === 0)
      return `${hook} runs on no client: its "clients" in ${configPath} has none of its own. Correct or remove that.`;
    const cure = `its "on" in ${configPath} has none of those that it declares. Correct or remove that.`;
    return specs.some((spec) => spec.on.length > 0) ? undefined : `${hook} runs on no event: ${cure}`;
  }
  const templates = templateNames(kitDir);
  if (item.template === undefined || templates.includes(item.template))
    return `${hook} does not load: ${messageOf(error)}`;
  return `${hook} does not load: there is no template named "${item.template}".${suggest(item.template, templates)}`;
}
