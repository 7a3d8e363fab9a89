import { readdirSync, statSync } from "node:fs";
import { readCalls } from "@kit/runtime/host";
import { groupBy, kitHome } from "@kit/shared";

const CALLS_READ = 10_000;
/** A file and its folder are stamped at slightly different times. */
const SLACK_MS = 50;

/** What the run log knows of calls. */
export interface LoggedCalls {
  /** Counts in every project and session, since a forked session repeats calls that were logged elsewhere. */
  recordsOf(event: string, toolUseId: string): number;
  /** Records from before this time may have been pruned or deleted. */
  since: number;
}

export function loggedCalls(): LoggedCalls {
  const calls = readCalls({ limit: CALLS_READ });
  const oldest = calls[0] ? Date.parse(calls[0].time) : 0;
  const byId = groupBy(calls, ({ toolUseId }) => toolUseId);
  return {
    recordsOf: (event, id) =>
      (byId.get(id) ?? []).flatMap(({ runs }) => runs).filter((run) => run.event === event).length,
    since: Math.max(calls.length < CALLS_READ ? 0 : oldest, lastDeletion(oldest)),
  };
}

/** The latest time at which logs may have been removed, as the time stamps of kit's files tell. */
function lastDeletion(oldestRecord: number): number {
  const [home, logs, pruned] = [kitHome(), kitHome("logs"), kitHome("pruned")].map((path) =>
    statSync(path, { throwIfNoEntry: false }),
  );
  if (!home) return Infinity;
  // kit makes the file "pruned" just after its first log, so that file shows that there was a log, and when.
  if (!logs) return pruned ? home.mtimeMs : home.birthtimeMs;
  const births = readdirSync(kitHome("logs")).map(
    (name) => statSync(kitHome("logs", name), { throwIfNoEntry: false })?.birthtimeMs ?? 0,
  );
  const hasFirstLog = births.some((birth) => birth <= (pruned?.birthtimeMs ?? 0));
  const lastChangeAdded = births.some((birth) => logs.mtimeMs - birth < SLACK_MS);
  return Math.max(hasFirstLog ? home.birthtimeMs : oldestRecord, lastChangeAdded ? 0 : logs.mtimeMs);
}
