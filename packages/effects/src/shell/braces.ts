import type { WordPart as Syntax } from "unbash";
import { MAX_DEPTH, tooDeep } from "./analysis.ts";

/** Unquoted source text, or a part that the parser picked out. */
export type Token = string | Syntax;

const MAX_WORDS = 1024;

interface Group {
  before: Token[][];
  options: Token[][];
  commas: number;
}

/** The words that braces make of one, or undefined if they would be more than `budget` characters or too many. */
export function expandBraces(parts: readonly Syntax[], size: number, budget: number): Token[][] | undefined {
  const most = Math.min(MAX_WORDS, budget / size);
  const open: Group[] = [];
  let words: Token[][] = [[]];
  for (const token of parts.flatMap(tokensOf)) {
    const group = open.at(-1);
    if (token === "{") {
      if (open.push({ before: words, options: [], commas: 0 }) > MAX_DEPTH) throw tooDeep();
      words = [[]];
    } else if (group && token === ",") {
      if (group.options.push(...words) > most) return undefined;
      group.commas++;
      words = [[]];
    } else if (group && token === "}") {
      open.pop();
      const options = group.commas ? [...group.options, ...words] : withoutCommas(words);
      if (!options || options.length * group.before.length > most) return undefined;
      words = group.before.flatMap((start) => {
        if (options.length > 1) return options.map((option) => start.concat(option));
        for (const only of options[0] ?? []) start.push(only);
        return [start];
      });
    } else {
      for (const word of words) word.push(token);
    }
  }
  return open.length > 0 ? undefined : words;
}

function tokensOf(part: Syntax): Token[] {
  if (part.type !== "BraceExpansion") return [part];
  const split = (text: string) => text.match(/[{,}]|(?:\\[^]|[^\\{,}])+/g) ?? [];
  if (!part.parts) return split(part.text);
  return ["{", ...part.parts.flatMap((inner) => (inner.type === "Literal" ? split(inner.text) : tokensOf(inner))), "}"];
}

/** A sequence such as `{1..3}`, or else braces that are only text. */
function withoutCommas(words: Token[][]): Token[][] | undefined {
  const [only, ...more] = words[0] ?? [];
  const text = words.length === 1 && more.length === 0 && typeof only === "string" ? only : "";
  const match = /^(?:(-?\d+)\.\.(-?\d+)|([a-z])\.\.([a-z]))(?:\.\.-?(\d+))?$/i.exec(text);
  if (!match) return words.map((word) => ["{", ...word, "}"]);

  const [, from = "", to = "", fromLetter, toLetter = "", by] = match;
  const [first, last] = fromLetter ? [fromLetter.charCodeAt(0), toLetter.charCodeAt(0)] : [Number(from), Number(to)];
  const step = (Number(by) || 1) * (last < first ? -1 : 1);
  const length = Math.floor((last - first) / step) + 1;
  if (!(length <= MAX_WORDS)) return undefined;
  const width = /^0\d/.test(from) || /^0\d/.test(to) ? Math.max(from.length, to.length) : 0;
  return Array.from({ length }, (_, index) => {
    const item = first + index * step;
    return [fromLetter ? String.fromCharCode(item) : String(item).padStart(width, "0")];
  });
}
