import { realpathSync } from "node:fs";
import { findInstalled, findKit, type Group, type Installed, loaderFor } from "@kit/host";
import type { LoaderOptions } from "@kit/runtime/engine";
import { findJudgingProjectDir, slashed, userDir } from "@kit/shared";
import type { Options } from "../context.ts";
import { setupOf } from "../setup.ts";
import { wasSetUpHere } from "../stamp.ts";

/** The options of the functions that change nothing. These cover every scope. */
export type InspectOptions = Pick<Options, "cwd" | "kitDir" | "loader">;

/** All that is installed for a folder. */
export interface Inventory {
  cwd: string;
  projectDir: string;
  groups: Group[];
  /** Disabled ones too. */
  installed: Installed[];
  loader: LoaderOptions;
}

export function inventoryOf(options: InspectOptions): Inventory {
  const cwd = slashed(realpathSync(options.cwd ?? process.cwd()));
  const projectDir = findJudgingProjectDir(cwd);
  const groups = findInstalled("all", projectDir);
  const { dir } = setupOf("project", projectDir);
  // A fresh clone may have brought its own node_modules, whose code must not be run.
  const own = wasSetUpHere(dir) ? [projectDir, dir] : [];
  const found = options.kitDir ?? options.loader?.kitDir ?? findKit([...own, userDir()]);
  const kitDir = found && realpathSync(found);
  const loader = { ...(options.loader ?? loaderFor(kitDir)), kitDir };
  return { cwd, projectDir, groups, installed: groups.flatMap((group) => group.installed), loader };
}

export function isEnabled({ item }: Installed): boolean {
  return item.enabled !== false;
}
