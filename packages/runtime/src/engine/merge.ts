import { type Decision, mergeNativeFields, type Verdict, verdictOf } from "@kit/clients";

const STRONGEST_FIRST: readonly Decision[] = ["deny", "defer", "ask", "allow"];

/** Joins verdicts, given in priority order. The strongest decision wins, and every objection and remark is kept. */
export function merge(verdicts: readonly Verdict[]): Verdict {
  const decision = STRONGEST_FIRST.find((candidate) => verdicts.some((verdict) => verdict.decision === candidate));
  const heard = STRONGEST_FIRST.filter((candidate) => candidate !== "allow" || decision === "allow");
  const { native, conflicts } = mergeNativeFields(verdicts);
  return verdictOf({
    decision,
    reasons: distinct(heard.flatMap((level) => verdicts.flatMap((one) => (one.decision === level ? one.reasons : [])))),
    input: verdicts.findLast((verdict) => verdict.input)?.input,
    contexts: distinct(verdicts.flatMap((verdict) => verdict.contexts)),
    warnings: distinct([...verdicts.flatMap((verdict) => verdict.warnings), ...conflicts]),
    halts: distinct(verdicts.flatMap((verdict) => verdict.halts)),
    native,
  });
}

function distinct<T>(items: T[]): T[] {
  return items.length > 1 ? [...new Set(items)] : items;
}
