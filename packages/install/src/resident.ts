import { existsSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_CLIENT } from "@kit/clients";
import { type Change, chooseClients, type ResidentServer, SETTINGS, type Settings } from "@kit/clients/settings";
import { clientsOf, isKit } from "@kit/host";
import { forwarded, isWindows, KitError, RESIDENT_SERVER_PREFIX, residentMarker, shortHash } from "@kit/shared";
import type { ClientName } from "@kit/types/config";
import { applyChanges, withLock } from "./changes.ts";
import { readConfigs } from "./configs.ts";
import { contextOf, type Options, type Report, reportOf } from "./context.ts";
import { packageChanges } from "./kit-packages.ts";
import { refuseLinks } from "./refuse-links.ts";
import { setupOf } from "./setup.ts";
import { requireSetUp } from "./sync.ts";

export interface ResidentOptions extends Omit<Options, "scope"> {
  /** Default: to switch on, those that the project uses; to switch off, all. */
  clients?: ClientName[];
}

const NOT_ON_WINDOWS =
  "Resident mode is not available on native Windows. Hooks run there, each event in a process of its own.";

/** Whether resident mode works here with any of these clients. Default: those that the project uses. */
export function canBeResident(projectDir: string, clients?: readonly ClientName[]): boolean {
  const configs = readConfigs(setupOf("local", projectDir));
  const used = clients ?? (configs.length > 0 ? clientsOf(configs) : [DEFAULT_CLIENT.name]);
  return !isWindows && SETTINGS.some(({ client, resident }) => resident && used.includes(client.name));
}

/** It starts through kit's forwarding package, to follow upgrades. Its name tells it from other worktrees' in a client's list. */
export function residentServer(projectDir: string): ResidentServer & { bin: string } {
  const bin = join(projectDir, ".claude/node_modules/@kit/cli/dist/bin.js");
  return {
    name: RESIDENT_SERVER_PREFIX + shortHash(projectDir),
    command: "node",
    args: [bin, "serve", "--project", projectDir],
    bin,
  };
}

/** Registers `kit serve` with the clients for this user and checkout, or takes it out again. No committed file changes. */
export async function setResident(on: boolean, options: ResidentOptions = {}): Promise<Report> {
  if (on && isWindows) throw new KitError("usage", NOT_ON_WINDOWS);
  const context = contextOf({ ...options, scope: "local" });
  const { setup } = context;
  if (on) requireSetUp(context);
  const server = residentServer(setup.projectDir);
  const clients = chooseClients(options.clients) ?? (on ? clientsOf(readConfigs(setup)) : undefined);
  const chosen = SETTINGS.filter(({ client }) => clients?.includes(client.name) ?? true);
  const registries = chosen.flatMap(({ resident }) => resident ?? []);
  if (on && registries.length === 0)
    throw new KitError("usage", `Resident mode does not work with ${clients?.join(" or ")}, so nothing was changed.`);

  const plan = (): Change[] => {
    if (on)
      return [
        ...(isKit(forwarded(join(server.bin, "../.."))) ? [] : packageChanges(setup, context.kitDir)),
        ...registries.flatMap((one) => one.add(server, setup.projectDir)),
      ];
    const marker = residentMarker(setup.projectDir);
    const staying = SETTINGS.some((one) => !chosen.includes(one) && registeredIn(one, setup.projectDir));
    // Without the marker, entries stop using a server that is still running.
    const unmark: Change[] = existsSync(marker) && !staying ? [{ path: marker, action: "remove", internal: true }] : [];
    return [...registries.flatMap((one) => one.remove(server, setup.projectDir)), ...unmark];
  };
  const apply = (): Change[] => {
    const changes = plan();
    refuseLinks(setup.projectDir, changes);
    applyChanges(changes);
    return changes;
  };
  return reportOf(context, {
    changes: context.dryRun ? plan() : existsSync(setup.dir) ? await withLock(setup.dir, apply) : apply(),
  });
}

/** The client's file that lists the project's resident server, if one does. */
export function registeredIn({ resident }: Settings, projectDir: string): string | undefined {
  return resident?.find(residentServer(projectDir), projectDir);
}

export function isResidentOn(projectDir: string): boolean {
  try {
    return SETTINGS.some((settings) => registeredIn(settings, projectDir));
  } catch {
    // A file that cannot be read registers nothing with the client either.
    return false;
  }
}
