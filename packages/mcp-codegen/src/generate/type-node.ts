/** A TypeScript type on its way from a schema to text. */
export type TypeNode =
  | { kind: "text"; text: string }
  | { kind: "union"; parts: TypeNode[] }
  | { kind: "intersection"; parts: TypeNode[] }
  | { kind: "array"; item: TypeNode }
  | { kind: "tuple"; items: TypeNode[]; required: number; rest?: TypeNode }
  | { kind: "object"; members: Member[]; index?: TypeNode }
  | { kind: "reference"; to: Alias | undefined };

export interface Member {
  name: string;
  type: TypeNode;
  optional: boolean;
  /** Lines that are safe in a comment. */
  doc: string[];
}

/** A named type. */
export interface Alias {
  name: string;
  type: TypeNode;
  doc: string[];
}

export const text = (value: string): TypeNode => ({ kind: "text", text: value });

export const UNKNOWN: TypeNode = text("unknown");
export const NEVER: TypeNode = text("never");
export const NULL: TypeNode = text("null");
export const ANY_OBJECT: TypeNode = { kind: "object", members: [], index: UNKNOWN };
export const ANY_ARRAY: TypeNode = { kind: "array", item: UNKNOWN };

export const union = (parts: TypeNode[]): TypeNode => combine("union", parts, NEVER, UNKNOWN);
export const intersection = (parts: TypeNode[]): TypeNode => combine("intersection", parts, UNKNOWN, NEVER);

function combine(kind: "union" | "intersection", all: TypeNode[], neutral: TypeNode, absorbing: TypeNode): TypeNode {
  if (all.includes(absorbing)) return absorbing;
  const telling = all.filter((part) => part !== neutral);
  if (telling.length <= 1) return telling[0] ?? neutral;
  const flat = telling.flatMap((part) => (part.kind === kind ? part.parts : part));
  const parts = [...new Map(flat.map((part) => [identity(part), part])).values()];
  return parts.length > 1 ? { kind, parts } : (parts[0] ?? neutral);
}

function identity(node: TypeNode): unknown {
  if (node.kind === "text") return node.text;
  return node.kind === "reference" ? node.to : node;
}

/** An object type whose properties are all required. */
export function record(properties: Record<string, TypeNode>): TypeNode {
  const members = Object.entries(properties).map(([name, type]) => ({ name, type, optional: false, doc: [] }));
  return { kind: "object", members };
}
