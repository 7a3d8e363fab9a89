import { chain, word } from "./commands.ts";
import { Cursor, type Grammar } from "./cursor.ts";
import { expression } from "./expressions.ts";
import type { Block, Node, Script } from "./nodes.ts";
import { typeName, variable } from "./values.ts";

const KEYWORD =
  /(?:if|foreach|for|while|do|switch|try|trap|function|filter|return|throw|exit|break|continue|class|enum|data|(?:begin|process|end|clean)(?=\s*\{))(?=[\s;(){}]|$)/iy;
const GRAMMAR: Grammar = { statement, statements, block, argument: (cursor) => expression(cursor, false) };

export function parsePowerShell(source: string): Script {
  // PowerShell takes typographic quotes and dashes for plain ones.
  const plain = source
    .replaceAll(/\r\n?/g, "\n")
    .replaceAll(/[\u2018-\u201b]/g, "'")
    .replaceAll(/[\u201c-\u201e]/g, '"')
    .replaceAll(/(?<=\s)[\u2013-\u2015](?=[a-z])/gi, "-");
  const cursor = new Cursor(plain, GRAMMAR);
  const body: Node[] = [];
  try {
    for (const { name, fallback } of parameterBlock(cursor))
      if (fallback)
        body.push({ type: "assignment", target: { type: "variable", name }, operator: "=", value: fallback });
    return { body: statements(cursor, "", body) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { body, error: error.message };
  }
}

/** Reads up to and past `closer`, which is empty for the end of the text. */
function statements(cursor: Cursor, closer: string, body: Node[] = []): Node[] {
  for (;;) {
    while (cursor.lines().eat(";"));
    if (closer ? cursor.eat(closer) : cursor.at === cursor.text.length) return body;
    const isCompound = cursor.sees(KEYWORD);
    body.push(statement(cursor));
    if (!cursor.blanks().eat("&") && !isCompound && !cursor.sees(/[\n;)}]|$/y)) cursor.fail("the end of the statement");
  }
}

function enclosed(cursor: Cursor, [opener, closer]: "{}" | "()"): Node[] {
  cursor.expect(opener as string);
  return statements(cursor, closer as string);
}

const group = (body: Node[]): Node => ({ type: "group", body });
const condition = (cursor: Cursor) => group(enclosed(cursor, "()"));
/** A loop's condition is run, and prints nothing. */
const tested = (test: Node): Node => ({ type: "if", branches: [[test, []]], otherwise: [] });

function statement(cursor: Cursor): Node {
  return cursor.nested(() => {
    cursor.take(/:\w+\s+/y);
    const keyword = cursor.take(KEYWORD)?.toLowerCase();
    return keyword ? compound(cursor, keyword) : chain(cursor);
  });
}

function compound(cursor: Cursor, keyword: string): Node {
  const body = () => enclosed(cursor, "{}");
  switch (keyword) {
    case "if": {
      const branches: [Node, Node[]][] = [];
      do branches.push([condition(cursor), body()]);
      while (cursor.ahead(/elseif\b/iy));
      return { type: "if", branches, otherwise: cursor.ahead(/else\b/iy) ? body() : [] };
    }
    case "foreach": {
      cursor.expect("(");
      const { name } = variable(cursor.lines()) ?? cursor.fail("a variable");
      if (!cursor.ahead(/in\b/iy)) cursor.fail("in");
      return { type: "loop", variable: name, over: group(statements(cursor, ")")), body: body() };
    }
    case "for":
    case "while":
      return { type: "loop", body: [tested(condition(cursor)), ...body()] };
    case "do":
      return {
        type: "loop",
        body: [...body(), tested(cursor.ahead(/while|until/iy) ? condition(cursor) : cursor.fail("while"))],
      };
    case "switch":
      return switchStatement(cursor);
    case "try":
    case "trap": {
      const tried = keyword === "try" ? body() : [];
      const handlers: Node[][] = [];
      while (keyword === "try" ? cursor.ahead(/catch\b/iy) : handlers.length === 0) {
        while (typeName(cursor.lines())) cursor.lines().eat(",");
        handlers.push(body());
      }
      return { type: "try", body: tried, handlers, last: cursor.ahead(/finally\b/iy) ? body() : [] };
    }
    case "function":
    case "filter": {
      const name = cursor.lines().take(/[^\s({]+/y) ?? cursor.fail("a name");
      const listed = cursor.lines().eat("(") ? parameters(cursor) : undefined;
      return { type: "function", name, block: { ...block(cursor), ...(listed && { parameters: listed }) } };
    }
    case "begin":
    case "process":
    case "end":
    case "clean":
      return { type: "try", body: body(), handlers: [], last: [] };
    case "class":
    case "enum":
    case "data":
      return cursor.fail(`a statement other than ${keyword}`);
    default:
      // A jump is not followed, so what comes after it counts as reached.
      return cursor.blanks().sees(/[\n;)}]|$/y) ? group([]) : chain(cursor);
  }
}

function switchStatement(cursor: Cursor): Node {
  let file: Node | undefined;
  for (let flag; (flag = cursor.ahead(/-\w+/y));) if (flag.startsWith("-f")) file = word(cursor.blanks());
  const over: Node = file
    ? { type: "command", name: { type: "text", text: "Get-Content" }, args: [file], source: "switch -File" }
    : condition(cursor);
  const body: Node[] = [];
  cursor.expect("{");
  while (!cursor.lines().eat("}")) {
    const label = word(cursor);
    const test = label.type === "block" ? group(label.body) : label;
    body.push({ type: "if", branches: [[test, enclosed(cursor, "{}")]], otherwise: [] });
    cursor.lines().eat(";");
  }
  return { type: "loop", variable: "_", over, body };
}

function block(cursor: Cursor): Block {
  const start = cursor.at;
  cursor.expect("{");
  const listed = cursor.nested(() => parameterBlock(cursor));
  return { type: "block", parameters: listed, body: statements(cursor, "}"), source: cursor.since(start) };
}

function parameterBlock(cursor: Cursor): Block["parameters"] {
  return cursor.ahead(/(?:\[(?:CmdletBinding|OutputType)\([^)]*\)\]\s*)*param\s*\(/iy) ? parameters(cursor) : [];
}

function parameters(cursor: Cursor): Block["parameters"] {
  const listed: Block["parameters"] = [];
  while (!cursor.lines().eat(")")) {
    let isSwitch = false;
    for (let type; (type = typeName(cursor.lines()));) isSwitch ||= type === "switch";
    const { name } = variable(cursor) ?? cursor.fail("a parameter");
    listed.push({ name, isSwitch, fallback: cursor.ahead(/=/y) ? expression(cursor.lines(), false) : undefined });
    cursor.lines().eat(",");
  }
  return listed;
}
