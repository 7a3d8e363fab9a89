// Joins a session's timeline with kit's run log.
import { type Span, tie } from "../tie.ts";
import type { Step, Timeline } from "./timeline.ts";

/** What is needed of a call in the log, as `readCalls` of `@kit/runtime/host` gives it. */
export interface CallInLog {
  time: string;
  session?: string;
  agentId?: string;
  event: string;
  tool?: string;
  toolUseId?: string;
  summary?: string;
  verdict: string;
  outcome?: string;
  runs: {
    ms: number;
    call?: string;
    allowedOnce?: number;
    reason?: string;
    hooks: { reason?: string; error?: string }[];
  }[];
}

/** A timeline whose steps have their calls in the log. A step that only the log knows has the `line` 0. */
export interface LoggedTimeline<Call> extends Timeline {
  steps: (Step & { logged?: Call })[];
}

type ReadCalls<Call> = (query: { session?: string; since?: number; until?: number; limit: number }) => Call[];
type Logged<Call> = Span & { call: Call };

/**
 * Gives each step its call in the log. Whatever else a hook had a say in becomes a step of its own: a blocked prompt
 * or Stop, or a refusal that a script caught.
 *
 * @example
 * const { steps } = withLog(await sessionTimeline(session), session.sessionId, readCalls);
 */
export function withLog<Call extends CallInLog>(
  timeline: Timeline,
  session: string,
  read: ReadCalls<Call>,
): LoggedTimeline<Call> {
  const own = read({ session, limit: Infinity }).filter((call) => call.session === session);
  const calls = [...inherited(timeline.steps, own, read), ...own];
  const logged = calls.filter(({ tool }) => tool).map(spanOfCall);
  const refusals = logged.filter(({ call }) => isRefusal(call));
  // On some clients a subagent's events look like the main agent's.
  const namesAgents = own.some(({ agentId }) => agentId);
  const spans = spansOfSteps(timeline).map((span) => (namesAgents ? span : { ...span, agent: undefined }));

  const tied = tie(logged, spans, (record, { step, end }, taken) => {
    const { call } = record;
    if (taken > 0 || (isRefusal(call) && step.status === "ok")) return undefined;
    // A script ends at the first refusal that it does not catch, so at its last.
    const endedScript = (): boolean =>
      step.status === "denied" && refusals.findLast((one) => one.agent === record.agent && one.end <= end) === record;
    if (step.tool !== call.tool && !endedScript()) return undefined;
    const words = call.summary?.match(/[\w./-]+/g) ?? [];
    const missing = words.filter((word) => !step.summary.includes(word)).length;
    return [
      Number(!step.status),
      missing,
      Number(isRefusal(call) !== (step.status === "denied")),
      Number(step.lane > 0),
    ];
  });

  const byStep = new Map(Array.from(tied, ([{ step }, records]) => [step, records[0]?.call]));
  const shown = new Set(byStep.values());
  const added = calls.filter((call) => !shown.has(call) && hadASay(call)).map((call) => stepOf(call, timeline));
  const known = timeline.steps.map((step) => ({ ...step, logged: byStep.get(step) }));
  const steps = [...known, ...added].toSorted((a, b) => a.time - b.time);
  const checkpoints = timeline.checkpoints?.map((one) => ({
    ...one,
    step: steps.findIndex((step) => step === known[one.step]),
  }));
  return { ...timeline, steps, ...(checkpoints && { checkpoints }) };
}

/** A fork opens with its parent's steps, which were logged under the parent's id. The ids of their calls tell which that is. */
function inherited<Call extends CallInLog>(steps: Step[], [first]: Call[], read: ReadCalls<Call>): Call[] {
  const copied = steps.filter(({ toolUseId, time }) => toolUseId && first && time < spanOfCall(first).start);
  const last = copied.at(-1);
  if (!last) return [];
  const ids = new Set(copied.map(({ toolUseId }) => toolUseId));
  const calls = read({ since: steps[0]?.time, until: last.ended ?? last.time, limit: Infinity });
  const parents = new Set(calls.filter(({ toolUseId }) => ids.has(toolUseId)).map(({ session }) => session));
  return calls.filter(({ session, agentId }) => parents.has(session) && session !== first?.session && !agentId);
}

/** The time of a call's first run. */
function spanOfCall<Call extends CallInLog>(call: Call): Logged<Call> {
  const end = Date.parse(call.time);
  return { call, id: call.toolUseId, agent: call.agentId, start: end - (call.runs[0]?.ms ?? 0), end };
}

function spansOfSteps({ steps, lanes }: Timeline): (Span & { step: Step })[] {
  const before = new Map<number, number>();
  return steps.flatMap((step) => {
    const { kind, lane, time, ended = Infinity, toolUseId } = step;
    // A call that was written down only at its end began at some time after the step before it.
    const start = ended <= time ? (before.get(lane) ?? 0) : time;
    before.set(lane, time);
    return kind === "tool" ? { step, id: toolUseId, agent: lanes[lane]?.agentId, start, end: ended } : [];
  });
}

function isRefusal({ verdict, event, outcome, runs }: CallInLog): boolean {
  // A client that cannot ask takes a question for a refusal, and the log marks that with `call`.
  if (outcome === "refused" || runs.some(({ call, allowedOnce }) => call && !allowedOnce)) return true;
  return verdict === "deny" || (verdict === "halt" && !event.startsWith("Post"));
}

function hadASay({ verdict, runs }: CallInLog): boolean {
  return verdict !== "none" || runs.some(({ hooks }) => hooks.some(({ error }) => error !== undefined));
}

function stepOf<Call extends CallInLog>(call: Call, { lanes }: Timeline): Step & { logged: Call } {
  const { tool, toolUseId, event, summary = "", runs } = call;
  const lane = Math.max(
    0,
    lanes.findIndex(({ agentId }) => agentId === call.agentId),
  );
  const place = { lane, line: 0, time: Date.parse(call.time), logged: call };
  if (tool) return { ...place, kind: "tool", tool, toolUseId, summary, status: isRefusal(call) ? "denied" : undefined };
  const reason = runs.flatMap((run) => [...run.hooks, run]).find((one) => one.reason)?.reason;
  return { ...place, kind: "notice", tool: event, summary: reason ?? summary };
}
