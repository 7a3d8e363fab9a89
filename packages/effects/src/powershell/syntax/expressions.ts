import type { Cursor } from "./cursor.ts";
import { type Node, text } from "./nodes.ts";
import { bracketed, quoted, typeName, variable, withMembers } from "./values.ts";

const NUMBER =
  /(?:0x[\da-f]+|(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)[dlu]?(?:[kmgtp]b)?(?=[\s+*/%,;|&<>=)}\]-]|\.\.|$)/iy;
const UNARY = /-(?:not|bnot|join|split)\b|\+\+|--|[!,+-]/iy;
const BINARY =
  /-(?:[ci]?(?:eq|ne|[gl][te]|(?:not)?(?:like|match|contains|in)|replace|split)|b?(?:and|x?or)|join|is(?:not)?|as|f|sh[lr])(?![a-z])|\.\.|(?:\?\?|[+*/%-])(?!=)|\?(?!\?)|:(?!:)/iy;

/** Whether what comes next is a value. Anything else names a command. */
export const startsExpression = (cursor: Cursor): boolean => cursor.sees(/[$(@['"{!,+-]/y) || cursor.sees(NUMBER);

/** Operators are listed from left to right. Their precedence changes nothing about which commands run. */
export function expression(cursor: Cursor, commas = true): Node {
  const first = operand(cursor, commas);
  const rest: [string, Node][] = [];
  for (let operator; (operator = cursor.blanks().take(BINARY));)
    rest.push([operator.toLowerCase(), operand(cursor.lines(), commas)]);
  return rest.length > 0 ? { type: "binary", first, rest } : first;
}

function operand(cursor: Cursor, commas: boolean): Node {
  const items = [unary(cursor)];
  if (commas) while (cursor.blanks().eat(",")) items.push(unary(cursor.lines()));
  return items.length > 1 ? { type: "list", items } : (items[0] as Node);
}

function unary(cursor: Cursor): Node {
  const start = cursor.at;
  const prefixed = (operator: string): Node => ({
    type: "unary",
    operator,
    operand: cursor.nested(() => unary(cursor.lines())),
  });
  const operator = cursor.take(UNARY);
  if (operator) return prefixed(operator.toLowerCase());
  const name = typeName(cursor);
  if (name && cursor.sees(/[^\S\n]*(?:[$(@['"{\d]|-\d)/y)) return prefixed(`[${name}]`);
  const number = name ? undefined : cursor.take(NUMBER);
  if (number) return text(number);
  const value: Node = name
    ? { type: "type", name }
    : (quoted(cursor) ?? bracketed(cursor) ?? variable(cursor) ?? cursor.fail("a value"));
  const whole = withMembers(cursor, value, start);
  return cursor.take(/ *(?:\+\+|--)/y)
    ? { type: "assignment", target: whole, operator: "++", value: text("1") }
    : whole;
}
