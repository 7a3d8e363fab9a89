// What a filter means, for every list and count of the log.
import { existsSync, realpathSync } from "node:fs";
import type { Outcome } from "@kit/clients";
import { inMainCheckout, isWithin } from "@kit/shared";
import type { Scope } from "@kit/types/config";
import type { HookRecord, RunRecord } from "./run-record.ts";

/** Which runs or calls to read. One must meet every condition. */
export interface LogQuery {
  /** Those of this project, or of one inside it. Default: every project's. */
  project?: string;
  /** Those in which this hook took part. `verdict` is then about that hook. */
  hook?: string;
  /** Likewise for the hooks of this scope. With `project`, those that a project inside it installs are left out. */
  scope?: Scope;
  event?: string;
  /** The merged verdict or any hook's. A hook that broke said `failed`, whatever stood in for it. */
  verdict?: Outcome | "failed";
  /** The start of a session's id. */
  session?: string;
  /** From and up to these times, in milliseconds since 1970. */
  since?: number;
  until?: number;
  /** How many of the latest. Default: 20. */
  limit?: number;
  /** Default: this user's logs. */
  folder?: string;
}

/** What a hook said in one run. */
export function verdictsOfHook({ verdict, error, rewrote }: HookRecord): (Outcome | "failed")[] {
  if (error !== undefined) return ["failed"];
  return rewrote && verdict !== "rewrite" ? [verdict, "rewrite"] : [verdict];
}

/** What was said in some runs, merged or by any hook. It is `none` only if nothing else was. */
export function verdictsIn(runs: readonly RunRecord[]): (Outcome | "failed")[] {
  const said = new Set(runs.flatMap(({ verdict, hooks }) => [verdict, ...hooks.flatMap(verdictsOfHook)]));
  if (said.size > 1) said.delete("none");
  return [...said];
}

/** Gives a run's hooks that a query's `hook` and `scope` are about. */
export function hookPicker({ project, hook, scope }: LogQuery): (run: RunRecord) => HookRecord[] {
  const main = (folder: string): string => real(inMainCheckout(folder) ?? folder);
  const isOwn = remembered((folder) => project === undefined || isWithin(main(project), main(folder)));
  return (run) =>
    run.hooks.filter(
      (one) =>
        (hook === undefined || one.name === hook || one.name === `${run.plugin}:${hook}`) &&
        (scope === undefined || (one.scope === scope && (scope === "user" || isOwn(one.project ?? run.project)))),
    );
}

/** Gives a test for the runs of one call. */
export function matcherOf(query: LogQuery): (runs: readonly RunRecord[]) => boolean {
  const { project, hook, scope, event, verdict, session = "", since = -Infinity, until = Infinity } = query;
  const inProject = remembered((folder) => project === undefined || isWithin(real(folder), real(project)));
  const hooksIn = hookPicker(query);
  const isWanted = (run: RunRecord): boolean =>
    (run.session ?? "").startsWith(session) &&
    Date.parse(run.time) >= since &&
    Date.parse(run.time) <= until &&
    inProject(run.project);
  return (all) => {
    const runs = all.filter((run) => event === undefined || run.event === event);
    if (!runs.some(isWanted)) return false;
    if (hook === undefined && scope === undefined) return !verdict || verdictsIn(runs).includes(verdict);
    return runs.flatMap(hooksIn).some((one) => !verdict || verdictsOfHook(one).includes(verdict));
  };
}

/** A client may have been started through a symlink. */
function real(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

function remembered(test: (folder: string) => boolean): (folder: string) => boolean {
  const known = new Map<string, boolean>();
  return (folder) => {
    if (!known.has(folder)) known.set(folder, test(folder));
    return known.get(folder) === true;
  };
}
