// Ties what kit recorded of calls, in its log or its checkpoints, to the calls in a transcript.
import { groupBy } from "@kit/shared";

/** A call as either side knows it. Times are milliseconds since 1970. */
export interface Span {
  id?: string | undefined;
  agent?: string | undefined;
  start: number;
  end: number;
}

/** How badly a record fits a call that has `taken` others, weightiest first. Unset if it cannot be that call's. */
export type Misfit<Record, Call> = (record: Record, call: Call, taken: number) => number[] | undefined;

/**
 * Gives each call's records. Some clients tell a hook no id, or one that is not in the transcript. Such a record goes
 * to the best fit, or else the first, of the calls that its agent had running at the time.
 */
export function tie<Record extends Span, Call extends Span>(
  records: readonly Record[],
  calls: readonly Call[],
  misfit: Misfit<Record, Call>,
): Map<Call, Record[]> {
  const tied = new Map<Call, Record[]>();
  const add = (call: Call, record: Record): unknown => tied.set(call, [...(tied.get(call) ?? []), record]);
  const byId = groupBy(calls, ({ id }) => id);
  const byAgent = groupBy(calls, ({ agent }) => agent ?? "");
  for (const record of records) for (const call of byId.get(record.id ?? "") ?? []) add(call, record);
  for (const record of records.filter(({ id }) => !byId.has(id ?? ""))) {
    const [best] = (byAgent.get(record.agent ?? "") ?? [])
      .filter(({ start, end }) => start <= record.end && record.start <= end)
      .flatMap((call) => {
        const faults = misfit(record, call, tied.get(call)?.length ?? 0);
        return faults ? { call, faults } : [];
      })
      .toSorted((a, b) => a.faults.map((fault, index) => fault - (b.faults[index] ?? 0)).find(Boolean) ?? 0);
    if (best) add(best.call, record);
  }
  return tied;
}
