// The part of Babel's syntax tree that kit reads. jiti bundles Babel without its types.

export interface SyntaxNode {
  type: string;
  name?: string;
  value?: unknown;
  computed?: boolean;
  kind?: string;
  operator?: string;
  exportKind?: string;
  await?: boolean;
  source?: { value: string } | null;
  meta?: { name: string };
  loc?: { start: { line: number } } | null;
}

export interface Syntax {
  type: string;
  node: SyntaxNode;
  /** The field of its parent that holds it, or its index in a list. */
  key: string | number;
  parentPath: Syntax;
  scope: { getBinding(name: string): Binding | undefined; bindings: Record<string, Binding> };
  get(
    field: "arguments" | "declarations" | "elements" | "expressions" | "params" | "properties" | "specifiers",
  ): Syntax[];
  get(field: string): Syntax;
  find(test: (path: Syntax) => boolean): Syntax | null;
  getFunctionParent(): Syntax | null;
  isFunction(): boolean;
  isLiteral(): boolean;
  skip(): void;
  replaceWith(node: object): void;
  traverse(visitor: object): void;
}

export interface Binding {
  /** It is never assigned to. */
  constant: boolean;
  kind: string;
  identifier: { name: string };
  /** Its declaration. */
  path: Syntax;
  referencePaths: Syntax[];
}

/** A name that one module takes from another. `*` is the whole module. */
export type Import = [specifier: string, name: string];

/** Expressions that only tell the type checker something. */
export const TYPE_ONLY: RegExp = /^(?:TS(?:As|Satisfies|NonNull)|Parenthesized)Expression$|^TSTypeAssertion$/;

export function unwrapped(path: Syntax): Syntax {
  if (path.type === "AwaitExpression") return unwrapped(path.get("argument"));
  return TYPE_ONLY.test(path.type) ? unwrapped(path.get("expression")) : path;
}

/** The name in `a.name` or `{ name: a }`, unless it is computed. */
export function keyOf(path: Syntax): string | undefined {
  if (path.node.computed) return undefined;
  if (path.type === "MemberExpression") return nameOf(path.get("property"));
  return /^Object(?:Property|Method)$/.test(path.type) ? nameOf(path.get("key")) : undefined;
}

export function nameOf({ node }: Syntax): string {
  return node.name ?? String(node.value);
}

export function bindingOf(path: Syntax): Binding | undefined {
  return path.type === "Identifier" ? path.scope.getBinding(nameOf(path)) : undefined;
}

/** Where a variable comes from, by `import` or by `require`. */
export function importOf({ path, identifier }: Binding): Import | undefined {
  const from = path.parentPath.node.source?.value;
  if (from !== undefined) {
    if (path.type === "ImportSpecifier") return [from, nameOf(path.get("imported"))];
    return [from, path.type === "ImportDefaultSpecifier" ? "default" : "*"];
  }
  const call = path.type === "VariableDeclarator" ? path.get("init") : undefined;
  if (call?.type !== "CallExpression" || nameOf(call.get("callee")) !== "require") return undefined;
  const [argument] = call.get("arguments");
  if (argument?.type !== "StringLiteral") return undefined;
  const id = path.get("id");
  const properties = id.type === "ObjectPattern" ? id.get("properties") : [];
  const property = properties.find((one) => keyOf(one) && one.get("value").node.name === identifier.name);
  return [nameOf(argument), (property && keyOf(property)) ?? "*"];
}

/** The name of the function of `@kit/runtime` that a call calls. */
export function kitFunction(call: Syntax): string | undefined {
  if (call.type !== "CallExpression") return undefined;
  const callee = call.get("callee");
  const binding = bindingOf(callee.type === "MemberExpression" ? callee.get("object") : callee);
  const [specifier, name] = (binding && importOf(binding)) ?? [];
  if (specifier !== "@kit/runtime") return undefined;
  return name === "*" ? keyOf(callee) : name;
}
