// A launcher is the script that an entry runs. It finds kit and starts it, or else answers in its place.
import { join } from "node:path";
import { SPARE_LAUNCHER } from "@kit/clients/settings";
import { nodeLauncher } from "./launcher/node.ts";
import { powerShellLauncher } from "./launcher/powershell.ts";
import type { LauncherKind } from "./launcher/replies.ts";
import { shLauncher } from "./launcher/sh.ts";
import type { Setup } from "./setup.ts";

export function launcherPath(setup: Setup): string {
  return join(setup.dir, "kit", `${setup.kind}.sh`);
}

/** The text of each file of a launcher, by its name. On Windows, both shells hand the event to the one for Node. */
export function launcherFiles(name: LauncherKind | typeof SPARE_LAUNCHER): [name: string, text: string][] {
  const kind = name === SPARE_LAUNCHER ? "project" : name;
  return [
    [`${name}.sh`, shLauncher(kind, name)],
    [`${name}.ps1`, powerShellLauncher(kind, name)],
    [`${name}.cjs`, nodeLauncher(kind)],
  ];
}
