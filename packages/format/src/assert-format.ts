import type { MarkdownFormat } from "./types.ts";

type Fields = Record<string, unknown>;

const FORMAT_KEYS = ["files", "headings", "allowAdditionalHeadings", "frontmatter"];
const RULE_KEYS = ["matcher", "required", "subheadings", "allowAdditionalSubheadings"];
const HEADING_LEVELS = 6;

/** Throws a `TypeError` that names the first mistake in a format, which plain JavaScript may have got wrong in any way. */
export function assertFormat(value: unknown): asserts value is MarkdownFormat {
  const { files, headings, allowAdditionalHeadings, frontmatter } = fieldsOf(value, "definition", FORMAT_KEYS);
  if (!Array.isArray(files) || files.length === 0 || !files.every(isText))
    fail("files", 'must be a list of patterns, such as ["CLAUDE.md"]');
  if (headings === undefined && frontmatter === undefined)
    fail("headings", "and frontmatter are both missing, so it checks nothing. Give one, or both");
  assertRules(headings, "headings", 1);
  assertFlag(allowAdditionalHeadings, "allowAdditionalHeadings");
  if (frontmatter === undefined) return;
  const { schema } = fieldsOf(frontmatter, "frontmatter", ["schema"]) as { schema?: { "~standard"?: Fields } };
  if (typeof schema?.["~standard"]?.validate !== "function")
    fail("frontmatter.schema", "must be a Standard Schema, such as z.object({ title: z.string() })");
}

function assertRules(rules: unknown, path: string, level: number): void {
  if (rules === undefined) return;
  if (!Array.isArray(rules)) fail(path, 'must be a list of rules, such as [{ matcher: "Overview" }]');
  for (const [index, rule] of rules.entries()) {
    const at = `${path}[${index}]`;
    if (level > HEADING_LEVELS) fail(at, `is nested deeper than markdown's ${HEADING_LEVELS} levels`);
    const { matcher, required, subheadings, allowAdditionalSubheadings } = fieldsOf(rule, at, RULE_KEYS);
    if (!(matcher instanceof RegExp) && !isText(matcher)) fail(`${at}.matcher`, "must be a heading's text or a RegExp");
    if (isText(matcher) && /^#+ /.test(matcher))
      fail(`${at}.matcher`, "must leave out the # marks: a heading's level comes from the nesting of the rules");
    assertFlag(required, `${at}.required`);
    assertFlag(allowAdditionalSubheadings, `${at}.allowAdditionalSubheadings`);
    assertRules(subheadings, `${at}.subheadings`, level + 1);
  }
}

function fieldsOf(value: unknown, path: string, keys: readonly string[]): Fields {
  const choices = keys.join(", ");
  if (typeof value !== "object" || !value || Array.isArray(value)) fail(path, `must be an object with: ${choices}`);
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown !== undefined) fail(path, `has the unknown key "${unknown}". It takes: ${choices}`);
  return value as Fields;
}

function assertFlag(value: unknown, path: string): void {
  if (value !== undefined && typeof value !== "boolean") fail(path, "must be true or false");
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}

function fail(path: string, fault: string): never {
  throw new TypeError(`the format's ${path} ${fault}.`);
}
