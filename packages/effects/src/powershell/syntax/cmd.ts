// A line of cmd.exe. Its own commands become the cmdlets that do the same.
import { MAX_DEPTH, tooDeep } from "../../shell/analysis.ts";
import { withPercents } from "./commands.ts";
import { type Node, type Redirect, type Script, text } from "./nodes.ts";

const TOKEN = /&&|\|\||[&|()\n]|\d?>&\d|\d?>>?|<|(?:"[^"]*"?|\^[^]?|[^\s&|()<>"^])+/g;
const ENDS = new Set(["&&", "||", "&", "|", "\n"]);
/** Each command's cmdlet, and the parameters that its switches stand for. */
const BUILTINS: [names: RegExp, cmdlet: string, switches?: Record<string, string>][] = [
  [/^(?:rd|rmdir)$/, "Remove-Item", { s: "Recurse" }],
  [/^(?:del|erase)$/, "Remove-Item"],
  [/^copy$/, "Copy-Item"],
  [/^move$/, "Move-Item"],
  [/^ren(?:ame)?$/, "Rename-Item"],
  [/^(?:type|more)$/, "Get-Content"],
  [/^(?:md|mkdir)$/, "mkdir"],
  [/^(?:cd|chdir)$/, "Set-Location"],
  [/^dir$/, "Get-ChildItem", { s: "Recurse" }],
];

const unquoted = (token: string) => token.replaceAll(/"([^"]*)"?|\^([^]?)/g, "$1$2");
const parameter = (name: string): Node => ({ type: "parameter", name });

function wordOf(token: string): Node {
  const [, name, rest = ""] = /^%%?~?([a-z])(?![\w%])(.*)/i.exec(unquoted(token)) ?? [];
  return name
    ? { type: "joined", parts: [{ type: "variable", name }, withPercents(rest)] }
    : withPercents(unquoted(token));
}

export function parseCmd(line: string): Script {
  const tokens = (line.match(TOKEN) ?? []).toReversed();
  const eat = (pattern: RegExp) => (pattern.test(tokens.at(-1) ?? "") ? tokens.pop() : undefined);

  function sequence(depth: number, isEnclosed: boolean): Node[] {
    const body: Node[] = [];
    while (tokens.length > 0 && !(isEnclosed && eat(/^\)$/))) {
      if (eat(/^[&\n]$/)) continue;
      const first = pipeline(depth, isEnclosed);
      const rest: [string, Node][] = [];
      for (let operator; (operator = eat(/^(?:&&|\|\|)$/));) rest.push([operator, pipeline(depth, isEnclosed)]);
      body.push({ type: "chain", first, rest });
    }
    return body;
  }

  function pipeline(depth: number, isEnclosed: boolean): Node {
    const stages = [command(depth, isEnclosed)];
    while (eat(/^\|$/)) stages.push(command(depth, isEnclosed));
    return stages.length > 1 ? { type: "pipeline", stages } : (stages[0] as Node);
  }

  function command(depth: number, isEnclosed: boolean): Node {
    if (depth > MAX_DEPTH) throw tooDeep();
    const inner = () => [command(depth + 1, isEnclosed)];
    while (eat(/^(?:@|@?call)$/i));
    if (eat(/^@?if$/i)) {
      while (eat(/^(?:\/i|not)$/i));
      // The test is `exist a`, `a==b` or `a == b`.
      if (eat(/^(?:exist|defined|errorlevel)$/i) ?? !tokens.pop()?.includes("==")) tokens.pop();
      if (eat(/^(?:"[^"]*"|\d+)$/) === undefined) eat(/^==/);
      return { type: "if", branches: [[text(""), inner()]], otherwise: eat(/^else$/i) ? inner() : [] };
    }
    if (eat(/^@?for$/i)) {
      const head: string[] = [];
      while (tokens.length > 0 && !eat(/^do$/i)) head.push(tokens.pop() as string);
      const items = head.slice(head.indexOf("(") + 1, -1).map(wordOf);
      const variable = head.find((token) => /^%%?\w$/.test(token))?.at(-1) ?? "";
      const isListed = !head.some((token) => /^\/[frl]$/i.test(token));
      const over: Node = isListed ? { type: "list", items } : { type: "variable", name: "for" };
      // In `for /f … in ('a')`, `a` is run.
      const run = /\( ['`](.*)['`] \)$/.exec(head.join(" "))?.[1];
      const loop: Node = { type: "loop", variable, over, body: inner() };
      return run ? { type: "group", body: [called("cmd", [text("/c"), text(run)], run), loop] } : loop;
    }
    const enclosed: Node | undefined = eat(/^\($/)
      ? { type: "try", body: sequence(depth + 1, true), handlers: [], last: [] }
      : undefined;
    const words: string[] = [];
    const redirects: Redirect[] = [];
    for (let token; (token = tokens.at(-1)) && !ENDS.has(token) && !(isEnclosed && token === ")");) {
      if (enclosed && /^else$/i.test(token)) break;
      const [, stream, operator, to] = /^(\d?)(>&|>>?|<)(\d?)$/.exec(tokens.pop() as string) ?? [];
      if (!operator) words.push(token);
      else
        redirects.push({
          stream: Number(stream || operator !== "<"),
          operator: operator as Redirect["operator"],
          target: wordOf(to || (tokens.pop() ?? "nul")),
        });
    }
    const body = enclosed ?? simple(words);
    return redirects.length > 0 ? { type: "redirected", body, redirects, source: words.join(" ") } : body;
  }

  return { body: sequence(0, false) };
}

const called = (name: string, args: Node[], source: string): Node => ({
  type: "command",
  name: text(name),
  args,
  source,
});

function simple(words: string[]): Node {
  const source = words.join(" ");
  const [first = "", ...others] = words;
  // A switch or a path may follow the name with no space: `rd/s/q`, `cd..`.
  const [, given = "", attached] = /^@?(rd|rmdir|del|erase|dir|cd|echo)([/\\.].*)$/i.exec(first) ?? [first, first];
  const name = given.replace(/^@/, "").toLowerCase();
  const rest = attached ? [attached, ...others] : others;
  if (name === "" || name === "rem") return { type: "group", body: [] };
  if (name === "echo") return wordOf(rest.join(" "));
  const [, variable, value = ""] = (name === "set" && /^(\w+)=(.*)/s.exec(unquoted(rest.join(" ")))) || [];
  if (variable)
    return {
      type: "assignment",
      target: { type: "variable", name: `env:${variable}` },
      operator: "=",
      value: withPercents(value),
    };
  if (name === "set") return called("printenv", rest.map(wordOf), source);
  if (name === "start")
    return called(
      "cmd",
      [
        text("/c"),
        text(
          rest
            .filter((token, at) => !/^\/(?:b|w|wait|min|max)$/i.test(token) && (at > 0 || token[0] !== '"'))
            .join(" "),
        ),
      ],
      source,
    );

  const [, cmdlet, switches = {}] = BUILTINS.find(([names]) => names.test(name)) ?? [];
  if (!cmdlet) return { type: "command", name: wordOf(given.replace(/^@/, "")), args: rest.map(wordOf), source };
  const isSwitch = (token: string) => /^(?:\/-?[a-z](?::?-?[rhsad]*))+$/i.test(token);
  const letters = rest.filter(isSwitch).join("").toLowerCase().split("/");
  const flags = letters.flatMap((letter) => (switches[letter] ? parameter(switches[letter]) : []));
  const paths = rest.filter((token) => !isSwitch(token)).map(wordOf);
  if (/^(?:copy|move|ren)/.test(name)) return called(cmdlet, paths, source);
  if (cmdlet === "Set-Location" && paths.length === 0) return called("Get-Location", [], source);
  const list: Node[] = paths.length > 0 ? [{ type: "list", items: paths }] : [];
  if (!/^(?:del|erase)$/.test(name) || !letters.includes("s")) return called(cmdlet, [...flags, ...list], source);
  // `del /s` deletes the files of that name in every folder below.
  const listing = called("Get-ChildItem", [parameter("Recurse"), parameter("File"), ...list], source);
  return { type: "pipeline", stages: [listing, called(cmdlet, [], source)] };
}
