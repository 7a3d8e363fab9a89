import { existsSync, realpathSync } from "node:fs";
import { appliesTo, type Client, type Payload } from "@kit/clients";
import {
  clientsOf,
  findInstalled,
  type Group,
  type Installed,
  type Loaded,
  loadInstalled,
  type ScopeFilter,
} from "@kit/host";
import { type Hook, type HookSource, type LoaderOptions, unloadedHook, whySkipped } from "@kit/runtime/engine";
import { messageOf } from "@kit/shared";
import type { HookSpec } from "@kit/types/config";
import { keepInStep, olderNote } from "./keep-in-step.ts";
import { movedProject } from "./moved-project.ts";
import { observerFor } from "./observer.ts";

/** The installed hooks, for one event. `label` is the client that the entry was written for, which may not be the caller. */
export function installedSource(
  filter: ScopeFilter,
  projectDir: string,
  loader: LoaderOptions,
  label?: Client,
): HookSource {
  let found: Group[] | undefined;
  const installed = (): Group[] => (found ??= findInstalled(filter, projectDir));
  const source: HookSource = {
    name: filter,
    refusalHint: "kit: to let this call through one time, run `kit allow-once` in a terminal of your own.",
    declared: () => installed().flatMap((group) => enabledIn(group).flatMap(({ item }) => item.declares ?? [])),
    answerer: (event, client) => ({
      name: filter === "project" ? nameOf(projectDir) : filter,
      others: () => (filter === "all" ? [] : answerersOf(event, client, projectDir)),
    }),
    async load(event, client) {
      // A client may have left the config while its entry stays, since removing that would move someone else's.
      const isFor = ({ configs }: Group): boolean =>
        filter === "all" || [client, label ?? client].some((one) => appliesTo(clientsOf(configs), one));
      const groups = await Promise.all(
        installed()
          .slice(filter === "project" && client.addsUpEntries ? -1 : 0)
          .filter((group) => group.errors.length > 0 || isFor(group))
          .map((group) => loadGroup(group, client, event, loader)),
      );
      const moved = filter === "project" && movedProject(client, projectDir);
      const lost = moved ? [unloadedHook({ name: "kit.json", on: [event.hook_event_name] }, moved)] : [];
      return {
        hooks: [...lost, ...groups.flatMap((group) => group.hooks)],
        notices: groups.flatMap((group) => group.notices),
        observe: observerFor(
          groups.flatMap((group) => group.loaded),
          { event, client, projectDir, source },
        ),
      };
    },
  };
  return source;
}

/** The processes that the client starts with hooks for an event: the user's, and a project's under its folder. */
export function answerersOf(event: Payload, client: Client, projectDir: string): string[] {
  const applies = ({ item }: Installed): boolean =>
    item.declares?.some((spec) => !whySkipped(spec, client, event)) ?? false;
  // A client that runs another's entries for a project may not run the user's.
  const isStarted = ({ scope, configs }: Group): boolean =>
    scope === "user" ? clientsOf(configs).includes(client.name) : appliesTo(clientsOf(configs), client);
  return findInstalled("all", projectDir)
    .filter((group) => isStarted(group) && enabledIn(group).some(applies))
    .map((group) => (group.scope === "user" ? "user" : nameOf(client.addsUpEntries ? group.projectDir : projectDir)));
}

/** Two processes may know one folder by different links. */
export function nameOf(projectDir: string): string {
  return existsSync(projectDir) ? realpathSync.native(projectDir) : projectDir;
}

function enabledIn(group: Group): Installed[] {
  return group.installed.filter(({ item }) => item.enabled !== false);
}

async function loadGroup(
  group: Group,
  client: Client,
  event: Payload,
  loader: LoaderOptions,
): Promise<{ hooks: Hook[]; notices: string[]; loaded: Loaded[] }> {
  const loaded = await Promise.all(
    enabledIn(group).map((installed) => loadInstalled(installed, loader, { client, event })),
  );
  const isBroken = group.errors.length > 0 || loaded.some(({ specs }) => !specs);
  const older = isBroken && group.scope === "project" && (await olderNote(group.projectDir));
  const broken = (spec: HookSpec, error: unknown): Hook =>
    unloadedHook(spec, older ? `${messageOf(error)} ${older}` : error);
  const unreadable = group.errors.map((error) => broken({ name: "kit.json", on: [event.hook_event_name] }, error));
  const hooks = loaded.flatMap((one) => (one.specs ? one.hooks : one.hooks.map((hook) => broken(hook, one.error))));
  const notices = group.errors.length > 0 ? [] : await keepInStep(group.scope, group.projectDir, loaded, event);
  return { hooks: [...unreadable, ...hooks], notices, loaded };
}
