import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Change } from "@kit/clients/settings";
import { findKit, loaderFor } from "@kit/host";
import type { LoaderOptions } from "@kit/runtime/engine";
import { configPath, findProjectDir, isUsersOwn, KitError, userDir } from "@kit/shared";
import type { Scope } from "@kit/types/config";
import type { Destination } from "./operations/operation.ts";
import { type Setup, setupOf } from "./setup.ts";
import { wasSetUpHere } from "./stamp.ts";

/** What every function that changes a config takes. */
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
export interface Context extends Destination {
  setup: Setup;
  kitDir: string;
  dryRun?: boolean;
  loader: LoaderOptions;
}

/** kit is looked for from the project, and then from the folders in `near`. */
export function contextOf(
  { cwd = process.cwd(), scope = "project", dryRun, kitDir, loader }: Options,
  near: readonly string[] = [],
): Context {
  const projectDir = findProjectDir(realpathSync(cwd));
  if (scope !== "user" && isUsersOwn(projectDir)) {
    throw new KitError(
      "usage",
      `${projectDir} is your home folder, not a project. Go to a project, or pass --scope user.`,
    );
  }
  const setup = setupOf(scope, projectDir);
  // A fresh clone may have brought its own node_modules, whose code a dry run must not run.
  const own = dryRun && !wasSetUpHere(join(projectDir, ".claude")) ? [userDir()] : [projectDir, setup.dir];
  // If there is no kit yet, entries can still be written: they look for it each time they run.
  const realKitDir = realpathSync(kitDir ?? findKit([...own, ...near]) ?? dirname(import.meta.dirname));
  return {
    scope,
    projectDir,
    configPath: configPath(scope, projectDir),
    setup,
    kitDir: realKitDir,
    dryRun,
    loader: { ...(loader ?? loaderFor(realKitDir)), kitDir: realKitDir },
  };
}

export function reportOf({ projectDir, scope }: Context, parts: Partial<Report> = {}): Report {
  const { hooks = [], changes = [], notes = [], problems = [] } = parts;
  return {
    projectDir,
    scope,
    hooks,
    changes,
    notes: [...notes, ...changes.flatMap(({ note }) => note ?? [])],
    problems,
  };
}
