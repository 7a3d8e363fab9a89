import { existsSync, readdirSync, statSync } from "node:fs";
import { kitHome, readRuns } from "@kit/runtime/host";

const RUNS_READ = 20_000;
/** A file and its folder are stamped at slightly different times. */
const SLACK_MS = 50;

/**
 * How many records the run log has of a call, and since when it is complete: earlier records may have been pruned or
 * deleted. It looks in every project and session, since a fork repeats calls that were logged elsewhere.
 */
export function loggedCall(event: string, toolUseId: string): { records: number; since: number } {
  const runs = readRuns({ limit: RUNS_READ });
  return {
    records: runs.filter((run) => run.event === event && run.toolUseId === toolUseId).length,
    since: Math.max(runs[0] ? Date.parse(runs[0].time) : 0, lastDeletion()),
  };
}

/** The latest time at which logs may have been removed, as the time stamps of their folders tell. */
function lastDeletion(): number {
  const logs = statSync(kitHome("logs"), { throwIfNoEntry: false });
  if (!logs) {
    const home = statSync(kitHome(), { throwIfNoEntry: false });
    // kit first prunes when it first logs, so that file shows that there was a log.
    return home ? (existsSync(kitHome("pruned")) ? home.mtimeMs : home.birthtimeMs) : Infinity;
  }
  const births = readdirSync(kitHome("logs")).map(
    (name) => statSync(kitHome("logs", name), { throwIfNoEntry: false })?.birthtimeMs ?? 0,
  );
  return births.some((birth) => logs.mtimeMs - birth < SLACK_MS) ? 0 : logs.mtimeMs;
}
