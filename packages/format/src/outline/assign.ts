import type { Heading } from "../markdown/headings.ts";
import type { HeadingRule } from "../types.ts";
import { isWildcard, matches } from "./matcher.ts";

/** The last step of one way to pair headings with rules, both in order. */
interface Pairing {
  score: number;
  heading: number;
  rule: number;
  previous?: Pairing;
}

/** The indexes of the rules that a heading could stand for. `*` takes only headings that no other rule wants. */
export function candidatesFor(heading: Heading, rules: readonly HeadingRule[]): number[] {
  const all = rules.flatMap((rule, index) => (matches(rule, heading) ? [{ rule, index }] : []));
  const specific = all.filter(({ rule }) => !isWildcard(rule));
  return (specific.length > 0 ? specific : all).map(({ index }) => index);
}

/**
 * The rule of each heading that is in order, by index. Of all pairings it takes the one that meets the most required
 * rules, and then places the most headings, so that one heading out of place is one problem.
 */
export function assignRules(candidates: readonly number[][], rules: readonly HeadingRule[]): Map<number, number> {
  const requiredBonus = candidates.length * 2;
  const endingIn: (Pairing | undefined)[] = [];
  for (const [heading, options] of candidates.entries()) {
    // Later rules first, so that one heading is never used twice.
    for (const rule of options.toReversed()) {
      const [same, earlier] = [endingIn[rule], best(endingIn.slice(0, rule))];
      const bonus = rules[rule]?.required === false ? 0.5 : requiredBonus;
      const opening = { score: (earlier?.score ?? 0) + 1 + bonus, heading, rule, previous: earlier };
      endingIn[rule] = best([same && { score: same.score + 1, heading, rule, previous: same }, opening]);
    }
  }
  const assigned = new Map<number, number>();
  for (let step = best(endingIn); step; step = step.previous) assigned.set(step.heading, step.rule);
  return assigned;
}

function best(pairings: readonly (Pairing | undefined)[]): Pairing | undefined {
  return pairings.reduce((top, one) => (one && one.score > (top?.score ?? 0) ? one : top), undefined);
}
