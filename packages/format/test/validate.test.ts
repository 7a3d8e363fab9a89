import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { type HeadingRule, isMarkdownFile, matchesFilePatterns, validateMarkdownFormat } from "../src/index.ts";

const files = ["*.md"];
const rules = (...matchers: (string | RegExp)[]) => matchers.map((matcher) => ({ matcher }));
const README: HeadingRule[] = [
  ...rules("Project", "Overview"),
  { matcher: "Features", subheadings: [{ matcher: "*", required: false }] },
];

async function problems(content: string, headings: HeadingRule[], allowAdditionalHeadings?: boolean) {
  const { issues } = await validateMarkdownFormat(content, { files, headings, allowAdditionalHeadings });
  return issues.map(({ type, actual, expected, lineNumber }) => `${lineNumber} ${type} ${actual ?? expected}`);
}

describe("headings", () => {
  test.each([
    "# Project\n# Overview\n# Features\n## A\n## B",
    "# Project\n## Overview\n## Features\n### A\n### B",
    "## Project\n## Overview\n## Features",
    "# A title\n## Project\n## Overview\n## Features",
    "\uFEFFProject\r\n===\r\n\r\nOverview\r\n---\r\n## *Features*\r\n",
    "---\n# a comment\ntitle: x\n---\n# Project\n### Overview\n### Features",
  ])("levels are relative: %j", async (content) => {
    expect(await problems(content, README)).toEqual([]);
  });

  test.each<[string, HeadingRule[], string[]]>([
    ["# Project\n\n## Features", README, ["3 missing Overview"]],
    ["# Project\n## Features\n## Overview", README, ["2 order Features"]],
    ["# Project\n## Overview\n### Features", README, ["3 missing Features"]],
    ["", rules("A", "*"), ["1 missing A", "1 missing *"]],
    ["# Stepping", rules("Step *"), ["1 missing Step *"]],
    ["# Step 1\n# Step 2\n# End", rules("Step *", "End"), []],
    ["# Step 1", rules("Step*"), ["1 missing Step*"]],
    ["# A\n# x\n# y\n# B", rules("A", "*", "B"), []],
    ["# B\n# x\n# A", rules("A", "*", "B"), ["1 order B", "2 order x"]],
    ["# Use", rules("Usage | Use"), []],
    ["# v1\n# v2\n# v3", rules(/^v\d$/g), []],
    ["# `kit` now", rules("`kit` now"), []],
    ["# A\n# a", [{ matcher: "A" }, { matcher: "B", required: false }], []],
    ["# S 1\n## Why\n# S 2\n\n# End", [{ matcher: "S *", subheadings: rules("Why") }], ["4 missing Why"]],
    ["# A\n## B", [{ matcher: "A", required: false, subheadings: rules("C") }], ["2 missing C"]],
    ["# A\n## B", [{ matcher: "A", allowAdditionalSubheadings: false }], ["2 unexpected B"]],
  ])("%j", async (content, headings, expected) => {
    expect(await problems(content, headings)).toEqual(expected);
  });

  test.each([
    [undefined, ["2 order x"]],
    [true, []],
    [false, ["2 unexpected x", "4 unexpected B"]],
  ])("allowAdditionalHeadings: %s", async (allow, expected) => {
    expect(await problems("# A\n# x\n# B\n# B", rules("A", "B"), allow)).toEqual(expected);
  });

  test("shuffled headings are out of order, never missing", async () => {
    const names = ["A", "B", "C", "D", "E"];
    const property = fc.asyncProperty(fc.shuffledSubarray(names, { minLength: 5 }), async (order) => {
      const found = await problems(order.map((name) => `# ${name}`).join("\n"), rules(...names));
      expect(found.filter((problem) => !problem.includes("order"))).toEqual([]);
      expect(found.length === 0).toBe(order.join() === names.join());
    });
    await fc.assert(property, { seed: 4 });
  });

  test("what is past a limit is refused, and common shapes are not", async () => {
    const limited = ["x".repeat(2_000_001), `${"text\n".repeat(20_000)}===`, `${"> ".repeat(65)}x\n===`];
    for (const content of limited) expect(await problems(content, rules("A"))).toEqual(["1 limit undefined"]);
    expect(await problems("# *A*\n".repeat(20_001), rules("A"))).toEqual(["20001 limit undefined"]);
    for (const part of ["- a\n  ```\n  b\n  ```\n", "2. a\n", "| a |\n|---|\n", "text\n", "<td>\n"])
      expect(await problems(`# A\n${part.repeat(30_000)}---`.replace(/(?<=text\n)---/, ""), rules("A"))).toEqual([]);
  });
});

describe("front matter", () => {
  const check = async (content: string, schema: z.ZodType) =>
    (await validateMarkdownFormat(content, { files, frontmatter: { schema } })).issues.map(
      ({ lineNumber, message }) => `${lineNumber} ${message}`,
    );

  test.each(["\n", "\r\n"])("dashes and escapes in values survive, with %j", async (end) => {
    const schema = z.object({ a: z.literal("^---$"), b: z.literal(String.raw`\d+`), c: z.literal("---\n") });
    const content = ["\uFEFF---", "a: ^---$", String.raw`b: "\\d+"`, "c: |", "  ---", "---", "text", "---"].join(end);
    expect(await check(content, schema)).toEqual([]);
  });

  test("absent or empty, it is {}", async () => {
    for (const content of ["# A", "---\n---", "---\n# only a comment\n---"]) {
      expect(await check(content, z.object({ title: z.string().optional() }))).toEqual([]);
      expect(await check(content, z.object({ title: z.string() }))).toEqual([expect.stringMatching(/^1 .*"title"/)]);
    }
  });

  test("an asynchronous schema is awaited, and its problem has the key's line", async () => {
    const schema = z.object({ tag: z.string().refine(async (tag) => tag === "ok", "Not known") });
    expect(await check("---\ndate: 2020-01-01\ntag: no\n---", schema)).toEqual(['3 Front matter "tag": Not known']);
  });

  test.each([
    ["---\na: 1\na: 2\n---", /^3 .*not valid YAML/],
    ["---\na: 1", /^1 .*never closed/],
    ["\n---\na: 1\n---", /^1 .*first line/],
  ])("%j cannot be read", async (content, problem) => {
    expect(await check(content, z.object({}))).toEqual([expect.stringMatching(problem)]);
  });
});

test.each([
  [{ files: "a.md", headings: [] }, '"files" must be a list'],
  [{ files }, "checks nothing"],
  [{ files, heading: [] }, '"heading" is not a key of format. Did you mean "headings"?'],
  [{ files, headings: ["A"] }, '"headings[0]" must be an object'],
  [{ files, headings: [{ matcher: "A", subheadings: rules("## B") }] }, 'subheadings[0].matcher" must leave out'],
  [{ files, frontmatter: { schema: { title: "string" } } }, "Standard Schema"],
])("the mistyped format %j is refused", async (format, message) => {
  await expect(validateMarkdownFormat("", format as never)).rejects.toThrow(message);
});

test("patterns are gitignore's", () => {
  const paths = ["CLAUDE.md", "a/CLAUDE.md", "/p/docs/a/b.md", "a/docs/b.md", "docs/draft.md", "../CLAUDE.md", "."];
  const matched = paths.filter((path) => matchesFilePatterns(path, ["CLAUDE.md", "/docs/**/*.md", "!draft.md"], "/p"));
  expect(matched).toEqual(paths.slice(0, 3));
  expect(["a.md", "A.MD", "a.markdown", "a.md.txt"].map(isMarkdownFile)).toEqual([true, true, true, false]);
});
