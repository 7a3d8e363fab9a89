// Ties the calls in a transcript to kit's record of what each really changed.
import type { AttributedCall, CheckoutRecord } from "@kit/checkpoints";
import type { ToolEvent, TranscriptEvent } from "@kit/clients/sessions";
import { checkoutsOf } from "@kit/effects/checkout";
import { groupBy } from "@kit/shared";
import { tie } from "../tie.ts";

/** A recorded call, and the checkout that was looked at. */
export interface Observation extends AttributedCall {
  checkout: CheckoutRecord;
}

/** How much earlier than its result a call may have been recorded. The hooks that follow it take their time. */
const SLACK_MS = 3_600_000;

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
  // One line may go into another worktree and come back.
  const dirs = [...(cwd ? [cwd, ...checkoutsOf(cwd).roots()] : []), ...calls.flatMap((call) => call.cwd ?? [])];
  const checkouts = openRecords(new Set(dirs));
  if (checkouts.length === 0) return;
  const recorded = (of: Parameters<CheckoutRecord["calls"]>[0]): Observation[] =>
    checkouts.flatMap((checkout) => checkout.calls(of).map((call) => ({ ...call, checkout })));

  const own = recorded({ session: sessionId });
  const tied = tie(
    own.map((record) => ({ record, id: record.id, agent: record.agent, start: record.started, end: record.ended })),
    calls.map((call) => ({
      call,
      id: call.tool_use_id,
      agent: call.agentId,
      start: Date.parse(call.timestamp ?? ""),
      end: endOf(call),
    })),
    // One of the same tool that has no record yet, and then the nearest to end.
    ({ record: { tool, ended, unfinished } }, { call, end }, taken) =>
      unfinished && taken > 0 ? undefined : [Number(call.tool_name !== tool), taken, Math.abs(end - ended)],
  );
  for (const [{ call }, records] of tied) for (const { record } of records) add(call, record);

  // A fork opens with its parent's calls, and a subagent's own file may not name the session that its hooks were told.
  const began = own[0]?.started ?? Infinity;
  const inherited = calls.filter((call) => !observations.has(call) && endOf(call) < began);
  const since = inherited.reduce((first, call) => Math.min(first, endOf(call) - SLACK_MS), Infinity);
  const byId = groupBy(inherited, ({ tool_use_id }) => tool_use_id);
  for (const record of recorded({ since })) {
    for (const call of byId.get(record.id) ?? [])
      if (record.tool === call.tool_name && record.started <= endOf(call)) add(call, record);
  }
}

function add(call: ToolEvent, record: Observation): void {
  observations.set(call, [...observationsOf(call), record]);
}

function endOf({ result, timestamp }: ToolEvent): number {
  return Date.parse(result?.timestamp ?? timestamp ?? "");
}
