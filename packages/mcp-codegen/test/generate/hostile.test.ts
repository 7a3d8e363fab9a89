import { formatMcpToolName, generateServerTypes } from "@kit/mcp-codegen";
import * as fc from "fast-check";
import { ts } from "ts-morph";
import { expect, test } from "vitest";
import { GENERATED_HEADER } from "../../src/generate/header.ts";
import { compile, nodesOf } from "./compile.ts";

const seed = 7;
const PIECES = [
  "*/",
  "/*",
  "*",
  "/",
  "//",
  '"',
  "'",
  "`",
  "${",
  "\\",
  "\n",
  "\r",
  "\u2028",
  "\u202e",
  "\ud800",
  "\0",
  "}",
  ";",
  " ",
  ".",
  "_",
  "1",
];
const WORDS = ["tool", "Input", "__proto__", "é", "@ts-expect-error", "@internal", "export const evil = 1;"];
const hostile = fc.array(fc.constantFrom(...PIECES, ...WORDS), { maxLength: 6 }).map((parts) => parts.join(""));

test("whatever a server calls things stays text", async () => {
  const files: Record<string, string> = {};
  const generate = (server: string, name: string, key: string, value: string, description: string) => {
    const $ref = `#/$defs/${key.replaceAll("/", "~1")}`;
    const $defs = { [key]: { const: value, description, default: description } };
    return generateServerTypes(server, [
      { name, description, inputSchema: { properties: { [key]: { $ref, description } }, $defs } },
    ]);
  };
  // A key is an identifier or a string.
  const outline = (text: string) =>
    nodesOf(text).map(({ kind }) => (kind === ts.SyntaxKind.StringLiteral ? ts.SyntaxKind.Identifier : kind));
  const tame = outline(generate("s", "t", "k", "v", "d"));

  await fc.assert(
    fc.property(hostile, hostile, hostile, hostile, hostile, (suffix, name, key, value, description) => {
      const index = Object.keys(files).length;
      const text = generate(index + suffix + index, name, key, value, description);
      files[`${index}.ts`] = text;
      expect(text.startsWith(`${GENERATED_HEADER}\n`)).toBe(true);
      expect(text).not.toMatch(/[^\P{Cc}\n]|\p{Cs}|[\u2028\u202e]/u);
      expect(outline(text)).toEqual(tame);
      const strings = nodesOf(text).flatMap((node) =>
        ts.isStringLiteral(node) || ts.isIdentifier(node) ? [node.text] : [],
      );
      expect(strings).toEqual(expect.arrayContaining([key, value, formatMcpToolName(index + suffix + index, name)]));
    }),
    { seed, numRuns: 150 },
  );
  expect(compile(files)).toBe("");
});

const { schema } = fc.letrec((tie) => {
  const child = fc.oneof({ maxDepth: 3 }, tie("leaf"), tie("schema"));
  const list = fc.array(child, { maxLength: 2 });
  const map = fc.dictionary(fc.constantFrom("a", "b", "__proto__"), child, { maxKeys: 2 });
  const $ref = fc.constantFrom("#", "#/$defs/a", "#/$defs/b", "#/properties/a", "#/lost");
  const type = fc.constantFrom("object", "array", "string", ["object", "array", "null"], "nonsense");
  const keywords = Object.entries({
    type,
    $ref,
    properties: map,
    patternProperties: map,
    additionalProperties: child,
    required: fc.constantFrom(["a"], ["c", 1], true),
    items: fc.oneof(child, list),
    prefixItems: list,
    anyOf: list,
    allOf: list,
    minItems: fc.integer({ min: -1, max: 2 }),
    maxItems: fc.constantFrom(-1, 0, 0.5, 1, 3),
    enum: fc.array(fc.jsonValue({ maxDepth: 1 }), { maxLength: 2 }),
    nullable: fc.boolean(),
  }).map(([key, value]) => fc.tuple(fc.constant(key), value as fc.Arbitrary<unknown>));
  return {
    leaf: fc.oneof(fc.record({ $ref }), fc.record({ type }), fc.constantFrom(true, false, null, 1, "a")),
    schema: fc.array(fc.oneof(...keywords), { maxLength: 4 }).map((entries) => Object.fromEntries(entries)),
  };
});
const document = fc.tuple(schema, schema, schema).map(([root, a, b]) => ({ ...root, $defs: { a, b } }));
const tool = fc.record({
  name: fc.constantFrom("tool", "a-b", "a_b", "a.b", "aB", "a-b-2", "a-b-input", ""),
  inputSchema: document,
  outputSchema: document,
});

test("any schemas compile, and give the same bytes in any order", async () => {
  const lists = await fc.sample(fc.array(tool, { maxLength: 8 }), { seed, numRuns: 100 });
  const files = lists.map((tools, index) => {
    const text = generateServerTypes(`s${index}`, tools);
    expect(generateServerTypes(`s${index}`, tools.toReversed())).toBe(text);
    return [`${index}.ts`, text];
  });
  expect(compile(Object.fromEntries(files))).toBe("");
});

test("the order of properties and of an enum's values makes no difference", () => {
  const generate = (properties: object) => generateServerTypes("s", [{ name: "t", inputSchema: { properties } }]);
  expect(generate({ a: { enum: [1, 2] }, b: true })).toBe(generate({ b: true, a: { enum: [2, 1] } }));
});

const times = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));
const nest = (depth: number, wrap: (inner: object) => object) => times(depth, () => 0).reduce<object>(wrap, {});
const chain = (length: number, link: (next: object) => object) => ({
  properties: { start: { $ref: "#/$defs/0" } },
  $defs: Object.fromEntries(times(length, (n) => [n, link({ $ref: `#/$defs/${n + 1}` })])),
});
const choice = (n: number) => ({ anyOf: [{ required: [`a${n}`] }, { required: [`b${n}`] }] });

test("a schema past a limit costs that tool its type, and says why", () => {
  const cases: [object, string][] = [
    [nest(100_000, (items) => ({ items })), "is nested more than 100 levels deep"],
    [{ enum: times(300_000, (n) => n) }, "holds more than 200000 values"],
    [chain(10_000, (next) => next), "chains more than 100 references"],
    [{ allOf: times(40, choice) }, "has a union of more than 4000 cases"],
  ];
  const files = cases.map(([inputSchema, why], index) => {
    const tools = [
      { name: "odd", inputSchema, outputSchema: inputSchema },
      { name: "fine", inputSchema: choice(0) },
    ];
    const text = generateServerTypes(`s${index}`, tools);
    expect(text).toContain(`${why}. */\nexport type S${index}OddInput = { [key: string]: unknown; };`);
    expect(text).toContain(`${why}. */\nexport type S${index}OddOutput = unknown;`);
    expect(text).toContain("a0:");
    return [`${index}.ts`, text];
  });
  expect(compile(Object.fromEntries(files))).toBe("");
});

test.each(["current", "5.0"] as const)("schemas near the limits stay small, and compile (%s)", (compiler) => {
  const schemas = [
    nest(48, (a) => ({ properties: { a }, required: ["b", "c"], additionalProperties: { type: "number" } })),
    nest(45, (additionalProperties) => ({ required: ["b", "c"], additionalProperties })),
    chain(3000, (next) => ({ properties: { left: next, right: next } })),
    chain(3000, (items) => ({ items })),
    chain(95, (next) => next),
    { allOf: times(11, choice) },
  ];
  const files = schemas.map((inputSchema, index) => {
    const text = generateServerTypes(`s${index}`, [{ name: "t", inputSchema }]);
    expect(text).not.toContain("Not typed");
    expect(text.length).toBeLessThan(2000 + 10 * JSON.stringify(inputSchema).length);
    return [`${index}.ts`, text];
  });
  expect(compile(Object.fromEntries(files), compiler)).toBe("");
});
