// Expressions: what is known of their values.
import { deeper, type Scope } from "../shell/analysis.ts";
import { joinValues, substitute, textOf, toWord, unknownPart } from "../shell/word.ts";
import { derived, fed, pair, type Items, known, knownText, someName, thing, thingIn } from "./items.ts";
import { member } from "./members.ts";
import type { Session } from "./session.ts";
import type { Node } from "./syntax/nodes.ts";

/** The values that are lists even when they have one item, as `@(…)` makes them. */
const LISTS = new WeakSet<Items>();

function asList(items: Items): Items {
  LISTS.add(items);
  return items;
}

export function evaluate(session: Session, node: Node, scope: Scope): Items {
  const of = (inner: Node) => evaluate(session, inner, scope);
  switch (node.type) {
    case "text":
      return [session.text(node.text)];
    case "joined":
      return [toWord(node.parts.flatMap((part) => joinValues(of(part), " "))).parts];
    case "variable": {
      const items = session.get(node.name);
      return session.affords(scope, items) ? items : [[unknownPart(`$${node.name}`)]];
    }
    case "list":
      return node.items.flatMap(of);
    case "group": {
      const inner = deeper(scope, { stdin: undefined, source: undefined });
      const items = node.body.flatMap((statement) => evaluate(session, statement, inner));
      return node.isList ? asList(items) : items;
    }
    case "table": {
      const entries = node.entries.map(([key, value]) => [textOf(of(key).flat()).toLowerCase(), of(value)] as const);
      const [first, ...others] = derived(
        "@{…}",
        entries.flatMap(([, items]) => items),
      );
      return [others.length > 0 && first ? [first, ...others] : thing("@{…}", { ...first, table: new Map(entries) })];
    }
    case "block":
      return [thing(node.source, { block: node })];
    case "type":
      return [thing(`[${node.name}]`, { type: node.name })];
    case "parameter":
      return [known(`-${node.name}`)];
    case "member": {
      const [target, name, args] = [of(node.target), knownText(of(node.name)), node.args?.map(of)];
      return member(
        session,
        { target, name: name?.toLowerCase(), args, source: node.source },
        { ...scope, written: node.source },
      );
    }
    case "unary":
      return unary(node.operator, of(node.operand));
    case "binary":
      return node.rest.reduce((left, [operator, operand]) => {
        if (!session.affords(scope, left)) return left;
        const right = of(operand);
        if (/^-[ci]?match/.test(operator)) session.set("matches", [derived("$Matches", left)]);
        return keysOf(session, operator, left, right, scope) ?? binary(operator, left, right);
      }, of(node.first));
    default:
      return session.capture(scope, (inner) => session.walker.walk(session, node, inner)).items;
  }
}

/** `($_ -split "=")[0]` and `-replace "=.*"` keep a setting's name and drop its value, as `cut` would. */
function keysOf(session: Session, operator: string, left: Items, right: Items, scope: Scope): Items | undefined {
  const text = knownText(right.slice(0, 1)) ?? "";
  if (operator === "-split" && text === "=") return [pair(left)];
  const isCut =
    operator === "["
      ? text === "0" && thingIn(left[0])?.isPair
      : operator === "-replace" && /^=\.[*+]\$?$/.test(text) && !/\$/.test(textOf(right[1] ?? []));
  return isCut
    ? session.capture(scope, (inner) => session.run(["cut", "-d=", "-f1"], fed(inner, left))).items
    : undefined;
}

function unary(operator: string, items: Items): Items {
  const test = thingIn(items[0])?.test;
  if (operator === "!" || operator === "-not")
    return [thing("$(…)", test ? { test: { ...test, negated: !test.negated } } : {})];
  if (operator === "[void]") return [];
  if (operator === "-join") return [items.flat()];
  if (/^(?:,|\[(?:string|array|ordered|pscustomobject|hashtable|io\.\w+info)(?:\[\])?\])$/.test(operator)) return items;
  return [/^(?:[+-]|\[(?:int|long|bool)\])/.test(operator) ? someName("$(…)") : derived("$(…)", items)];
}

/** `+` joins text, and makes a list longer. */
export function add(left: Items, right: Items): Items {
  const [first] = left;
  if (left.length > 1 || LISTS.has(left)) return asList([...left, ...right]);
  if (!first) return right;
  if (/^\d+$/.test(textOf(first))) return [someName("$(…)")];
  return thingIn(first)?.found && thingIn(right[0])?.found
    ? [first, ...right]
    : [[...first, ...joinValues(right, " ")]];
}

function binary(operator: string, left: Items, right: Items): Items {
  const text = knownText(right);
  switch (operator) {
    case "+":
      return add(left, right);
    case "-join":
      return [left.flatMap((item, at) => (at > 0 ? [...right.flat(), ...item] : item))];
    case "-f": {
      const filled = right
        .slice(0, 4)
        .reduce((word, item, at) => substitute(word, `{${at}}`, item), toWord(left.flat()));
      return [/\{\d/.test(filled.text) ? derived("$(…)", [...left, ...right]) : filled.parts];
    }
    case "..":
      return [someName("$_")];
    case "[": {
      const entry = text === undefined ? undefined : thingIn(left[0])?.table?.get(text.toLowerCase());
      const item = left.length > 1 && /^-?\d+$/.test(text ?? "") ? left.at(Number(text)) : undefined;
      return entry ?? (item ? [item] : thingIn(left[0])?.found ? left : [derived("$(…)", left)]);
    }
    default:
      if (/^-(?:and|x?or|is|[ci]?(?:not)?(?:contains|in))/.test(operator)) return [someName("$(…)")];
      return [derived("$(…)", [...left, ...right])];
  }
}
