import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../src/json.ts";

test.each([
  ['{\n"a": 1,\n}', 3],
  ['{\n"a": [1,\n],\n"b": 2\n}', 3],
  ['{\r\n"a": s3cr3t,\r\n"b": 2\r\n}', 2],
  ['{\n"a": 1\n"b": 2\n}', 3],
  ['{\n"a": "open\n}', 2],
  ['// note\n{\n"a": 1\n}', 1],
  ['{\n"a": “x”\n}', 2],
  ['{\n"a": [\n\n', 2],
  ["{}\n{}\n", 2],
  ["", 1],
])("the error for %j names line %i, and quotes nothing", (text, line) => {
  expect(() => parseJson(text, "a.json")).toThrow(`a.json:${line} is not valid JSON (`);
  expect(() => parseJson(text, "a.json")).not.toThrow("3cr3t");
});

test("a stray line is found wherever it is", async () => {
  const property = fc.property(fc.jsonValue(), fc.nat(), (value, place) => {
    const lines = JSON.stringify(value, undefined, 2).split("\n");
    const index = place % (lines.length + 1);
    expect(() => parseJson(lines.toSpliced(index, 0, "oops").join("\n"), "a")).toThrow(`a:${index + 1} is not`);
  });
  await fc.assert(property, { seed: 1 });
});
