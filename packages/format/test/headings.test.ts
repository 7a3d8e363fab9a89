import * as fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { toString } from "mdast-util-to-string";
import { expect, test } from "vitest";
import { findHeadings } from "../src/markdown/headings.ts";

const texts = (markdown: string) => findHeadings(markdown.split("\n"), 0).map(({ text }) => text);

test.each([
  ["```\n# code\n```\n# A #", ["A"]],
  ["<!--\n\n# hidden\n\n-->\nA\nB\n===", ["A B"]],
  ["> # quoted\n\n- item\n  # listed\n\n    # code", []],
  ["# **A** `b` [c](d) &amp; <a name=x></a> ![badge](e)", ["A b c &"]],
  ["# [1.0] - today\n# [2.0]\n\n[1.0]: /url", ["1.0 - today", "[2.0]"]],
  ["| a |\n|---|\n| b |\n---\n# C#", ["C#"]],
])("the headings of %j", (markdown, expected) => {
  expect(texts(markdown)).toEqual(expected);
});

test("cutting a document into blocks finds what parsing it whole finds", async () => {
  const prefix = fc.constantFrom(
    "",
    "",
    "",
    "",
    "",
    "",
    " ",
    "  ",
    "   ",
    "    ",
    "\t",
    "- ",
    "1. ",
    "2. ",
    "> ",
    "* ",
  );
  const marks = ["# a", "## b ##", "#", "#c", "===", "---", "-", "* * *", "```", "````", "``` x`", "~~~"];
  const html = ["<div>", "<b>", "<!--", "-->", "<pre>", "</pre>"];
  const body = fc.constantFrom("", "", "", "", "", "text", "text", "text", "- x", "[d]: e", ...marks, ...html);
  const line = fc.tuple(prefix, body).map((parts) => parts.join(""));
  const property = fc.property(fc.array(line, { maxLength: 14, size: "max" }), (lines) => {
    const nodes = fromMarkdown(lines.join("\n")).children;
    // Unlike CommonMark, the parser lets no empty or numbered item start a list after indented code.
    fc.pre(!nodes.some(({ type, position }) => type === "code" && /^( {4}|\t)/.test(lines[position!.start.line - 1]!)));
    const whole = nodes.filter((node) => node.type === "heading");
    expect(findHeadings(lines, 0).map(({ depth, lineNumber }) => [depth, lineNumber])).toEqual(
      whole.map(({ depth, position }) => [depth, position?.start.line]),
    );
    const oneLine = whole.filter(({ position }) => position?.start.line === position?.end.line);
    expect(texts(lines.join("\n"))).toEqual(expect.arrayContaining(oneLine.map((node) => toString(node))));
  });
  await fc.assert(property, { seed: 4, numRuns: 1500 });
});
