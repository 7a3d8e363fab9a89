import { CLIENTS, eventSpec } from "@kit/clients";
import { realPath } from "@kit/effects/checkout";
import { type Objection, refuses } from "@kit/runtime/engine";
import { readRuns, type RunRecord } from "@kit/runtime/host";
import { inMainCheckout } from "@kit/shared";

/** A call that hooks refused, as the run log has it. */
export interface DeniedCall extends Pick<RunRecord, "time" | "client" | "project" | "tool" | "summary"> {
  call: string;
  objections: Objection[];
}

export const RECENT_MINUTES = 60;
/** More runs than an hour has. */
const MAX_RUNS = 20_000;

/** The last call that was refused in a project or its worktrees, unless that is long ago or it has been let through. */
export function lastDeniedCall(projectDir: string): DeniedCall | undefined {
  const since = Date.now() - RECENT_MINUTES * 60_000;
  const runs = readRuns({ limit: MAX_RUNS }).filter((run) => run.call && Date.parse(run.time) > since);
  const own = mainFolder(projectDir);
  const last = runs.findLast((run) => !run.allowedOnce && mainFolder(run.project) === own);
  if (!last?.call) return undefined;

  // Each scope and plugin logs by itself. Earlier tries count too, since a hook at one event hides those at the next.
  const { call, time, client, project, tool, summary } = last;
  const tries = runs.filter((run) => run.call === call);
  if (tries.some(({ allowedOnce = 0 }) => allowedOnce > Date.parse(time))) return undefined;
  const distinct = new Map(tries.flatMap(objectionsIn).map((one) => [JSON.stringify(one), one]));
  return { call, time, client, project, tool, summary, objections: [...distinct.values()] };
}

function objectionsIn(run: RunRecord): Objection[] {
  const client = CLIENTS.find(({ name }) => name === run.client);
  if (!client) return [];
  const asks = (): boolean => eventSpec(client, run.event).asks === true && !run.unattended;
  return run.hooks.flatMap(({ name, verdict, reason }) => (refuses(verdict, asks) ? { name, reason } : []));
}

function mainFolder(projectDir: string): string {
  return realPath(inMainCheckout(projectDir) ?? projectDir);
}
