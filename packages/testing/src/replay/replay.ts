import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { detectClient, getClient } from "@kit/clients";
import { type Dispatch, dispatch, type Hook, quietly, unmetOption } from "@kit/runtime/engine";
import { codeOf, findProjectDir, messageOf } from "@kit/shared";
import type { Problem, SessionFiles, TranscriptEvent } from "@kit/transcripts";
import type { ClientName } from "@kit/types/config";
import { type HookVerdict, hookVerdict } from "../test-hook.ts";
import { type PastEvent, EventRebuilder } from "./events.ts";
import { dispatchInOrder, MAX_BATCH } from "./in-order.ts";
import { loadHooks, type ReplayHookOptions } from "./load.ts";
import type { ReplayReport } from "./report.ts";
import { type ExampleOptions, Tally } from "./tally.ts";

export interface ReplayOptions extends ReplayHookOptions, ExampleOptions {
  /** Transcript files, or sessions' ids or their starts. Default: the sessions of the project at `cwd`. */
  sessions?: readonly string[];
  /** Every project's sessions. */
  all?: boolean;
  /** Only events from this time on. */
  since?: Date;
  /** Called often. `session` counts from 1. */
  onProgress?: (progress: { session: number; sessions: number; events: number }) => void;
}

export interface ReplayEventOptions extends ReplayHookOptions {
  /** Default: told from the shape of the event. */
  client?: ClientName;
  /** Default: the project at `cwd`. */
  projectDir?: string;
}

type Hooks = string | object | readonly (string | object)[];

/** The engine copies hooks, and the copies keep this field. */
type TalliedHook = Hook & { tally: Tally };

const MAX_PROBLEMS = 100;
/** Characters of results and inputs that may wait for a batch to fill. */
const MAX_WAITING_SIZE = 4e6;

/**
 * Runs hooks on the prompts and tool calls of past sessions. A hook is a file, an installed name, a template's name or
 * what a hook file exports. No tool runs, and nothing is logged or stored; the hooks' own code does run.
 *
 * @example
 * const { hooks } = await replay("safe-shell", { since: new Date("2026-03-01") });
 */
export async function replay(hooks: Hooks, options: ReplayOptions = {}): Promise<ReplayReport> {
  const sessions = await sessionsFor(options);
  return quietly(async () => {
    const loaded = await loadHooks([hooks].flat(), options);
    const counted = loaded.map((hook) => ({ ...hook, tally: new Tally(hook, options) }));
    const rebuilder = new EventRebuilder();
    const report: ReplayReport = {
      sessions: 0,
      events: 0,
      prompts: 0,
      toolCalls: 0,
      hooks: [],
      cases: [],
      problemCount: 0,
      problems: [],
    };
    for (const [index, session] of sessions.entries()) {
      const before = report.events;
      const onProgress = (): void =>
        options.onProgress?.({ session: index + 1, sessions: sessions.length, events: report.events });
      await replaySession(session, { hooks: counted, rebuilder, report, since: options.since, onProgress });
      if (report.events > before) report.sessions++;
      onProgress();
    }
    const { prompts, calls: toolCalls } = rebuilder;
    return { ...report, prompts, toolCalls, hooks: counted.map(({ tally }) => tally.report()) };
  });
}

/** Runs hooks, given as {@link replay} takes them, on one event with `context.replay` set. Saved tests call it. */
export function replayEvent(hooks: Hooks, payload: object, options: ReplayEventOptions = {}): Promise<HookVerdict> {
  return quietly(async () => {
    const client = options.client ? getClient(options.client) : detectClient(payload);
    const event = client.decode(payload);
    const { cwd = process.cwd(), projectDir = findProjectDir(cwd) } = options;
    const loaded = await loadHooks([hooks].flat(), options);
    return hookVerdict(
      await dispatch(loaded, event, { client, projectDir, replay: true, native: payload }),
      client,
      event,
    );
  });
}

/** Oldest first, so that a call counts for the session that made it and not for a fork. */
async function sessionsFor({ sessions, all, since, cwd = process.cwd() }: ReplayOptions): Promise<SessionFiles[]> {
  // On demand, so that tests which only build events do not load the schemas.
  const { findSession, listSessions, sessionAt } = await import("@kit/transcripts");
  const named = (word: string): Promise<SessionFiles> =>
    word.endsWith(".jsonl") || existsSync(resolve(cwd, word)) ? sessionAt(resolve(cwd, word)) : findSession(word);
  const found = await (sessions
    ? Promise.all(sessions.map(named))
    : listSessions({ project: all ? undefined : findProjectDir(cwd) }));
  // A subagent may write after its session last did.
  return found
    .filter(({ modified, subagents }) => !since || modified >= since || subagents.length > 0)
    .toSorted((a, b) => a.modified.getTime() - b.modified.getTime());
}

interface ReplayState {
  hooks: readonly TalliedHook[];
  rebuilder: EventRebuilder;
  report: ReplayReport;
  since: Date | undefined;
  onProgress: () => void;
}

async function replaySession(session: SessionFiles, state: ReplayState): Promise<void> {
  const { hooks, rebuilder, report, since, onProgress } = state;
  const { readSubagentMeta, streamTranscript } = await import("@kit/transcripts");
  const client = getClient(session.client);
  const projectDir = projectOf(session);
  const options = { client, projectDir, store: new Map(), replay: true };
  const active = (): TalliedHook[] => hooks.filter(({ tally }) => !tally.gaveUp);
  let waiting: PastEvent[] = [];
  let waitingSize = 0;

  function count(past: PastEvent, result: Dispatch): void {
    const [example] = result.runs.flatMap((run) => (run.hook as TalliedHook).tally.add(run, past, client.name) ?? []);
    onProgress();
    if (!example) return;
    const { outcome, input } = hookVerdict(result, client, past.event);
    const title = `${example.tool ? `${example.event} ${example.tool}` : example.event}: ${example.summary}`;
    report.cases.push({ title, event: past.event, client: client.name, projectDir, outcome, input });
  }
  async function flush(): Promise<void> {
    await dispatchInOrder(waiting, active, options, count);
    [waiting, waitingSize] = [[], 0];
  }
  function note(problem: ReplayReport["problems"][number]): void {
    if (report.problemCount++ < MAX_PROBLEMS) report.problems.push(problem);
  }
  function take(found: TranscriptEvent | Problem, path: string, agentType: string | undefined): void {
    if (found.kind === "problem") return note({ path, line: found.line, message: found.message });
    if (found.kind === "agent-end" || (since && new Date(found.timestamp ?? session.modified) < since)) return;
    for (const event of rebuilder.eventsOf(found, session, agentType)) {
      if (++report.events % MAX_BATCH === 0) onProgress();
      const unmet = hooks.map((hook) => unmetOption(hook, client, event));
      for (const [index, { tally }] of hooks.entries())
        if (unmet[index] === "clients") tally.addOtherClient(client.name);
      if (unmet.every(Boolean)) continue;
      waiting.push({ event, path, line: found.line, time: found.timestamp });
      waitingSize += sizeOf(event);
    }
  }

  for (const { path } of [session, ...session.subagents]) {
    const { agentType } = await readSubagentMeta(path);
    try {
      for await (const found of streamTranscript(path)) {
        take(found, path, agentType);
        if (waiting.length >= MAX_BATCH - 1 || waitingSize > MAX_WAITING_SIZE) await flush();
      }
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      note({ path, message: messageOf(error) });
    }
  }
  await flush();
}

/** If the session's folder is gone, its project cannot be found, so the folder itself stands in. */
function projectOf({ cwd = process.cwd() }: SessionFiles): string {
  return existsSync(cwd) ? findProjectDir(cwd) : cwd;
}

/** Roughly, in characters. */
function sizeOf(value: unknown, depth = 0): number {
  if (typeof value === "string") return value.length;
  let size = 8;
  if (typeof value === "object" && value !== null && depth < 8)
    for (const part of Object.values(value)) size += sizeOf(part, depth + 1);
  return size;
}
