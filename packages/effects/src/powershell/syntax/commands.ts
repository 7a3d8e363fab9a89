// Commands and pipelines. Among a command's arguments, bare words are text and operators mean nothing.
import type { Cursor } from "./cursor.ts";
import { expression, startsExpression } from "./expressions.ts";
import { type Node, type Redirect, text } from "./nodes.ts";
import { bracketed, expansion, quoted, variable, withMembers } from "./values.ts";

const COMMAND_END = /[\n;|&)}]|$/y;
const WORD_END = /[\s;|&(){},]|$/y;

/** Pipelines joined by `&&` and `||`, or an assignment. */
export function chain(cursor: Cursor): Node {
  const first = pipeline(cursor);
  const rest: [string, Node][] = [];
  for (let operator; (operator = cursor.blanks().take(/&&|\|\|/y));) rest.push([operator, pipeline(cursor.lines())]);
  return rest.length > 0 ? { type: "chain", first, rest } : first;
}

function pipeline(cursor: Cursor): Node {
  const start = cursor.at;
  const stages: Node[] = [];
  if (startsExpression(cursor)) {
    const body = expression(cursor);
    const operator = cursor.take(/(?:[+*/%-]|\?\?)?=/y);
    if (operator)
      return { type: "assignment", target: body, operator, value: cursor.grammar.statement(cursor.lines()) };
    const redirects: Redirect[] = [];
    for (let next; (next = redirect(cursor.blanks()));) redirects.push(next);
    stages.push(redirects.length > 0 ? { type: "redirected", body, redirects, source: cursor.since(start) } : body);
  } else stages.push(command(cursor));
  while (cursor.ahead(/\|(?!\|)/y)) stages.push(command(cursor.lines()));
  return stages.length > 1 ? { type: "pipeline", stages } : (stages[0] as Node);
}

function command(cursor: Cursor): Node {
  const start = cursor.at;
  const operator = cursor.take(/&(?!&)|\.(?=[\s$'"({])/y);
  if (!operator && cursor.sees(/[$'"(]/y)) cursor.fail("a command");
  const name = word(cursor.blanks());
  const args: Node[] = [];
  const redirects: Redirect[] = [];
  while (!cursor.blanks().sees(COMMAND_END)) {
    const next = redirect(cursor);
    if (next) redirects.push(next);
    else if (cursor.take(/--%(?=\s)/y)) for (const one of verbatim(cursor)) args.push(one);
    else args.push(argument(cursor));
  }
  const source = cursor.since(start);
  const body: Node = { type: "command", name, args, dotted: operator === ".", source };
  return redirects.length > 0 ? { type: "redirected", body, redirects, source } : body;
}

/** After `--%`, only double quotes and `%NAME%` mean anything. */
function verbatim(cursor: Cursor): Node[] {
  const words = cursor.take(/(?:"[^"\n]*"|(?!&&)[^\n|])*/y)?.match(/(?:"[^"]*"|\S)+/g) ?? [];
  return words.map((one) => withPercents(one.replaceAll('"', "")));
}

/** Text in which `%NAME%` stands for a variable of the environment. */
export function withPercents(given: string): Node {
  const pieces = given.split(/%([a-z_][\w()]*)(?::[^%\s]*)?%/i);
  return {
    type: "joined",
    parts: pieces.map((piece, at) => (at % 2 ? { type: "variable", name: `env:${piece}` } : text(piece))),
  };
}

function redirect(cursor: Cursor): Redirect | undefined {
  const token = cursor.take(/[1-6*]>&[12]|[1-6*]?>>?/y);
  if (!token) return undefined;
  const stream = token[0] === "*" ? undefined : Number.parseInt(token) || 1;
  if (token.includes("&")) return { stream, operator: ">&", target: text(token.slice(-1)) };
  return { stream, operator: token.endsWith(">>") ? ">>" : ">", target: word(cursor.blanks()) };
}

function argument(cursor: Cursor): Node {
  const name = cursor.take(/-[a-z_?][\w-]*(?=[\s;|&(){}:]|$)/iy)?.slice(1);
  if (name) return { type: "parameter", name, ...(cursor.eat(":") && { value: wordList(cursor.blanks()) }) };
  const splat = cursor.take(/@\w+(?=[\s;|&)}]|$)/y);
  return splat ? { type: "variable", name: splat.slice(1), splat: true } : wordList(cursor);
}

function wordList(cursor: Cursor): Node {
  const items = [word(cursor)];
  while (cursor.blanks().eat(",")) items.push(word(cursor.lines()));
  return items.length > 1 ? { type: "list", items } : (items[0] as Node);
}

/** A word that starts with a quote or a bracket ends with it: `$(pwd)/dist` is two arguments. */
export function word(cursor: Cursor): Node {
  const start = cursor.at;
  const closed = quoted(cursor) ?? bracketed(cursor);
  if (closed) return withMembers(cursor, closed, start);
  const named = variable(cursor);
  if (named && (cursor.sees(WORD_END) || cursor.sees(/[[>]|(?:\.|::)[\w$'"(]/y)))
    return withMembers(cursor, named, start);
  if (!named && (cursor.sees(WORD_END) || cursor.sees(/[<>]/y))) cursor.fail("an argument");
  const parts: Node[] = named ? [named] : [];
  while (!cursor.sees(WORD_END) && !cursor.sees(/`\n/y)) {
    const plain = cursor.take(/[^\s;|&(){},'"`$]+|`$/y);
    parts.push(plain ? text(plain) : (quoted(cursor) ?? expansion(cursor) ?? cursor.fail("an argument")));
  }
  const [only] = parts;
  return parts.length === 1 && only?.type === "text" ? { ...only, bare: true } : { type: "joined", parts, bare: true };
}
