import type { FormatIssue } from "./types.ts";

/** The problems that a file did not have before. Where in the file one stands makes no difference. */
export function addedIssues(before: readonly FormatIssue[], after: readonly FormatIssue[]): FormatIssue[] {
  // A file that could not be checked may have had any problem, so none counts as new.
  if (before.some(({ type }) => type === "limit")) return [];
  const wasUnreadable = before.some(({ type, expected }) => type === "frontmatter" && expected === "YAML");
  const candidates = after.filter(({ type }) => !(wasUnreadable && type === "frontmatter"));
  // An edit elsewhere can change which of two swapped headings is reported. So order problems that do not match exactly
  // are compared by number.
  const cured = subtract(before, candidates, identity);
  return subtract(subtract(candidates, before, identity), cured, (issue) =>
    identity(issue.type === "order" && issue.expected ? { ...issue, expected: "any", actual: "any" } : issue),
  );
}

function identity({ type, message, headingPath, expected, actual }: FormatIssue): string {
  return JSON.stringify(headingPath ? [type, headingPath, expected, actual] : [type, message]);
}

/** Each issue in `others` cancels one with the same key. */
function subtract(
  issues: readonly FormatIssue[],
  others: readonly FormatIssue[],
  keyOf: (issue: FormatIssue) => string,
): FormatIssue[] {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return issues.filter((issue) => {
    const key = keyOf(issue);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}
