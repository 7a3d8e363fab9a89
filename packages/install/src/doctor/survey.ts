import { realpathSync } from "node:fs";
import { findInstalled, findProjectDir, type Group, type Installed, type LoaderOptions } from "@kit/runtime/host";
import type { Options } from "../job.ts";
import { findPackage } from "../links.ts";
import { realmOf } from "../realm.ts";

/** What the operations that only look take. They cover every scope. */
export type InspectOptions = Pick<Options, "cwd" | "kitDir" | "loader">;

/** All that is installed for a folder. */
export interface Survey {
  cwd: string;
  projectDir: string;
  groups: Group[];
  /** Disabled ones too. */
  installed: Installed[];
  loader: LoaderOptions;
}

export function surveyOf(options: InspectOptions): Survey {
  const cwd = realpathSync(options.cwd ?? process.cwd());
  const projectDir = findProjectDir(cwd);
  const groups = findInstalled("all", projectDir);
  const kitDir = [projectDir, realmOf("project", projectDir).dir, realmOf("user", projectDir).dir].reduce(
    (found, folder) => found ?? findPackage("@kit/cli", folder),
    options.kitDir ?? options.loader?.kitDir,
  );
  const loader = { ...options.loader, kitDir: kitDir && realpathSync(kitDir) };
  return { cwd, projectDir, groups, installed: groups.flatMap((group) => group.installed), loader };
}

export function isEnabled({ entry }: Installed): boolean {
  return entry.enabled !== false;
}
