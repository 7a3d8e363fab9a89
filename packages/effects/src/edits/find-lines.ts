import { trim, trimEnd } from "./whitespace.ts";

/** Codex looks for a hunk in each of these ways in turn, each through the whole rest of the file. */
const SPELLINGS: readonly ((line: string) => string)[] = [(line) => line, trimEnd, trim, plainPunctuation];

function plainPunctuation(line: string): string {
  return trim(line)
    .replaceAll(/[\u2010-\u2015\u2212]/g, "-")
    .replaceAll(/[\u2018-\u201B]/g, "'")
    .replaceAll(/[\u201C-\u201F]/g, '"')
    .replaceAll(/[\u00A0\u2002-\u200A\u202F\u205F\u3000]/g, " ");
}

export type LineFinder = (wanted: readonly string[], from: number) => number | undefined;

/** Gives a function that finds the first run of lines at or after an index. */
export function lineFinder(lines: readonly string[]): LineFinder {
  const spelled: { all: string[]; distinct: Set<string> }[] = [];
  return (wanted, from) => {
    if (wanted.length === 0) return from;
    for (const [level, spell] of SPELLINGS.entries()) {
      const all = spelled[level]?.all ?? lines.map(spell);
      const { distinct } = (spelled[level] ??= { all, distinct: new Set(all) });
      const run = wanted.map(spell);
      // Without this test, each hunk that needs a looser spelling would search the rest of the file in vain.
      const index = run.every((line) => distinct.has(line)) ? indexOfRun(all, run, from) : undefined;
      if (index !== undefined) return index;
    }
    return undefined;
  };
}

/** Knuth-Morris-Pratt, since a plain search is quadratic in a file of like lines. */
function indexOfRun(lines: readonly string[], run: readonly string[], from: number): number | undefined {
  const fallback = [0];
  const advance = (matched: number, line: string | undefined): number => {
    while (matched > 0 && run[matched] !== line) matched = fallback[matched - 1] ?? 0;
    return run[matched] === line ? matched + 1 : 0;
  };
  for (let index = 1; index < run.length; index++) fallback.push(advance(fallback[index - 1] ?? 0, run[index]));
  for (let index = from, matched = 0; index < lines.length; index++) {
    matched = advance(matched, lines[index]);
    if (matched === run.length) return index + 1 - matched;
  }
  return undefined;
}
