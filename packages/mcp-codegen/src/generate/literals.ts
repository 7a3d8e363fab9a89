import { isRecord } from "@kit/shared";
import { quote } from "./escape.ts";
import { LIMITS } from "./limits.ts";
import { compareText, entriesOf } from "./schema-document.ts";
import { ANY_ARRAY, ANY_OBJECT, NEVER, NULL, text, type TypeNode, union } from "./type-node.ts";

/** The widest type for each of JSON Schema's `type` names. */
export const JSON_TYPES: ReadonlyMap<unknown, TypeNode> = new Map([
  ["string", text("string")],
  ["number", text("number")],
  ["integer", text("number")],
  ["boolean", text("boolean")],
  ["null", NULL],
  ["array", ANY_ARRAY],
  ["object", ANY_OBJECT],
]);

/** The values of an `enum` or a `const` that `types` allows. Past the limit, only what kinds of value they are. */
export function enumType(values: unknown[], types: readonly unknown[]): TypeNode {
  const allowed = new Set(types.map((type) => (type === "integer" ? "number" : type)));
  const fitting = values.filter((value) => allowed.size === 0 || allowed.has(jsonType(value)));
  const cases = fitting.map(fitting.length > LIMITS.cases ? widest : literal);
  return union(cases.toSorted((a, b) => compareText(sortKey(a), sortKey(b))));
}

const sortKey = (node: TypeNode): string => (node.kind === "text" ? node.text : node.kind);

const widest = (value: unknown): TypeNode => JSON_TYPES.get(jsonType(value)) ?? NEVER;

function jsonType(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

function literal(value: unknown): TypeNode {
  if (typeof value === "string") return text(quote(value));
  if (typeof value === "boolean" || Number.isFinite(value)) return text(JSON.stringify(value));
  if (Array.isArray(value)) return { kind: "tuple", items: value.map(literal), required: value.length };
  if (!isRecord(value)) return widest(value);
  const members = entriesOf(value).map(([name, one]) => ({ name, type: literal(one), optional: false, doc: [] }));
  return { kind: "object", members, index: members.length === 0 ? NEVER : undefined };
}
