import type { Heading } from "../markdown/headings.ts";
import type { HeadingRule } from "../types.ts";
import { isWildcard, matches } from "./matcher.ts";

export interface Section extends Heading {
  children: Section[];
}

/**
 * The ways to match a document against the top rules: its top headings as they are, its title followed by the sections
 * under it, or those sections alone.
 */
export function readings(headings: readonly Heading[], rules: readonly HeadingRule[]): Section[][] {
  const roots = nest(headings);
  const [title, ...others] = roots;
  if (!title?.children.length || rules.some((rule, index) => governsInside(rule, index, title))) return [roots];
  const beside = [{ ...title, children: [] }, ...title.children, ...others];
  return others.length > 0 ? [roots, beside] : [roots, beside, title.children];
}

/** A rule that says what belongs under the title makes it an ordinary section. */
function governsInside(rule: HeadingRule, index: number, title: Section): boolean {
  const governs = rule.subheadings !== undefined || rule.allowAdditionalSubheadings === false;
  return governs && matches(rule, title) && (index === 0 || !isWildcard(rule));
}

function nest(headings: readonly Heading[]): Section[] {
  const roots: Section[] = [];
  const open: Section[] = [];
  for (const heading of headings) {
    const section = { ...heading, children: [] };
    while ((open.at(-1)?.depth ?? 0) >= heading.depth) open.pop();
    (open.at(-1)?.children ?? roots).push(section);
    open.push(section);
  }
  return roots;
}
