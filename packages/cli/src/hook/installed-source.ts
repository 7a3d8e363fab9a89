import { type Client, type Hook, KitError, type Payload } from "@kit/runtime/engine";
import {
  configPath,
  enclosingProjects,
  type HookSource,
  type Installed,
  installedIn,
  loadInstalled,
  readConfig,
  unloadedHook,
} from "@kit/runtime/host";
import type { Scope } from "@kit/types/config";
import { loader } from "../installation.ts";
import { keepInStep } from "./keep-in-step.ts";

/** Which scopes a process answers for. A client's entries ask for one each; `kit run` asks for all. */
export type Mode = "user" | "project" | "all";

interface Group {
  scope: Scope;
  projectDir: string;
  installed: Installed[];
  /** Configs that could not be read. */
  errors: unknown[];
}

export function installedSource(mode: Mode, client: Client, projectDir: string): HookSource {
  const read = (): Group[] => {
    // In a monorepo the entries of nested projects are the same text, which the client runs once for them all.
    const projects = mode === "user" ? [] : enclosingProjects(projectDir).toReversed();
    if (mode === "project" && projects.length === 0) projects.push(projectDir);
    return [
      ...(mode === "project" ? [] : [readGroup(["user"], projectDir, mode === "user")]),
      ...projects.map((folder) => readGroup(["project", "local"], folder, true)),
    ];
  };

  return {
    name: mode,
    declared: () => read().flatMap((group) => group.installed.flatMap(({ entry }) => entry.declares ?? [])),
    async load(event) {
      const groups = await Promise.all(read().map((group) => loadGroup(group, client, event)));
      return { hooks: groups.flatMap((group) => group.hooks), notices: groups.flatMap((group) => group.notices) };
    },
  };
}

function readGroup(scopes: [Scope, ...Scope[]], projectDir: string, expected: boolean): Group {
  const errors: unknown[] = [];
  const configs = scopes.flatMap((scope) => {
    const path = configPath(scope, projectDir);
    try {
      const config = readConfig(path);
      return config ? [{ scope, path, config }] : [];
    } catch (error) {
      errors.push(error);
      return [];
    }
  });
  if (expected && configs.length + errors.length === 0) {
    const cure = `Restore it, or run: kit uninstall --all${scopes[0] === "user" ? " --scope user" : ""}`;
    errors.push(new KitError("config", `${configPath(scopes[0], projectDir)} is missing. ${cure}`));
  }
  const installed = installedIn(configs, projectDir).filter(({ entry }) => entry.enabled !== false);
  return { scope: scopes[0], projectDir, installed, errors };
}

async function loadGroup(group: Group, client: Client, event: Payload): Promise<{ hooks: Hook[]; notices: string[] }> {
  const loaded = await Promise.all(
    group.installed.map((installed) => loadInstalled(installed, loader, { client, event })),
  );
  const unreadable = group.errors.map((error) =>
    unloadedHook({ name: "kit.json", on: [event.hook_event_name] }, error),
  );
  const notices = group.errors.length > 0 ? [] : await keepInStep(group.scope, group.projectDir, loaded, event);
  return { hooks: [...unreadable, ...loaded.flatMap((one) => one.hooks)], notices };
}
