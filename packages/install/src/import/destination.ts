import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { configPath, ignoredByGit, isWithin } from "@kit/shared";
import type { Scope } from "@kit/types/config";
import { launcherPath } from "../launcher.ts";
import type { Setup } from "../setup.ts";

/** Where a scope keeps its imported hooks. git ignores the local scope's, by their suffix. */
export function importFolder({ dir }: Setup, scope: Scope): string {
  return join(dir, "hooks", scope === "local" ? "imported.local" : "imported");
}

/** A command must reach the same people as before: no more, since it may hold a secret, and no fewer. */
export function scopeFor(path: string, scope: Scope, setup: Setup): { scope: Scope; unsafe?: string } {
  if (scope === "local") return { scope };
  const base = scope === "user" ? setup.dir : setup.projectDir;
  const isPrivate = ignoredByGit([path], base).length > 0;
  const isOutside = !isWithin(realpathSync(path), setup.projectDir);
  if (scope === "project" && (isPrivate || isOutside)) return { scope: "local" };

  const homes = [configPath(scope, setup.projectDir), join(importFolder(setup, scope), "hook.json")];
  // kit itself hides the launcher for as long as a project has only local hooks.
  const needed = scope === "project" && existsSync(homes[0] ?? "") ? [...homes, launcherPath(setup)] : homes;
  const ignored = ignoredByGit(needed, base).filter(Boolean);
  if (isPrivate && ignored.length < needed.length)
    return { scope, unsafe: "git ignores this file but not kit's, so its command could be committed" };
  if (scope === "project" && ignored.length > 0)
    return { scope, unsafe: `git ignores ${ignored[0]}, so teammates would lose this hook` };
  return { scope };
}
