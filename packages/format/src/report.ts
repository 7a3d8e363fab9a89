import type { FormatIssue, HeadingRule, MarkdownFormat } from "./types.ts";

/** Past this many, a list would only fill the model's context. */
const MAX_LISTED = 100;

export function describeIssues(issues: readonly FormatIssue[]): string {
  const lines = issues.slice(0, MAX_LISTED).map(({ lineNumber, message }) => `- line ${lineNumber}: ${message}`);
  if (issues.length > MAX_LISTED) lines.push(`- and ${issues.length - MAX_LISTED} more`);
  return lines.join("\n");
}

/** A paragraph to append, or nothing if the format lists no headings. */
export function describeOutline({ headings = [] }: MarkdownFormat): string {
  return headings.length > 0 ? `\n\nExpected outline:\n${outlineLines(headings, 1).join("\n")}` : "";
}

function outlineLines(rules: readonly HeadingRule[], level: number): string[] {
  return rules.flatMap(({ matcher, required = true, subheadings = [] }) => {
    const text = matcher === "*" ? "* (any heading)" : String(matcher);
    return [`${"#".repeat(level)} ${text}${required ? "" : " (optional)"}`, ...outlineLines(subheadings, level + 1)];
  });
}
