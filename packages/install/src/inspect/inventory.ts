import { realpathSync } from "node:fs";
import { findInstalled, type Group, type Installed } from "@kit/host";
import type { LoaderOptions } from "@kit/runtime/engine";
import { findJudgingProjectDir, userDir } from "@kit/shared";
import { findKit, loaderOf } from "../find-kit.ts";
import type { Options } from "../context.ts";
import { setupOf } from "../setup.ts";
import { wasSetUpHere } from "../stamp.ts";

/** What the operations that only look take. They cover every scope. */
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
  const cwd = realpathSync(options.cwd ?? process.cwd());
  const projectDir = findJudgingProjectDir(cwd);
  const groups = findInstalled("all", projectDir);
  const { dir } = setupOf("project", projectDir);
  // A kit in a fresh clone's node_modules may have come with it.
  const own = wasSetUpHere(dir) ? [projectDir, dir] : [];
  const found = options.kitDir ?? options.loader?.kitDir ?? findKit([...own, userDir()]);
  const kitDir = found && realpathSync(found);
  const loader = { ...(options.loader ?? (kitDir ? loaderOf(kitDir) : {})), kitDir };
  return { cwd, projectDir, groups, installed: groups.flatMap((group) => group.installed), loader };
}

export function isEnabled({ item }: Installed): boolean {
  return item.enabled !== false;
}
