import { LIMITS, PastLimit } from "./limits.ts";
import type { Alias, TypeNode } from "./type-node.ts";

/** What the compiler must work out about a type before it looks inside any object or array. */
interface Shape {
  cases: number;
  /** The longest run of references that it has to follow. */
  chain: number;
  isObject: boolean;
}

const SIMPLE: Shape = { cases: 1, chain: 0, isObject: false };

/**
 * Makes one schema's types fit to compile: a reference that leads back to itself with no object or array in between
 * becomes `unknown`, and what the compiler would choke on is refused. Says whether the first type is surely an object.
 */
export function settle(aliases: readonly [Alias, ...Alias[]]): { isObject: boolean } {
  const shapes = new Map<Alias, Shape>();
  const open = new Set<Alias>();
  const inner: TypeNode[] = [];

  function follow(alias: Alias): Shape {
    let shape = shapes.get(alias);
    if (shape) return shape;
    open.add(alias);
    if (open.size > LIMITS.depth) throw longChain();
    shape = measure(alias.type);
    if (shape.chain >= LIMITS.depth) throw longChain();
    open.delete(alias);
    shapes.set(alias, shape);
    return shape;
  }

  function measure(node: TypeNode): Shape {
    if (node.kind === "reference") {
      if (node.to && open.has(node.to)) node.to = undefined;
      const shape = node.to ? follow(node.to) : SIMPLE;
      return { ...shape, chain: shape.chain + 1 };
    }
    if (!("parts" in node)) {
      for (const child of childrenOf(node)) inner.push(child);
      return { ...SIMPLE, isObject: node.kind === "object" };
    }
    const shape = node.parts.map(measure).reduce((a, b) => ({
      cases: node.kind === "union" ? a.cases + b.cases : a.cases * b.cases,
      chain: Math.max(a.chain, b.chain),
      isObject: node.kind === "union" ? a.isObject && b.isObject : a.isObject || b.isObject,
    }));
    // Twice the limit of an enum, so that the largest one may still be nullable or one choice among others.
    if (shape.cases > 2 * LIMITS.cases) throw new PastLimit(`has a union of more than ${2 * LIMITS.cases} cases`);
    return shape;
  }

  for (const alias of aliases) follow(alias);
  for (const node of inner) measure(node);
  return follow(aliases[0]);
}

const longChain = (): PastLimit => new PastLimit(`chains more than ${LIMITS.depth} references`);

function childrenOf(node: TypeNode): TypeNode[] {
  if (node.kind === "array") return [node.item];
  if (node.kind === "tuple") return node.rest ? [...node.items, node.rest] : node.items;
  if (node.kind !== "object") return [];
  const types = node.members.map((member) => member.type);
  return node.index ? [...types, node.index] : types;
}
