/**
 * A quick first test for a search of many files. It finds every name that could make a path match, in a text of names
 * with a slash on both sides of each.
 */
export function nameFilter(patterns: readonly string[]): RegExp {
  const sources = patterns.flatMap((pattern) => {
    if (/^[!#]|^\s*$/.test(pattern)) return [];
    const names = pattern.normalize().trim().split("/").filter(Boolean);
    // For `docs/*`, the name that tells is the folder's.
    const last = names.findLastIndex((name) => !/^\*+$/.test(name));
    const name = names[last];
    if (name === undefined || last < names.length - 3 || /\[/.test(pattern) !== /\[[\w.-]+\]/.test(pattern))
      return [""];
    // Only its plain start and end are tested, or else a plain piece of it.
    const pieces = name.split(/\[.*\]|\\.|[^\w.-]/).map((piece) => piece.replaceAll(".", String.raw`\.`));
    if (pieces.length === 1) return [`/${pieces[0]}/`];
    const [start, end] = [pieces[0], pieces.at(-1)];
    return [start ? `/${start}[^/]*${end}/` : end ? `${end}/` : (pieces.find(Boolean) ?? "")];
  });
  return new RegExp(sources.length > 0 ? [...new Set(sources)].join("|") : "(?!)", "i");
}

/**
 * Tells whether a path holds all the plain text of any pattern, as it must to match. Most paths do not, and then no
 * expression is compiled, which in a new process costs more than all the rest of a match.
 */
export function roughMatcher(patterns: readonly string[]): (path: string) => boolean {
  const needs: string[][] = [];
  for (const pattern of patterns) {
    if (pattern.includes("[") || pattern.includes("\\")) return () => true;
    if (pattern[0] !== "!") needs.push(folded(pattern.trim()).replaceAll("*", "/").replaceAll("?", "/").split("/"));
  }
  return (path) => {
    const text = folded(path);
    return needs.some((parts) => parts.every((part) => text.includes(part)));
  };
}

function folded(text: string): string {
  return text.normalize().toUpperCase();
}
