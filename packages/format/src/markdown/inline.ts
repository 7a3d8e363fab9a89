import { fromMarkdown } from "mdast-util-from-markdown";
import { toString } from "mdast-util-to-string";
import { LIMITS } from "../limits.ts";

/** Spacing and the composition of accents are invisible to a reader. */
export function tidy(text: string): string {
  return text.normalize().replaceAll(/\s+/g, " ").trim();
}

/** The label of a link definition such as `[1.0]: https://…`. */
export function labelDefinedBy(line: string): string | undefined {
  const label = /^ {0,3}\[([^[\]]+)\]:/.exec(line)?.[1];
  return label && tidy(label).toLowerCase();
}

/** Whether a heading may have inline marks that {@link plainText} would remove. */
export function hasMarks(source: string): boolean {
  return /[*_`[<&\\]/.test(source) && source.length <= LIMITS.headingLength;
}

/** A heading's text without its inline marks, tags and badges. */
export function plainText(source: string, labels: ReadonlySet<string | undefined>): string {
  if (!hasMarks(source)) return source;
  const references = source.match(/\[[^[\]]+\]/g) ?? [];
  const definitions = references.map((label) => `${label}: #`).filter((line) => labels.has(labelDefinedBy(line)));
  const [heading] = fromMarkdown([`# ${source} #`, ...definitions].join("\n")).children;
  const read = (includeImageAlt: boolean): string => tidy(toString(heading, { includeHtml: false, includeImageAlt }));
  return read(false) || read(true);
}
