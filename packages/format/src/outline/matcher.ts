import type { Heading } from "../markdown/headings.ts";
import { tidy } from "../markdown/inline.ts";
import type { HeadingRule } from "../types.ts";

/** Whether a rule matches a heading, with or without the heading's inline marks. */
export function matches({ matcher }: HeadingRule, { text, source }: Heading): boolean {
  // Unlike test(), search() is the same every time for a RegExp with the g flag.
  if (typeof matcher !== "string") return text.search(matcher) !== -1 || source.search(matcher) !== -1;
  return choicesOf(matcher).some((choice) => {
    if (choice === "*") return true;
    if (choice.endsWith(" *")) return [text, source].some((one) => one.startsWith(choice.slice(0, -1)));
    return choice === text || choice === source;
  });
}

/** Whether a rule names a heading in full, and so expects it once. */
export function namesExactly({ matcher }: HeadingRule, { text }: Heading): boolean {
  return typeof matcher === "string" && choicesOf(matcher).includes(text);
}

export function isWildcard({ matcher }: HeadingRule): boolean {
  return matcher === "*";
}

const choices = new Map<string, string[]>();

function choicesOf(matcher: string): string[] {
  const known = choices.get(matcher) ?? matcher.split("|").map(tidy);
  choices.set(matcher, known);
  return known;
}
