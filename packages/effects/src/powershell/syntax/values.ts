// Strings, variables, brackets and members: what reads the same in an expression and among a command's arguments.
import type { Cursor } from "./cursor.ts";
import { type Node, text } from "./nodes.ts";

const VARIABLE =
  /\$(?:\{[^}]+\}|(?:\w+:(?=[\w?]))?[\w\u00c0-\u1fff\u3040-\ud7ff][\w?\u00c0-\u1fff\u3040-\ud7ff]*|[$?^])/y;
const ESCAPES: Record<string, string> = {
  n: "\n",
  r: "\r",
  t: "\t",
  0: "\0",
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  v: "\v",
};

export function variable(cursor: Cursor): Extract<Node, { type: "variable" }> | undefined {
  const name = cursor.take(VARIABLE)?.slice(1);
  return name ? { type: "variable", name: name.replace(/^\{(.*)\}$/s, "$1") } : undefined;
}

/** A backtick's escape, a variable or a `$(…)`, within a string or a bare word. */
export function expansion(cursor: Cursor): Node | undefined {
  const escaped = cursor.take(/`(?:u\{[\da-f]{1,5}\}|[^])/iy)?.slice(1);
  if (escaped && escaped.length > 1) return text(String.fromCodePoint(Number.parseInt(escaped.slice(2), 16)));
  if (escaped) return text(ESCAPES[escaped] ?? escaped);
  if (cursor.eat("$(")) return { type: "group", body: cursor.grammar.statements(cursor, ")") };
  return variable(cursor) ?? (cursor.eat("$") ? text("$") : undefined);
}

export function quoted(cursor: Cursor): Node | undefined {
  if (cursor.take(/@'[^\S\n]*(?=\n)/y)) {
    const body = cursor.take(/[^]*?\n'@/y) ?? cursor.fail("'@ at the start of a line");
    return text(body.slice(1, -3));
  }
  if (cursor.sees(/'/y)) {
    const pieces: string[] = [];
    while (cursor.sees(/'/y)) pieces.push((cursor.take(/'[^']*'/y) ?? cursor.fail("a closing '")).slice(1, -1));
    return text(pieces.join("'"));
  }
  const isHere = cursor.take(/@"[^\S\n]*(?:\n(?!"@)|(?=\n))/y);
  if (!isHere && !cursor.eat('"')) return undefined;
  const parts: Node[] = [];
  while (!cursor.take(isHere ? /\n"@/y : /"(?!")/y)) {
    const plain = isHere ? cursor.take(/[^`$\n]+|\n/y) : cursor.eat('""') ? '"' : cursor.take(/[^`$"]+/y);
    parts.push(plain ? text(plain) : (expansion(cursor) ?? cursor.fail('a closing "')));
  }
  return { type: "joined", parts };
}

export function bracketed(cursor: Cursor): Node | undefined {
  const opener = cursor.take(/[$@]?\(/y);
  if (opener) return { type: "group", body: cursor.grammar.statements(cursor, ")"), isList: opener === "@(" };
  if (cursor.sees(/\{/y)) return cursor.grammar.block(cursor);
  if (!cursor.eat("@{")) return undefined;
  const entries: [Node, Node][] = [];
  for (;;) {
    while (cursor.lines().eat(";"));
    if (cursor.eat("}")) return { type: "table", entries };
    const name = cursor.take(/[\w.-]+/y);
    const key = name ? text(name) : cursor.nested(() => cursor.grammar.argument(cursor));
    cursor.expect("=");
    entries.push([key, cursor.grammar.statement(cursor.lines())]);
  }
}

/** `[IO.File]`, `[string[]]` or `[Parameter(Mandatory)]`, without the outer brackets. */
export function typeName(cursor: Cursor): string | undefined {
  const start = cursor.at;
  if (!cursor.take(/\[ *(?=[a-z_])/iy)) return undefined;
  for (let open = 1; open > 0;) {
    // An attribute that holds code is not read.
    const piece = cursor.take(/'[^']*'|"[^"$]*"|\$(?!\()|[^'"{$]/y) ?? cursor.fail("]");
    open += piece === "[" ? 1 : piece === "]" ? -1 : 0;
  }
  return cursor
    .since(start)
    .slice(1, -1)
    .trim()
    .toLowerCase()
    .replace(/^system\./, "");
}

/** The `.name`, `::name(…)` and `[index]` after a value that began at `start`. */
export function withMembers(cursor: Cursor, target: Node, start: number): Node {
  if (cursor.take(/\??\[/y)) {
    const index = cursor.grammar.statement(cursor.lines());
    cursor.expect("]");
    return cursor.nested(() => withMembers(cursor, { type: "binary", first: target, rest: [["[", index]] }, start));
  }
  if (!cursor.take(/(?:\??\.|::)(?:\n\s*)?(?=[\w$'"(])/y)) return target;
  const plain = cursor.take(/\w+/y);
  const name = plain ? text(plain) : (quoted(cursor) ?? bracketed(cursor) ?? variable(cursor) ?? cursor.fail("a name"));
  const args = cursor.sees(/\{/y)
    ? [cursor.grammar.block(cursor)]
    : cursor.eat("(")
      ? callArguments(cursor)
      : undefined;
  const member: Node = { type: "member", target, name, ...(args && { args }), source: cursor.since(start) };
  return cursor.nested(() => withMembers(cursor, member, start));
}

function callArguments(cursor: Cursor): Node[] {
  const args: Node[] = [];
  if (cursor.lines().eat(")")) return args;
  do args.push(cursor.nested(() => cursor.grammar.argument(cursor.lines())));
  while (cursor.lines().eat(","));
  cursor.expect(")");
  return args;
}
