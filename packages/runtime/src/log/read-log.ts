import { existsSync, readdirSync } from "node:fs";
import { safeFileName } from "@kit/shared";
import { callOf, CallSorter, type LoggedCall } from "./calls.ts";
import { LogCursor } from "./log-cursor.ts";
import { Outcomes } from "./outcomes.ts";
import { type LogQuery, matcherOf } from "./query.ts";
import { logDir } from "./run-log.ts";
import type { RunRecord } from "./run-record.ts";

const DEFAULT_LIMIT = 20;
const POLL_MS = 200;
/** A file's time stamp can be this much coarser than its records'. */
const CLOCK_SLACK_MS = 2000;

/** The latest runs, oldest first. Memory grows with `limit` and the number of asked calls, not with the log. */
export function readRuns(query: LogQuery = {}): RunRecord[] {
  return latest(new LogCursor(query.folder ?? logDir()), query, new Outcomes()).flat();
}

/** The latest calls, oldest first, each with all its runs, even those that the query does not ask for. */
export function readCalls(query: LogQuery = {}): LoggedCall[] {
  return latest(new LogCursor(query.folder ?? logDir()), query, new Outcomes(), new CallSorter()).map(callOf);
}

/**
 * The latest runs, and then each new one until `signal` aborts, across new sessions and rotation. An asked run that
 * gets its `outcome` after it was given out is passed to `onOutcome`. `onLoss` is called when a file that was read has
 * been deleted or cut.
 */
export async function* followRuns(
  query: LogQuery = {},
  signal?: AbortSignal,
  onOutcome?: (run: RunRecord) => void,
  onLoss?: () => void,
): AsyncGenerator<RunRecord> {
  const cursor = new LogCursor(query.folder ?? logDir(), onLoss);
  const matches = matcherOf(query);
  const outcomes = new Outcomes();
  yield* latest(cursor, query, outcomes).flat();
  while (!signal?.aborted) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    for (const run of unread(cursor, outcomes, onOutcome)) if (matches([run])) yield outcomes.watch(run);
  }
}

/** The latest calls, and then each new one until `signal` aborts. A call comes again when it gets more runs or its outcome. */
export async function* followCalls(query: LogQuery = {}, signal?: AbortSignal): AsyncGenerator<LoggedCall> {
  const cursor = new LogCursor(query.folder ?? logDir());
  const matches = matcherOf(query);
  const [outcomes, sorter] = [new Outcomes(), new CallSorter()];
  yield* latest(cursor, query, outcomes, sorter).map(callOf);
  let waiting = new Set<RunRecord[]>();
  while (!signal?.aborted) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const changed = new Set<RunRecord[]>();
    for (const run of unread(cursor, outcomes, (asked) => changed.add(sorter.add(asked)))) {
      const runs = sorter.add(run);
      changed.add(runs);
      if (matches(runs)) outcomes.watch(run);
    }
    // A call waits for a quiet round, in which its other scopes have time to answer.
    for (const runs of waiting) if (!changed.has(runs) && matches(runs)) yield callOf(runs);
    waiting = changed;
  }
}

/** The paths of a session's log, its rotated parts among them. */
export function logFilesOf(session: string): string[] {
  const [folder, stem] = [logDir(), `${safeFileName(session)}.`];
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.startsWith(stem)).map((name) => `${folder}/${name}`);
}

function* unread(cursor: LogCursor, outcomes: Outcomes, onOutcome?: (run: RunRecord) => void): Generator<RunRecord> {
  outcomes.lookUp();
  for (const file of cursor.changed()) {
    for (const record of cursor.read(file)) {
      if ("hooks" in record) yield record;
      else for (const run of outcomes.add(record)) onOutcome?.(run);
    }
  }
}

/** The runs of each of the latest calls. Without a sorter, each run counts as a call. */
function latest(cursor: LogCursor, query: LogQuery, outcomes: Outcomes, sorter?: CallSorter): RunRecord[][] {
  const { limit = DEFAULT_LIMIT, since = -Infinity } = query;
  const matches = matcherOf(query);
  const timeOf = ([first]: RunRecord[] = []): number => (first ? Date.parse(first.time) : Date.now());
  let kept = new Set<RunRecord[]>();
  const trim = (): void => {
    // A call that had no verdict may have got one since.
    const sorted = [...kept].filter((runs) => runs.length === 1 || matches(runs)).sort((a, b) => timeOf(a) - timeOf(b));
    kept = new Set(sorted.slice(Math.max(0, sorted.length - limit)));
  };
  const readChanged = (): void => {
    for (const file of cursor.changed().toReversed()) {
      const [oldest] = kept;
      const tooOld = file.mtimeMs + CLOCK_SLACK_MS < (kept.size >= limit ? timeOf(oldest) : since);
      for (const record of cursor.read(file, tooOld ? file.size : 0)) {
        if ("hooks" in record) {
          const runs = sorter?.add(record) ?? [record];
          if (matches(runs) && kept.add(runs).size > 2 * limit) trim();
        } else outcomes.add(record);
      }
      trim();
    }
  };

  readChanged();
  const watched = new Set([...kept].flat().map((run) => outcomes.watch(run)));
  outcomes.lookUp();
  // The second pass finds those outcomes, and a file that was rotated during the first.
  readChanged();
  for (const run of [...kept].flat()) if (!watched.has(run)) outcomes.watch(run);
  return [...kept];
}
