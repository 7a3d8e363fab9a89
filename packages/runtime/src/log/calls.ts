// The log has a record for each kit process and event. This joins those that are about one call.
import type { Outcome } from "@kit/clients";
import { groupBy } from "@kit/shared";
import type { RunRecord } from "./run-record.ts";

/** A tool call with the runs of every scope at each of its events, or another event with those of every scope. */
export interface LoggedCall extends Pick<
  RunRecord,
  "time" | "session" | "client" | "project" | "tool" | "toolUseId" | "agentId" | "summary" | "outcome" | "allowedOnce"
> {
  /** The strongest of its runs'. */
  verdict: Outcome;
  /** The event at which that was given. */
  event: string;
  /** How long the client waited for kit. The scopes of one event run side by side. */
  ms: number;
  /** Oldest first. */
  runs: RunRecord[];
}

const STRONGEST_FIRST = ["halt", "deny", "block", "defer", "ask", "allow", "rewrite", "context", "warn", "none"];
/** The events that come before a call runs, in their order. Any other event of a call is its last. */
const BEFORE = ["PreToolUse", "PermissionRequest"];
/** How long after one scope's process has ended another's may start for the same event. */
const SAME_EVENT_MS = 1000;
/** How long a call with no id may go without an event. */
const SAME_CALL_MS = 600_000;
/** How many ids and tools are remembered, and how many calls of each tool. */
const MAX_KEYS = 2000;
const MAX_PARALLEL = 20;

/** The call that these runs make up. */
export function callOf(runs: RunRecord[]): LoggedCall {
  const strength = ({ verdict }: RunRecord): number => STRONGEST_FIRST.indexOf(verdict);
  const { verdict, event, summary } = runs.reduce((best, run) => (strength(run) < strength(best) ? run : best));
  const { time, session, client, project, tool, agentId } = runs.reduce((a, b) => (b.time < a.time ? b : a));
  const known = <Key extends keyof RunRecord>(key: Key): RunRecord[Key] | undefined =>
    runs.find((run) => run[key])?.[key];
  const waits = Array.from(groupBy(runs, (run) => `${run.event} ${run.tool}`).values(), (same) =>
    Math.max(...same.map(({ ms }) => ms)),
  );
  return {
    time,
    session,
    client,
    project,
    tool,
    toolUseId: runs.find((run) => run.tool === tool && run.toolUseId)?.toolUseId,
    agentId,
    summary,
    verdict,
    event,
    outcome: known("outcome"),
    allowedOnce: known("allowedOnce"),
    ms: Math.round(10 * waits.reduce((sum, ms) => sum + ms)) / 10,
    runs,
  };
}

/** Sorts runs, given in the order that they were logged, by call. Its memory does not grow with their number. */
export class CallSorter {
  /** The latest calls, by id and by tool. */
  readonly #recent = new Map<string, RunRecord[][]>();

  /** Gives the runs of this run's call so far: always the same list, to which later ones are added. */
  add(run: RunRecord): RunRecord[] {
    const { session, agentId, tool, event, toolUseId, parentToolUseId } = run;
    const withId = (id: string | undefined): RunRecord[] | undefined =>
      id ? this.#recent.get(`${session} id ${id}`)?.[0] : undefined;
    const kind = `${session} ${agentId} ${tool ?? event}`;
    const alike = this.#recent.get(kind) ?? [];
    const call = withId(toolUseId) ?? withId(parentToolUseId) ?? likeliest(alike, run) ?? [];
    if (!call.includes(run)) call.push(run);
    if (toolUseId) this.#remember(`${session} id ${toolUseId}`, [call]);
    if (!alike.includes(call)) this.#remember(kind, [...alike, call].slice(-MAX_PARALLEL));
    return call;
  }

  #remember(key: string, calls: RunRecord[][]): void {
    this.#recent.delete(key);
    this.#recent.set(key, calls);
    if (this.#recent.size > MAX_KEYS) this.#recent.delete(this.#recent.keys().next().value ?? "");
  }
}

/** The calls that some runs make up, in the order of their first runs. */
export function joinRuns(runs: Iterable<RunRecord>): LoggedCall[] {
  const sorter = new CallSorter();
  return [...new Set(Array.from(runs, (run) => sorter.add(run)))].map(callOf);
}

/**
 * A permission request has no id, and on some clients no event has. Such a run belongs to a call that another scope
 * has just answered, or else to the latest that awaits this event.
 */
function likeliest(calls: RunRecord[][], run: RunRecord): RunRecord[] | undefined {
  const open = calls.filter((call) => !run.toolUseId || !call.some(({ toolUseId }) => toolUseId));
  const fitting = [
    ...open.filter((call) => isAnotherScope(run, call)),
    ...open.filter((call) => isNextEvent(run, call)).toReversed(),
  ];
  const same = fitting.find((call) => call.some(({ summary }) => summary === run.summary));
  // A call's summary changes when it is rewritten, or makes the file that it names.
  return same ?? fitting.find((call) => isNextEvent(run, call) && mayHaveChanged(run, call));
}

function isAnotherScope(run: RunRecord, call: RunRecord[]): boolean {
  const twins = call.filter(({ event }) => event === run.event);
  // A run in which no hook took part does not show its scope. Unless it is about a tool, two may be the user's and the project's.
  const room = run.tool || run.hooks.length > 0 ? 1 : 2;
  return (
    twins.length > 0 &&
    twins.filter((twin) => senderOf(twin) === senderOf(run)).length < room &&
    twins.every((twin) => gap(twin, run) < SAME_EVENT_MS)
  );
}

function isNextEvent(run: RunRecord, call: RunRecord[]): boolean {
  const stage = ({ event }: RunRecord): number => (BEFORE.includes(event) ? BEFORE.indexOf(event) : BEFORE.length);
  const wasRefused = call.some(({ verdict }) => verdict === "deny" || verdict === "halt");
  return (
    (!wasRefused || run.event === "PermissionDenied") &&
    call.every((earlier) => stage(earlier) < stage(run) && gap(earlier, run) < SAME_CALL_MS)
  );
}

function mayHaveChanged(run: RunRecord, call: RunRecord[]): boolean {
  return !BEFORE.includes(run.event) || call.some(({ hooks }) => hooks.some(({ rewrote }) => rewrote));
}

/** Tells apart the processes of one event. A project's hooks and its local ones share one. */
function senderOf({ plugin, project, hooks: [hook] }: RunRecord): string {
  return `${plugin} ${project} ${hook && hook.scope === "user"}`;
}

/** From the end of one run to the start of another. */
function gap(earlier: RunRecord, later: RunRecord): number {
  return Date.parse(later.time) - later.ms - Date.parse(earlier.time);
}
