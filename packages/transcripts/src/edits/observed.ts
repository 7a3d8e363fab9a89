// Ties the calls in a transcript to kit's record of what each really changed.
import type { AttributedCall, CheckoutRecord } from "@kit/checkpoints";
import type { ToolEvent, TranscriptEvent } from "@kit/clients/sessions";
import { groupBy } from "@kit/shared";

/** A recorded call, and the checkout that was looked at. */
export interface Observation extends AttributedCall {
  checkout: CheckoutRecord;
}

/** Kept beside the events, which stay plain data. */
const observations = new WeakMap<TranscriptEvent, Observation[]>();

/** Usually one or none. A script that the transcript shows as one call may have made several. */
export function observationsOf(event: TranscriptEvent): Observation[] {
  return observations.get(event) ?? [];
}

/** Finds the record of these calls. `cwd` is where the session began, which its calls may all have left. */
export async function observe(events: readonly TranscriptEvent[], sessionId: string, cwd?: string): Promise<void> {
  const calls = events.filter((event) => event.kind === "tool");
  if (calls.length === 0) return;
  const { openRecords } = await import("@kit/checkpoints");
  const checkouts = openRecords(new Set([cwd, ...events.map((event) => event.cwd)].filter((dir) => dir !== undefined)));
  if (checkouts.length === 0) return;
  const recorded = (session?: string): Observation[] =>
    checkouts.flatMap((checkout) => checkout.calls(session).map((call) => ({ ...call, checkout })));
  const byId = groupBy(calls, ({ tool_use_id }) => tool_use_id);
  const byAgent = groupBy(calls, ({ agentId }) => agentId ?? "");

  const own = recorded(sessionId);
  for (const record of own) for (const call of byId.get(record.id) ?? []) add(call, record);
  // Some clients tell a hook no id, or one that is not in the transcript.
  for (const record of own.filter(({ id }) => !byId.has(id))) {
    const call = callDuring(record, byAgent.get(record.agent ?? "") ?? []);
    if (call) add(call, record);
  }

  // A fork opens with its parent's calls, and a subagent's own file may not name the session that its hooks were told.
  const began = own[0]?.started ?? Infinity;
  const inherited = new Set(calls.filter((call) => !observations.has(call) && endOf(call) < began));
  for (const record of inherited.size > 0 ? recorded() : []) {
    for (const call of byId.get(record.id) ?? [])
      if (inherited.has(call) && record.tool === call.tool_name && record.started <= endOf(call)) add(call, record);
  }
}

function add(call: ToolEvent, record: Observation): void {
  observations.set(call, [...observationsOf(call), record]);
}

/** Of the calls that ran at that time, one of the same tool that has no record yet, and then the nearest to end. */
function callDuring({ started, ended, tool, unfinished }: Observation, calls: ToolEvent[]): ToolEvent | undefined {
  const during = calls.filter((call) => Date.parse(call.timestamp ?? "") <= ended && started <= endOf(call));
  return during
    .filter((call) => !unfinished || !observations.has(call))
    .toSorted(
      (a, b) =>
        Number(b.tool_name === tool) - Number(a.tool_name === tool) ||
        observationsOf(a).length - observationsOf(b).length ||
        Math.abs(endOf(a) - ended) - Math.abs(endOf(b) - ended),
    )[0];
}

function endOf({ result, timestamp }: ToolEvent): number {
  return Date.parse(result?.timestamp ?? timestamp ?? "");
}
