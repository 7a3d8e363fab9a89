import * as fc from "fast-check";
import { expect, test } from "vitest";
import { hookInputSchemas, safeParseJSON } from "../src/index.ts";
import { payload } from "./payloads.ts";

test("a byte-order mark, CRLF and blank lines change nothing", async () => {
  await fc.assert(
    fc.property(fc.jsonValue(), fc.constantFrom("", "\uFEFF"), (value, mark) => {
      const clean = JSON.stringify(value, null, 2);
      const saved = `${mark}\r\n${clean.replaceAll("\n", "\r\n")}\r\n`;
      expect(safeParseJSON(saved)).toEqual({ success: true, data: JSON.parse(clean) });
    }),
    { seed: 1 },
  );
});

test.each(["", "{", "{} {}", "\u001b[31mlog line\n{}"])("reports %j in printable text instead of throwing", (text) => {
  expect(safeParseJSON(text).error?.message).toMatch(/^Invalid JSON: \P{Cc}+$/u);
});

test("checks the value against a schema", () => {
  const parse = (changes: object) => safeParseJSON(JSON.stringify(payload("Stop", changes)), hookInputSchemas.Stop);
  expect(parse({}).data).toEqual(payload("Stop"));
  expect(parse({ cwd: 1 }).error?.issues).toEqual([{ path: "cwd", message: "expected string, got number" }]);
});

test("a __proto__ key does not become a prototype", () => {
  const text = JSON.stringify(payload("Stop")).replace("{", '{"__proto__":{"agent_id":1},');
  const { success, data } = safeParseJSON(text, hookInputSchemas.Stop);
  expect({ success, agent: data?.agent_id }).toEqual({ success: true, agent: undefined });
});
