import { isRecord } from "@kit/shared";
import { commentLines, pascalCase } from "./escape.ts";
import { LIMITS } from "./limits.ts";
import { enumType, JSON_TYPES } from "./literals.ts";
import { entriesOf, listOf, type Schema, type SchemaDocument } from "./schema-document.ts";
import {
  type Alias,
  ANY_ARRAY,
  ANY_OBJECT,
  intersection,
  type Member,
  NEVER,
  NULL,
  text,
  type TypeNode,
  union,
  UNKNOWN,
} from "./type-node.ts";
import type { TypeNames } from "./type-names.ts";

const SHAPING_KEYWORDS =
  "properties required additionalProperties patternProperties propertyNames items prefixItems".split(" ");

const INHERITED = /^(?:constructor|to(?:Locale)?String|valueOf|hasOwnProperty|isPrototypeOf|propertyIsEnumerable)$/;
/** The patterns with which libraries write a record. */
const ANY_KEY = /^\^?(?:\.\*|\(\.\*\))?\$?$(?<!^\^\$)/;

/** Any JSON value. Unlike `unknown`, it takes `undefined` out of an optional property that it is intersected with. */
const PRESENT = union([text("{}"), NULL]);

/** Turns one schema into named types: its own first, then one for each target of a `$ref`. */
export class Converter {
  readonly #document: SchemaDocument;
  readonly #names: TypeNames;
  readonly #root: Alias;
  readonly #targets = new Map<unknown, Alias>();
  readonly #hoisted: Alias[] = [];

  constructor(document: SchemaDocument, name: string, names: TypeNames) {
    this.#document = document;
    this.#names = names;
    this.#root = { name, type: UNKNOWN, doc: docOf(document.root) };
    this.#targets.set(document.root, this.#root);
  }

  convert(): [Alias, ...Alias[]] {
    // Targets join the map while it is walked, so a long chain of references does not grow the stack.
    for (const [schema, alias] of this.#targets) alias.type = this.#type(schema);
    return [this.#root, ...[...this.#targets.values()].slice(1), ...this.#hoisted];
  }

  /** `outer` holds the `type` of the schema that this one is a branch of. */
  #type(schema: unknown, outer: readonly unknown[] = []): TypeNode {
    if (schema === false) return NEVER;
    if (!isRecord(schema)) return UNKNOWN;
    if (schema.not === true || (isRecord(schema.not) && Object.keys(schema.not).length === 0)) return NEVER;

    const stated = [...new Set([schema.type].flat())].filter((type) => JSON_TYPES.has(type));
    const types = stated.length > 0 ? stated : impliedTypes(schema, outer);
    const branches = (list: unknown) => listOf(list).map((one) => this.#type(one, types.length > 0 ? types : outer));
    const others = intersection([
      typeof schema.$ref === "string" ? this.#reference(schema.$ref) : UNKNOWN,
      ...branches(schema.allOf),
      ...[schema.anyOf, schema.oneOf].map(branches).map((cases) => (cases.length > 0 ? union(cases) : UNKNOWN)),
    ]);

    const own = this.#ownType(schema, types, others === UNKNOWN && outer.length === 0);
    // A bare `type: "object"` beside the real shape would only let every misspelt key through.
    const type = others !== UNKNOWN && (own === ANY_OBJECT || own === ANY_ARRAY) ? others : intersection([own, others]);
    return schema.nullable === true ? union([type, NULL]) : type;
  }

  /** `alone` says that no other schema describes the same value. */
  #ownType(schema: Schema, types: readonly unknown[], alone: boolean): TypeNode {
    if (schema.const !== undefined) return enumType([schema.const], []);
    if (Array.isArray(schema.enum)) return enumType(schema.enum, types);
    if (types.length === 0) return UNKNOWN;
    return union(
      types.map((type) => {
        if (type === "object") return this.#object(schema, alone);
        return type === "array" ? this.#array(schema) : (JSON_TYPES.get(type) ?? UNKNOWN);
      }),
    );
  }

  #reference(ref: string): TypeNode {
    const target = this.#document.resolve(ref);
    if (!isRecord(target)) return target === false ? NEVER : UNKNOWN;
    const to = this.#targets.get(target) ?? this.#alias(ref.slice(ref.lastIndexOf("/") + 1), UNKNOWN, docOf(target));
    this.#targets.set(target, to);
    return { kind: "reference", to };
  }

  /** Names a type that is written more than once. Copies would double the file at each level. */
  #shared(label: string, type: TypeNode): TypeNode {
    if (type.kind === "reference" || (type.kind === "text" && !type.text.startsWith('"'))) return type;
    const to = this.#alias(label, type, []);
    this.#hoisted.push(to);
    return { kind: "reference", to };
  }

  #alias(label: string, type: TypeNode, doc: string[]): Alias {
    return { name: this.#names.claim(this.#root.name + pascalCase(label)), type, doc };
  }

  #array(schema: Schema): TypeNode {
    const [head, tail] = Array.isArray(schema.items)
      ? [schema.items, schema.additionalItems]
      : [listOf(schema.prefixItems), schema.items];
    const most = typeof schema.maxItems === "number" ? Math.max(schema.maxItems, 0) : Infinity;
    const rest = most > head.length ? this.#type(tail) : NEVER;
    if (head.length === 0) return rest === UNKNOWN ? ANY_ARRAY : { kind: "array", item: rest };
    if (head.length > LIMITS.cases) return ANY_ARRAY;
    return {
      kind: "tuple",
      items: head.slice(0, most).map((item) => this.#type(item)),
      required: typeof schema.minItems === "number" ? schema.minItems : 0,
      rest: rest === NEVER ? undefined : rest,
    };
  }

  #object(schema: Schema, alone: boolean): TypeNode {
    const required = new Set(listOf(schema.required).filter((name) => typeof name === "string"));
    const members = new Map<string, Member>();
    const add = (name: string, given: TypeNode, doc: string[] = []) => {
      const optional = !required.has(name);
      // An object that lacks such a key still inherits it.
      const type = optional && INHERITED.test(name) ? union([given, text(`Object["${name}"]`)]) : given;
      if (!members.has(name)) members.set(name, { name, type, doc, optional });
    };
    for (const [name, property] of entriesOf(schema.properties)) add(name, this.#type(property), docOf(property));
    for (const name of conditionalNames(schema)) add(name, UNKNOWN);

    const patterns = entriesOf(schema.patternProperties);
    const extras = patterns.map(([, value]) => value);
    if (schema.additionalProperties !== undefined) extras.push(schema.additionalProperties);
    // A key that matches no pattern may hold anything.
    else if (patterns.length > 0 ? !patterns.some(([key]) => ANY_KEY.test(key)) : alone && members.size === 0)
      extras.push(true);
    let extra = union(extras.map((value) => this.#type(value)));

    const keys = isRecord(schema.propertyNames) ? listOf(schema.propertyNames.enum) : [];
    const undeclared = [...keys, ...required].filter((key) => typeof key === "string" && !members.has(key));
    if (undeclared.length > 0) extra = this.#shared("value", extra);
    for (const name of undeclared.map(String).toSorted())
      add(name, extra === NEVER || extra === UNKNOWN ? PRESENT : extra);

    if (members.size === 0) {
      return extras.length === 0 || extra === UNKNOWN ? ANY_OBJECT : { kind: "object", members: [], index: extra };
    }
    const list = [...members.values()];
    // Other keys are left out unless the schema speaks of them, so that a misspelt one is an error.
    if (extra === NEVER || keys.length > 0) return { kind: "object", members: list };
    if (extra === UNKNOWN) return { kind: "object", members: list, index: UNKNOWN };

    // TypeScript wants an index signature to cover the named properties too.
    for (const member of list) member.type = this.#shared(member.name, member.type);
    const absent = list.some((member) => member.optional) ? text("undefined") : NEVER;
    return { kind: "object", members: list, index: union([extra, ...list.map((member) => member.type), absent]) };
  }
}

/** With no `type`, a keyword such as `properties` shapes the values of its own kind, and lets all others through. */
function impliedTypes(schema: Schema, outer: readonly unknown[]): readonly unknown[] {
  if (!SHAPING_KEYWORDS.some((keyword) => keyword in schema)) return [];
  return outer.length > 0 ? outer : [...JSON_TYPES.keys()];
}

/** Properties that exist under a condition, which a type cannot express. They must still be readable. */
function conditionalNames(schema: Schema): string[] {
  const dependent = [...entriesOf(schema.dependentSchemas), ...entriesOf(schema.dependencies)].map(([, one]) => one);
  return [schema.then, schema.else, ...dependent]
    .filter(isRecord)
    .flatMap((branch) => entriesOf(branch.properties).map(([name]) => name));
}

function docOf(schema: unknown): string[] {
  if (!isRecord(schema)) return [];
  return [
    ...commentLines(schema.description),
    ...(schema.default === undefined ? [] : [`@default ${commentLines(JSON.stringify(schema.default)).join(" ")}`]),
    ...(schema.deprecated === true ? ["@deprecated"] : []),
  ];
}
