import type { LineSearch } from "../file-read.ts";

const CLASSES: Record<string, string> = {
  alpha: "a-zA-Z",
  digit: "\\d",
  alnum: "a-zA-Z\\d",
  upper: "A-Z",
  lower: "a-z",
  space: "\\s",
  blank: " \\t",
};

/** Whether a search matches a line. Undefined if JavaScript cannot express one of its patterns. */
export function lineTest({
  patterns,
  syntax,
  ignoreCase,
  wholeWords,
}: LineSearch): ((line: string) => boolean) | undefined {
  // JavaScript would take these for something else, without an error.
  if (
    syntax !== "fixed" &&
    patterns.some((one) => /\[:(?!(?:alpha|digit|alnum|upper|lower|space|blank):)|\[\^?\]|\\[AhKpPQzZ]|\\x\{/.test(one))
  )
    return undefined;
  try {
    const regExps = patterns
      .map((pattern) => toRegExp(pattern, syntax))
      .map((source) => new RegExp(wholeWords ? `(?<!\\w)(?:${source})(?!\\w)` : source, ignoreCase ? "is" : "s"));
    return (line) => regExps.some((regExp) => regExp.test(line));
  } catch {
    return undefined;
  }
}

function toRegExp(pattern: string, syntax: LineSearch["syntax"]): string {
  if (syntax === "fixed") return pattern.replaceAll(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`);
  const source = pattern
    .replaceAll(/\[:(\w+):\]/g, (whole, name: string) => CLASSES[name] ?? whole)
    .replaceAll(/\\[<>]/g, String.raw`\b`);
  if (syntax === "extended") return source;
  return source.replaceAll(/\\?[+?(){}|]|\\./g, (text) =>
    /^\\[+?(){}|]$/.test(text) ? text.slice(1) : text.length === 1 ? `\\${text}` : text,
  );
}
