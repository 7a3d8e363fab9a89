/** A schema for one argument, with values that its type must accept and values that it must reject. */
type Feature = { schema: unknown; right: unknown[]; wrong: unknown[]; root?: object };

const string = { type: "string" };
const number = { type: "number" };
const object = (properties: object, ...required: string[]) => ({ type: "object", properties, required });
const pair = { type: "array", minItems: 2 };

export const FEATURES: Record<string, Feature> = {
  integer: { schema: { type: "integer" }, right: [1], wrong: ["1", null] },
  typeList: { schema: { type: ["boolean", "string", "null"] }, right: [true, "a", null], wrong: [1] },
  nullableAnyOf: { schema: { anyOf: [string, { type: "null" }] }, right: ["a", null], wrong: [1] },
  nullableKeyword: { schema: { ...string, enum: ["a"], nullable: true }, right: ["a", null], wrong: ["b"] },
  mixedEnum: { schema: { enum: ['a"\\', -1.5, true, null] }, right: ['a"\\', -1.5, true, null], wrong: ["a", false] },
  enumWithinType: { schema: { ...string, enum: ["a", 1] }, right: ["a"], wrong: [1] },
  hugeEnum: { schema: { enum: Array.from({ length: 50_000 }, (_, n) => `v${n}`) }, right: ["v7"], wrong: [7] },
  constant: { schema: { const: { a: [1, "b"] } }, right: [{ a: [1, "b"] }], wrong: [{ a: [1] }, {}] },
  constantNull: { schema: { const: null }, right: [null], wrong: [0] },
  arrayOfEnum: { schema: { type: "array", items: { enum: ["a", "b"] } }, right: [["a", "b"]], wrong: ["a", ["c"]] },
  nestedRequired: {
    schema: { type: "array", items: object({ a: string, b: number }, "a") },
    right: [[{ a: "" }, { a: "", b: 1 }]],
    wrong: [[{ b: 1 }], [{ a: "", c: 1 }]],
  },
  requiredAlone: { schema: { type: "object", required: ["a"] }, right: [{ a: null, b: 1 }], wrong: [{ b: 1 }] },
  oldTuple: {
    schema: { ...pair, items: [string, number], additionalItems: false },
    right: [["a", 1]],
    wrong: [["a"], [1, "a"], ["a", 1, 2]],
  },
  newTuple: {
    schema: { ...pair, prefixItems: [string, number], maxItems: 2 },
    right: [["a", 1]],
    wrong: [["a"], ["a", 1, 2]],
  },
  tupleWithRest: {
    schema: {
      type: "array",
      prefixItems: [string, { enum: [1, 2] }],
      items: { type: ["boolean", "null"] },
      minItems: 1,
    },
    right: [["a"], ["a", 2, true, null]],
    wrong: [[], ["a", 3], ["a", 1, 1]],
  },
  record: { schema: { type: "object", additionalProperties: number }, right: [{}, { a: 1 }], wrong: [{ a: "" }] },
  recordWithProperties: {
    schema: { ...object({ a: object({ b: string }), c: string }, "a"), additionalProperties: number },
    right: [{ a: {}, x: 1 }],
    wrong: [{ a: 1 }, { a: {}, x: true }],
  },
  patternRecord: { schema: { patternProperties: { "^(.*)$": number } }, right: [{ x1: 1 }], wrong: [{ x1: "" }] },
  closedPatterns: {
    schema: { patternProperties: { "^x": number }, additionalProperties: false },
    right: [{ x1: 1 }],
    wrong: [{ x1: "" }],
  },
  keysBesidePatterns: {
    schema: { ...object({ a: string }), patternProperties: { "^x": number } },
    right: [{ x1: 1, other: true }],
    wrong: [{ a: 1 }],
  },
  inheritedKeys: {
    schema: object({ constructor: string, toString: number }),
    right: [{}, { constructor: "", toString: 1 }],
    wrong: [{ constructor: 1 }],
  },
  noType: { schema: { properties: { a: string } }, right: [{ a: "" }, 1, "a", null, [1], true], wrong: [{ a: 1 }] },
  enumKeys: {
    schema: { propertyNames: { enum: ["a", "b"] }, additionalProperties: number },
    right: [{ a: 1 }],
    wrong: [{ c: 1 }, { a: "" }],
  },
  openObject: {
    schema: { ...object({ a: string }), additionalProperties: true },
    right: [{ b: 1 }],
    wrong: [{ a: 1 }],
  },
  emptyObject: { schema: { type: "object", additionalProperties: false }, right: [{}], wrong: [{ a: 1 }, 1] },
  booleans: { schema: object({ yes: true, no: false }), right: [{ yes: [1] }], wrong: [{ no: 1 }] },
  notAnything: { schema: { anyOf: [{ not: {} }, string] }, right: ["a"], wrong: [1] },
  allOf: {
    schema: { allOf: [object({ a: string }, "a"), object({ b: number }, "b")] },
    right: [{ a: "", b: 1 }],
    wrong: [{ a: "" }, { a: "", b: 1, c: 1 }],
  },
  unionWithSiblings: {
    schema: { ...object({ id: number }, "id"), oneOf: [object({ a: string }, "a"), object({ b: string }, "b")] },
    right: [{ id: 1, b: "" }],
    wrong: [{ b: "" }, { id: 1 }],
  },
  eitherRequired: {
    schema: {
      type: ["object", "null"],
      properties: { a: string, b: number },
      anyOf: [{ required: ["a"] }, { required: ["b"] }],
    },
    right: [{ a: "" }, { b: 1 }, null],
    wrong: [{}, { a: 1 }],
  },
  conditional: {
    schema: { ...object({ a: string }), if: { required: ["a"] }, else: object({ b: number }) },
    right: [{ b: 1 }],
    wrong: [{ c: 1 }],
  },
  defs: { root: { $defs: { "a/b c": number } }, schema: { $ref: "#/$defs/a~1b%20c" }, right: [1], wrong: [""] },
  definitions: { root: { definitions: { n: number } }, schema: { $ref: "#/definitions/n" }, right: [1], wrong: [""] },
  anchor: { root: { $defs: { n: { ...number, $anchor: "n" } } }, schema: { $ref: "#n" }, right: [1], wrong: [""] },
  ownId: { root: { $id: "urn:a", $defs: { n: number } }, schema: { $ref: "urn:a#/$defs/n" }, right: [1], wrong: [""] },
  pointer: {
    schema: object({ a: number, b: { $ref: "#/properties/value/properties/a" } }),
    right: [{ b: 1 }],
    wrong: [{ b: "" }],
  },
  recursiveRoot: {
    schema: { anyOf: [number, { $ref: "#" }] },
    right: [{ value: { value: 1 } }],
    wrong: [{ value: { value: "" } }],
  },
  recursiveJson: {
    root: {
      $defs: {
        j: {
          anyOf: [
            number,
            { type: "array", items: { $ref: "#/$defs/j" } },
            { type: "object", additionalProperties: { $ref: "#/$defs/j" } },
          ],
        },
      },
    },
    schema: { $ref: "#/$defs/j" },
    right: [[{ a: [1] }]],
    wrong: [[{ a: [""] }]],
  },
  bareCycle: {
    root: { $defs: { a: { $ref: "#/$defs/b" }, b: { allOf: [string, { $ref: "#/$defs/a" }] } } },
    schema: { $ref: "#/$defs/a" },
    right: ["a"],
    wrong: [1],
  },
  lostReferences: {
    schema: object({
      a: { $ref: "#/nowhere" },
      b: { $ref: "other.json#/a" },
      c: { $ref: "#/constructor/%" },
      d: string,
    }),
    right: [{ a: 1, b: [], c: "" }],
    wrong: [{ d: 1 }],
  },
  oddKeys: {
    schema: object(
      { "fill-opacity": number, "": number, "1a": number, new: number, ["__proto__"]: number },
      "__proto__",
    ),
    right: [{ "fill-opacity": 1, "": 1, "1a": 1, new: 1, ["__proto__"]: 1 }],
    wrong: [{ ["__proto__"]: "" }],
  },
};
