import type { Client, Hook, Payload } from "@kit/runtime/engine";
import {
  clientsOf,
  findInstalled,
  type Group,
  type HookSource,
  type Installed,
  type LoaderOptions,
  loadInstalled,
  type Reach,
  unloadedHook,
} from "@kit/runtime/host";
import { keepInStep } from "./keep-in-step.ts";

export function installedSource(reach: Reach, projectDir: string, loader: LoaderOptions): HookSource {
  return {
    name: reach,
    declared: () =>
      findInstalled(reach, projectDir).flatMap((group) =>
        enabledIn(group).flatMap(({ entry }) => entry.declares ?? []),
      ),
    async load(event, client) {
      // An entry can outlast its client's place in the config, since removing it would shift someone else's.
      const isFor = ({ configs }: Group): boolean => reach === "all" || clientsOf(configs).includes(client.name);
      const groups = await Promise.all(
        findInstalled(reach, projectDir)
          .slice(reach === "project" && client.addsUpEntries ? -1 : 0)
          .filter((group) => group.errors.length > 0 || isFor(group))
          .map((group) => loadGroup(group, client, event, loader)),
      );
      return { hooks: groups.flatMap((group) => group.hooks), notices: groups.flatMap((group) => group.notices) };
    },
  };
}

function enabledIn(group: Group): Installed[] {
  return group.installed.filter(({ entry }) => entry.enabled !== false);
}

async function loadGroup(
  group: Group,
  client: Client,
  event: Payload,
  loader: LoaderOptions,
): Promise<{ hooks: Hook[]; notices: string[] }> {
  const loaded = await Promise.all(
    enabledIn(group).map((installed) => loadInstalled(installed, loader, { client, event })),
  );
  const unreadable = group.errors.map((error) =>
    unloadedHook({ name: "kit.json", on: [event.hook_event_name] }, error),
  );
  const notices = group.errors.length > 0 ? [] : await keepInStep(group.scope, group.projectDir, loaded, event);
  return { hooks: [...unreadable, ...loaded.flatMap((one) => one.hooks)], notices };
}
