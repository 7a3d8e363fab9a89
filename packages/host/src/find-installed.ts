import { configPath, enclosingProjects, KitError, localConfigPath } from "@kit/shared";
import type { Scope } from "@kit/types/config";
import { readConfig, refuseIgnoredSettings, type ScopedConfig } from "./config.ts";
import { type Installed, installedIn } from "./installed.ts";

/** Which scopes a process answers for. A client's entries ask for one each; commands ask for all. */
export type ScopeFilter = "user" | "project" | "all";

/** The user's hooks, or one project's together with its local ones. */
export interface Group {
  scope: "user" | "project";
  projectDir: string;
  configs: ScopedConfig[];
  /** Disabled ones too. */
  installed: Installed[];
  /** Why a config could not be read. */
  errors: unknown[];
}

/** What is installed for a folder, in install order: the user's hooks, then each enclosing project's from the outside in. */
export function findInstalled(filter: ScopeFilter, projectDir: string): Group[] {
  // In a monorepo the entries of nested projects are the same text, which the client runs once for them all.
  const projects = filter === "user" ? [] : enclosingProjects(projectDir).toReversed();
  if (filter === "project" && projects.length === 0) projects.push(projectDir);
  return [
    ...(filter === "project" ? [] : [readGroup("user", projectDir, filter === "user")]),
    ...projects.map((folder) => readGroup("project", folder, true)),
  ];
}

function readGroup(scope: Group["scope"], projectDir: string, expected: boolean): Group {
  const errors: unknown[] = [];
  const scopes: Scope[] = scope === "user" ? ["user"] : ["project", "local"];
  const configs: ScopedConfig[] = [];
  for (const one of scopes) {
    const path = one === "local" ? localConfigPath(projectDir) : configPath(one, projectDir);
    try {
      const config = readConfig(path);
      if (!config) continue;
      // Keep the config even if one of its settings is refused, so that its hooks can still deny.
      configs.push({ scope: one, path, config });
      refuseIgnoredSettings({ scope: one, path, config });
    } catch (error) {
      errors.push(error);
    }
  }
  if (expected && configs.length + errors.length === 0) {
    const cure = `Restore it, or run: kit uninstall --all${scope === "user" ? " --scope user" : ""}`;
    const file = configPath(scope, projectDir);
    errors.push(new KitError("config", `${file} is missing. ${cure}`, { file }));
  }
  return { scope, projectDir, configs, installed: installedIn(configs, projectDir), errors };
}
