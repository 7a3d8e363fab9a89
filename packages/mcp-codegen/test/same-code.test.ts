import { expect, test } from "vitest";
import { isSameCode } from "../src/sync/same-code.ts";

test("quotes, separators and line breaks make no difference", () => {
  const formatted = `type A = {\n\t/**\n\t * Why\n\t */\n\t'a'?:\n\t\t| 'it\\'s'\n\t\t| '"'\n}`;
  expect(isSameCode(`type A = { /** Why */ a?: "it's" | "\\""; };`, formatted)).toBe(true);
});

test.each([
  ['"string"', "string"],
  ['"a b"', '"ab"'],
  ['"a;"', '"a"'],
  ["(A | B)[]", "A | B[]"],
  ["{ a?: 1 }", "{ a: 1 }"],
  ["/** Old */ 1", "/** New */ 1"],
])("%s is not %s", (a, b) => {
  expect(isSameCode(`type A = ${a};`, `type A = ${b};`)).toBe(false);
});
