import { existsSync, realpathSync } from "node:fs";
import type { Outcome } from "@kit/clients";
import { isWithin } from "@kit/shared";
import { LogCursor } from "./log-cursor.ts";
import { Outcomes } from "./outcomes.ts";
import { logDir } from "./run-log.ts";
import type { HookRecord, RunRecord } from "./run-record.ts";

/** Which runs to read. A run must meet every condition. */
export interface LogQuery {
  /** Runs of this project, or of one inside it. Default: every project's. */
  project?: string;
  /** Runs in which this hook took part. `verdict` is then about that hook. */
  hook?: string;
  event?: string;
  /** The merged verdict or any hook's. `failed` is a hook that broke, whatever stood in for it. */
  verdict?: Outcome | "failed";
  /** The start of a session's id. */
  session?: string;
  /** How many of the latest. Default: 20. */
  limit?: number;
  /** Default: this user's logs. */
  folder?: string;
}

const DEFAULT_LIMIT = 20;
const POLL_MS = 200;
/** A file's time stamp can be this much coarser than its records'. */
const CLOCK_SLACK_MS = 2000;

/** The latest runs, oldest first. Memory grows with `limit` and the number of asked calls, not with the log. */
export function readRuns(query: LogQuery = {}): RunRecord[] {
  return latest(new LogCursor(query.folder ?? logDir()), query, new Outcomes());
}

/**
 * The latest runs, and then each new one until `signal` aborts, across new sessions and rotation. An asked run that
 * gets its `outcome` after it was given out is passed to `onOutcome`.
 */
export async function* followRuns(
  query: LogQuery = {},
  signal?: AbortSignal,
  onOutcome?: (run: RunRecord) => void,
): AsyncGenerator<RunRecord> {
  const cursor = new LogCursor(query.folder ?? logDir());
  const matches = matcherOf(query);
  const outcomes = new Outcomes();
  yield* latest(cursor, query, outcomes);
  while (!signal?.aborted) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    outcomes.lookUp();
    for (const file of cursor.changed()) {
      for (const record of cursor.read(file)) {
        if (!("hooks" in record)) for (const run of outcomes.add(record)) onOutcome?.(run);
        else if (matches(record)) yield outcomes.watch(record);
      }
    }
  }
}

function latest(cursor: LogCursor, query: LogQuery, outcomes: Outcomes): RunRecord[] {
  const { limit = DEFAULT_LIMIT } = query;
  const matches = matcherOf(query);
  const kept: RunRecord[] = [];
  const trim = (): unknown =>
    kept.sort((a, b) => Date.parse(a.time) - Date.parse(b.time)).splice(0, Math.max(0, kept.length - limit));
  const readChanged = (): void => {
    for (const file of cursor.changed().toReversed()) {
      const oldestKept = kept[0] ? Date.parse(kept[0].time) : Date.now();
      const tooOld = kept.length >= limit && file.mtimeMs + CLOCK_SLACK_MS < oldestKept;
      for (const record of cursor.read(file, tooOld ? file.size : 0)) {
        if (!("hooks" in record)) outcomes.add(record);
        else if (matches(record) && kept.push(record) > 2 * limit) trim();
      }
      trim();
    }
  };

  readChanged();
  const first = new Set(kept.map((run) => outcomes.watch(run)));
  outcomes.lookUp();
  // The second pass finds those outcomes, and a file that was rotated during the first.
  readChanged();
  return kept.map((run) => (first.has(run) ? run : outcomes.watch(run)));
}

function matcherOf({ project, hook, event, verdict, session }: LogQuery): (record: RunRecord) => boolean {
  const inProject = project === undefined ? () => true : within(project);
  const said = (one: HookRecord): boolean =>
    verdict === "failed"
      ? one.error !== undefined
      : verdict === undefined || one.verdict === verdict || (verdict === "rewrite" && one.rewrote === true);
  return (record) =>
    (event === undefined || record.event === event) &&
    (session === undefined || (record.session ?? "").startsWith(session)) &&
    (hook === undefined
      ? verdict === undefined || record.verdict === verdict || record.hooks.some(said)
      : record.hooks.some((one) => (one.name === hook || one.name === `${record.plugin}:${hook}`) && said(one))) &&
    inProject(record.project);
}

/** A client may have been started through a symlink. */
function within(project: string): (folder: string) => boolean {
  const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path);
  const root = real(project);
  const known = new Map<string, boolean>();
  return (folder) => {
    if (!known.has(folder)) known.set(folder, isWithin(real(folder), root));
    return known.get(folder) === true;
  };
}
