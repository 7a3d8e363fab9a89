import { expect, test } from "vitest";
import { compile } from "../src/loader/compiler.ts";

const IMPORT = 'import * as kit from "@kit/runtime";\n';
const compiled = (source: string) => compile("/hooks/guard.ts", IMPORT + source);

test.for([
  'export default kit.defineHook({ on: "Stop", async run() { for (;;); } });',
  'const words: string[] = ["a"]; function has(text: string) { return words.includes(text); }\n' +
    'export default kit.defineHook({ on: "Stop", tools: /^mcp__/, run: () => has("a") });',
])("a file that only declares needs no time limit as it loads: %s", (source) => {
  expect(compiled(source).onlyDeclares).toBe(true);
});

test.for([
  "for (;;);",
  "(() => { for (;;); })();",
  "const a = { get b() { for (;;); } }; const c = a.b;",
  "const a = { toString() { for (;;); } }; const b = `${a}`;",
  "const a = { toString() { for (;;); } }; const b = { [a]: 1 };",
  "class A { static { for (;;); } }",
  'import a = require("./a.ts"); export default a;',
  "export default kit.defineHook(make());",
])("a file that may spin keeps its time limit: %s", (source) => {
  expect(compiled(source).onlyDeclares).toBe(false);
});

test("kit's own modules are imported whole with no copy, and others as before", () => {
  expect(compiled("export default kit.deny;").code).not.toContain("_interopRequireWildcard");
  const mixed = compiled('import * as fs from "node:fs";\nexport default [kit.deny, fs.default];').code;
  expect(mixed).toContain('kit = require("@kit/runtime")');
  expect(mixed).toContain("function _interopRequireWildcard");
});
