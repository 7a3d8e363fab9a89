import { existsSync } from "node:fs";
import { join } from "node:path";
import { clientsOf } from "@kit/host";
import { RESIDENT_SERVER_PREFIX, residentMarker, shortHash } from "@kit/shared";
import type { ClientName } from "@kit/types/config";
import { applyChanges, type Change, withLock } from "../changes.ts";
import { claudeCodeRegistry } from "../clients/claude-code/registry.ts";
import { codexRegistry } from "../clients/codex/registry.ts";
import { readConfigs } from "../configs.ts";
import { jobOf, type Options, type Report, reportOf } from "../job.ts";
import { linkChanges } from "../links.ts";
import { refuseLinks } from "../refuse-links.ts";
import { requireSetUp } from "../sync.ts";
import type { Registry, ServerEntry } from "./registry.ts";

export const REGISTRIES: readonly Registry[] = [claudeCodeRegistry, codexRegistry];

export interface ResidentOptions extends Omit<Options, "scope"> {
  /** Default: to switch on, those that the project uses; to switch off, all. */
  clients?: ClientName[];
}

/** It is started through kit's link, which follows upgrades. A client shares its list among a repository's worktrees. */
export function residentServer(projectDir: string): ServerEntry & { bin: string } {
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
  const job = jobOf({ ...options, scope: "local" });
  const { realm } = job;
  if (on) requireSetUp(job);
  const server = residentServer(realm.projectDir);
  const clients = options.clients ?? (on ? clientsOf(readConfigs(realm)) : undefined);
  const chosen = REGISTRIES.filter(({ client }) => clients?.includes(client) ?? true);

  const plan = (): Change[] => {
    if (on)
      return [
        ...(existsSync(server.bin) ? [] : linkChanges(realm, job.kitDir)),
        ...chosen.flatMap((one) => one.add(server, realm.projectDir)),
      ];
    const marker = residentMarker(realm.projectDir);
    const staying = REGISTRIES.some((one) => !chosen.includes(one) && one.find(server, realm.projectDir));
    // Without the marker, entries stop using a server that is still running.
    const unmark: Change[] = existsSync(marker) && !staying ? [{ path: marker, action: "remove", internal: true }] : [];
    return [...chosen.flatMap((one) => one.remove(server, realm.projectDir)), ...unmark];
  };
  const apply = (): Change[] => {
    const changes = plan();
    refuseLinks(realm.projectDir, changes);
    applyChanges(changes);
    return changes;
  };
  return reportOf(job, [], {
    changes: job.dryRun ? plan() : existsSync(realm.dir) ? await withLock(realm.dir, apply) : apply(),
  });
}

export function isResidentOn(projectDir: string): boolean {
  try {
    return REGISTRIES.some((registry) => registry.find(residentServer(projectDir), projectDir));
  } catch {
    // A file that cannot be read registers nothing with the client either.
    return false;
  }
}
