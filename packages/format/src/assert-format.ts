import { flag, isRecord, messageOf, mustBe, refuseUnknownKeys } from "@kit/shared";
import type { MarkdownFormat } from "./types.ts";

const FORMAT_KEYS = ["files", "headings", "allowAdditionalHeadings", "frontmatter"];
const RULE_KEYS = ["matcher", "required", "subheadings", "allowAdditionalSubheadings"];
const HEADING_LEVELS = 6;

const isText = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";
const isPatterns = (value: unknown): boolean => Array.isArray(value) && value.length > 0 && value.every(isText);
const isSchema = (value: unknown): boolean =>
  typeof (value as { "~standard"?: { validate?: unknown } } | undefined)?.["~standard"]?.validate === "function";
const ruleList = mustBe<unknown[]>('a list of rules, such as [{ matcher: "Overview" }]', Array.isArray);

/** Throws a `TypeError` that names the first mistake in a format, which plain JavaScript may have got wrong in any way. */
export function assertFormat(value: unknown): asserts value is MarkdownFormat {
  try {
    const { files, headings, allowAdditionalHeadings = false, frontmatter } = fieldsOf(value, "format", FORMAT_KEYS);
    mustBe('a list of patterns, such as ["CLAUDE.md"]', isPatterns)(files, "files");
    if (headings === undefined && frontmatter === undefined)
      throw new Error("headings and frontmatter are both missing, so it checks nothing. Give one, or both.");
    checkRules(headings, "headings", 1);
    flag(allowAdditionalHeadings, "allowAdditionalHeadings");
    if (frontmatter === undefined) return;
    const { schema } = fieldsOf(frontmatter, "frontmatter", ["schema"]);
    mustBe("a Standard Schema, such as z.object({ title: z.string() })", isSchema)(schema, "frontmatter.schema");
  } catch (error) {
    throw new TypeError(`the format is not valid: ${messageOf(error)}`, { cause: error });
  }
}

function checkRules(given: unknown, path: string, level: number): void {
  for (const [index, rule] of ruleList(given ?? [], path).entries()) {
    const at = `${path}[${index}]`;
    if (level > HEADING_LEVELS) throw new Error(`"${at}" is nested deeper than markdown's ${HEADING_LEVELS} levels.`);
    const { matcher, subheadings, ...flags } = fieldsOf(rule, at, RULE_KEYS);
    mustBe("a heading's text or a RegExp", (one) => one instanceof RegExp || isText(one))(matcher, `${at}.matcher`);
    if (isText(matcher) && /^#+ /.test(matcher))
      throw new Error(`"${at}.matcher" must leave out the # marks: the nesting of the rules gives a heading's level.`);
    for (const [key, value = false] of Object.entries(flags)) flag(value, `${at}.${key}`);
    checkRules(subheadings, `${at}.subheadings`, level + 1);
  }
}

function fieldsOf(value: unknown, path: string, keys: readonly string[]): Record<string, unknown> {
  const fields = mustBe<Record<string, unknown>>(`an object with: ${keys.join(", ")}`, isRecord)(value, path);
  refuseUnknownKeys(fields, keys, `a key of ${path}`);
  return fields;
}
