import { type Decision, type Verdict, verdictOf } from "@kit/clients";

const STRONGEST_FIRST: readonly Decision[] = ["deny", "defer", "ask", "allow"];

/** Joins verdicts, given in priority order. The strongest decision wins, and every objection and remark is kept. */
export function merge(verdicts: readonly Verdict[]): Verdict {
  const decision = STRONGEST_FIRST.find((candidate) => verdicts.some((verdict) => verdict.decision === candidate));
  const heard = STRONGEST_FIRST.filter((candidate) => candidate !== "allow" || decision === "allow");
  const { native, conflicts } = mergeNative(verdicts);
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

const LISTS = new Set(["watchPaths", "updatedPermissions"]);

function mergeNative(verdicts: readonly Verdict[]): { native: Verdict["native"]; conflicts: string[] } {
  const native: Verdict["native"] = {};
  const conflicts: string[] = [];
  for (const [field, value] of verdicts.flatMap((verdict) => Object.entries(verdict.native))) {
    const earlier = native[field];
    // Refusing an elicitation beats accepting it, as a denial beats an approval.
    if (earlier === undefined || (field === "action" && earlier === "accept")) native[field] = value;
    else if (LISTS.has(field)) native[field] = distinct([earlier, value].flat());
    else if (field !== "action" && JSON.stringify(earlier) !== JSON.stringify(value)) {
      conflicts.push(`kit: two hooks set "${field}". The one that goes first by priority was used.`);
    }
  }
  return { native, conflicts };
}
