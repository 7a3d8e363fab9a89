import type { Heading } from "../markdown/headings.ts";
import type { FormatIssue, HeadingRule, MarkdownFormat } from "../types.ts";
import { assignRules, candidatesFor } from "./assign.ts";
import { isWildcard, namesExactly } from "./matcher.ts";
import { readings, type Section } from "./sections.ts";

/** Sibling sections, and the rules for them. */
interface Level {
  sections: readonly Section[];
  rules: readonly HeadingRule[];
  allowOthers: boolean | undefined;
  headingPath: string[];
  lastLine: number;
}

interface Placed {
  section: Section;
  /** Its rule's index. Unset if the heading is not listed. */
  rule?: number;
  inOrder: boolean;
}

/** The problems of whichever reading of the document has the fewest. */
export function outlineIssues(headings: readonly Heading[], format: MarkdownFormat, lastLine: number): FormatIssue[] {
  const { headings: rules = [], allowAdditionalHeadings: allowOthers } = format;
  const judged = readings(headings, rules).map((sections) => {
    const issues = levelIssues({ sections, rules, allowOthers, headingPath: [], lastLine });
    const absent = rules.filter((_, index) => !sections.some((one) => candidatesFor(one, rules).includes(index)));
    return { issues, absent: absent.length };
  });
  // A reading that misses a heading would hide the problems in and around it, so missed headings count first.
  return judged.sort((a, b) => a.absent - b.absent || a.issues.length - b.issues.length)[0]?.issues ?? [];
}

function levelIssues(level: Level): FormatIssue[] {
  const { sections, rules, headingPath } = level;
  const placed = place(level);
  const inOrder = placed.filter((one) => one.inOrder);
  const under = headingPath.length > 0 ? ` under "${headingPath.at(-1)}"` : "";
  // For each rule, the first heading that belongs after it.
  const followers = rules.map((_, index) => inOrder.find(({ rule = 0 }) => rule > index)?.section);
  const lastListed = inOrder.at(-1)?.section;

  const missing = rules.flatMap((rule, index): FormatIssue[] => {
    if (rule.required === false || placed.some((one) => one.rule === index)) return [];
    const expected = String(rule.matcher);
    const message = isWildcard(rule)
      ? `A heading is missing${under}.`
      : `The heading "${expected}" is missing${under}.`;
    return [
      { type: "missing", message, lineNumber: followers[index]?.lineNumber ?? level.lastLine, headingPath, expected },
    ];
  });

  const present = placed.flatMap(({ section, rule: index = -1, inOrder: isInOrder }, position): FormatIssue[] => {
    const { text, lineNumber } = section;
    const where = { lineNumber, headingPath, actual: text };
    const rule = rules[index];
    if (!rule) {
      const fault = `The heading "${text}" is not expected${under}`;
      if (level.allowOthers === false) return [{ type: "unexpected", message: `${fault}.`, ...where }];
      if (level.allowOthers || !lastListed || lineNumber > lastListed.lineNumber) return [];
      return [{ type: "order", message: `${fault} here. Other headings go after "${lastListed.text}".`, ...where }];
    }
    const inside = levelIssues({
      sections: section.children,
      rules: rule.subheadings ?? [],
      allowOthers: rule.allowAdditionalSubheadings,
      headingPath: [...headingPath, text],
      lastLine: (sections[position + 1]?.lineNumber ?? level.lastLine + 1) - 1,
    });
    if (isInOrder) return inside;
    const follower = followers[index];
    const cure = follower ? `before "${follower.text}"` : `after "${lastListed?.text}"`;
    const message = `The heading "${text}" is out of order. It goes ${cure}.`;
    return [{ type: "order", message, ...where, expected: String(rule.matcher) }, ...inside];
  });
  return [...missing, ...present];
}

function place({ sections, rules, allowOthers }: Level): Placed[] {
  const candidates = sections.map((section) => candidatesFor(section, rules));
  const assigned = assignRules(candidates, rules);
  const met = new Set(assigned.values());
  const seen = new Set<string>();
  return sections.map((section, position) => {
    const options = candidates[position] ?? [];
    const inOrder = assigned.has(position);
    const index = assigned.get(position) ?? options.find((one) => !met.has(one)) ?? options[0] ?? -1;
    const rule = rules[index];
    const key = `${index} ${section.text}`;
    const isRepeat = rule && namesExactly(rule, section) && (inOrder ? seen.has(key) : met.has(index) && allowOthers);
    if (inOrder) seen.add(key);
    if (!rule || isRepeat || (!inOrder && allowOthers && isWildcard(rule))) return { section, inOrder: false };
    met.add(index);
    return { section, rule: index, inOrder };
  });
}
