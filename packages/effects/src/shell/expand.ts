import type { HereDoc, ParameterExpansionPart, ParsedScript, SyntaxNode, Word } from "unbash";
import {
  type Analysis,
  channelOf,
  deeper,
  HOLE,
  type Scope,
  spend,
  spendOn,
  type Stream,
  unreadable,
} from "./analysis.ts";
import { expandBraces, type Token } from "./braces.ts";
import { unbash } from "./parser.ts";
import { setVariable, type State } from "./state.ts";
import type { ShellWord, WordPart } from "./types.ts";
import { joinValues, literal, sourcesOf, splitValue, textOf, toWord, unknownPart, type Value } from "./word.ts";
import { unqualified } from "./zsh.ts";

/** Their values are unknown, but never empty and without a slash, so they can only be part of a file's name. */
const NAME_VARIABLES = new Set(["$", "?", "#", "RANDOM", "SRANDOM", "PPID", "BASHPID", "UID", "EUID", "USER"]);
/** Marks where one word ends and the next begins. */
const BREAK = literal(" ");
/** Unknown, unquoted expansions. If one is empty when the line runs, its word disappears. */
const vanishing = new WeakSet<ShellWord>();

export const mayVanish = (word: ShellWord): boolean => vanishing.has(word);

const unescape = (text: string) => text.replaceAll(/\\([^])/g, (_, char: string) => (char === "\n" ? "" : char));

/** Expands the words of one command, and follows the commands inside them. */
export class Expander {
  /** Expansion can assign, as `${x:=1}` and `$((x++))` do. */
  state: State;
  /** Each `>(…)`, to be followed once the command that feeds it is known. */
  readonly readers: ParsedScript[] = [];
  /** What each `<(…)` holds. */
  static readonly pipes: WeakMap<WordPart, Stream> = new WeakMap();
  readonly #analysis: Analysis;
  #scope: Scope;

  constructor(analysis: Analysis, state: State, scope: Scope) {
    this.#analysis = analysis;
    this.state = state;
    this.#scope = scope;
  }

  /** The arguments that a word becomes. */
  words(word: Word): ShellWord[] {
    const { parts, text } = word;
    let spellings: readonly (readonly Token[])[] | undefined = [parts ?? [text]];
    if (parts?.some(({ type }) => type === "BraceExpansion")) {
      spellings = expandBraces(parts, text.length, this.#analysis.fuel);
      if (!spellings || !spend(this.#analysis, spellings.length * text.length)) {
        this.#analysis.fuel = Math.max(0, this.#analysis.fuel - 1024);
        this.scan(word);
        return [toWord([unknownPart(text)])];
      }
    }
    const last = parts?.at(-1);
    if (last?.type === "ExtendedGlob") {
      const ends = unqualified(last.text, /(?:^|\/)$/.test(text.slice(0, -last.text.length)));
      if (ends) spellings = spellings.flatMap((tokens) => ends.map((end) => tokens.with(-1, { ...last, text: end })));
    }
    const words: ShellWord[] = [];
    for (const tokens of spellings) {
      let current: WordPart[] = [];
      for (const part of [...this.#tokens(tokens, true), BREAK]) {
        if (part !== BREAK) current.push(part);
        else if (current.length > 0) {
          words.push(toWord(current));
          current = [];
        }
      }
    }
    if (words[0] && !words[0].known && parts?.length === 1 && parts[0]?.type !== "DoubleQuoted")
      vanishing.add(words[0]);
    return words;
  }

  /** A word as an assignment takes it: not split, and not a pattern. */
  value(word: Word): Value {
    return this.#tokens(word.parts ?? [word.text], false);
  }

  heredoc({ body, delimiter, operator }: HereDoc): Value {
    const text = delimiter?.quoted || body.parts ? body.text : body.text.replaceAll(/\\([$`\\])|\\\n/g, "$1");
    const value = body.parts?.flatMap((part) => this.#token(part, false, true)) ?? this.#text(text);
    if (operator === "<<") return value;
    return value.map((part, at) => ({ ...part, text: part.text.replaceAll(at ? /(\n)\t+/g : /(^|\n)\t+/g, "$1") }));
  }

  /** Follows the commands inside a piece of syntax whose own value does not matter. */
  scan(root: SyntaxNode): void {
    const pending = [root];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (node.type === "Script") {
        this.#capture(node);
        continue;
      }
      if (node.type === "ArithmeticBinary" && /(?<![=!<>])=$|<<=|>>=/.test(node.operator))
        this.#assignNumber(node.left);
      if (node.type === "ArithmeticUnary" && /\+\+|--/.test(node.operator)) this.#assignNumber(node.operand);
      const children: SyntaxNode[] = [];
      unbash().forEachChild(node, (child) => void children.push(child));
      for (const child of children.reverse()) pending.push(child);
    }
  }

  #assignNumber(node: SyntaxNode): void {
    if (node.type !== "ArithmeticWord") return;
    this.state = setVariable(this.state, node.value, [[{ kind: "name", text: `$${node.value}` }]]);
  }

  #tokens(tokens: readonly Token[], split: boolean): Value {
    const [first, ...rest] = tokens;
    const start = typeof first === "string" ? first : first?.type === "Literal" ? first.text : "";
    const tilde = start.includes("~") && /^((?:\w+=)?)(~[\w.+-]*)(\/[^]*)?$/.exec(start);
    if (!tilde || (!tilde[3] && rest.length > 0 && !(typeof rest[0] === "string" && rest[0].startsWith("/"))))
      return tokens.flatMap((token) => this.#token(token, split, false));
    const [, before = "", user = "", after = ""] = tilde;
    const variable = { "~": "HOME", "~+": "PWD", "~-": "OLDPWD" }[user];
    const folder = (variable && this.#lookUp(variable)?.[0]) || [unknownPart(user)];
    return [literal(before), ...folder, ...[after, ...rest].flatMap((token) => this.#token(token, split, false))];
  }

  #token(token: Token, split: boolean, quoted: boolean): Value {
    if (typeof token === "string") return this.#text(unescape(token));
    const expanded = (values: readonly Value[]) => this.#fields(values, split, quoted, token.text);
    switch (token.type) {
      case "Literal":
      case "SingleQuoted":
      case "AnsiCQuoted":
        return this.#text(token.value);
      case "DoubleQuoted":
      case "LocaleString":
        return token.parts.length > 0 ? token.parts.flatMap((part) => this.#token(part, split, true)) : [literal("")];
      case "Glob":
      case "ExtendedGlob":
      case "BraceExpansion":
        this.scan(token);
        if (/[$`\uF8FF]/.test(token.text)) return [unknownPart(token.text)];
        return [{ kind: split ? "glob" : "literal", text: token.text }];
      case "SimpleExpansion":
        return expanded(this.#parameter(token.text.slice(1), token.text));
      case "ParameterExpansion":
        return expanded(this.#operation(token));
      case "ArithmeticExpansion":
        this.scan(token);
        return [{ kind: "name", text: token.text }];
      case "CommandExpansion": {
        const { value, from } = this.#capture(token.script);
        const parts = value.map((part) => (part.kind === "unknown" ? { ...part, text: token.text, from } : part));
        while (parts.at(-1)?.kind === "literal") {
          const { text } = parts.pop() as WordPart;
          let end = text.length;
          while (text[end - 1] === "\n") end--;
          if (end > 0 && parts.push(literal(text.slice(0, end)))) break;
        }
        return expanded([parts]);
      }
      case "ProcessSubstitution": {
        const part: WordPart = { kind: "literal", text: "/dev/fd/63" };
        if (token.operator === ">" && token.script) this.readers.push(token.script);
        const stream = token.operator === "<" ? this.#capture(token.script) : { value: [], from: [] };
        Expander.pipes.set(Object.assign(part, { from: stream.from }), stream);
        return [part];
      }
    }
  }

  #text(text: string): Value {
    if (!text.includes(HOLE)) return [literal(text)];
    return text
      .split(HOLE)
      .map((piece, at) => (at % 2 ? (this.#analysis.holes[+piece] ?? unknownPart(piece)) : literal(piece)));
  }

  /** The parts that an expansion adds to a word. Unquoted, its text is split at blanks and may be a glob. */
  #fields(values: readonly Value[], split: boolean, quoted: boolean, source: string): Value {
    if (!split) return joinValues(values, " ");
    if (quoted) return values.flatMap((value, at) => [at ? BREAK : literal(""), literal(""), ...value]);
    if (this.state.variables.has("IFS")) return [unknownPart(source)];
    return joinValues(values, " ").flatMap((part) => {
      if (part.kind !== "literal") return part;
      return (part.text.match(/[ \t\n]+|[^ \t\n]+/g) ?? []).map((text): WordPart => {
        if (/^[ \t\n]/.test(text)) return BREAK;
        return { kind: /[*?]|\[.{1,64}\]/.test(text) ? "glob" : "literal", text };
      });
    });
  }

  #lookUp(name: string): readonly Value[] | undefined {
    const { variables, place, previous } = this.state;
    if (/^[1-9]\d*$/.test(name)) {
      const all = variables.get("@")?.values;
      return all && [all[Number(name) - 1] ?? []];
    }
    if (variables.has(name)) return variables.get(name)?.values;
    const folder = name === "PWD" ? place.cwd : name === "OLDPWD" ? previous?.cwd : undefined;
    return folder === undefined ? undefined : [[literal(folder)]];
  }

  #parameter(name: string, source: string, index?: string): readonly Value[] {
    const all = this.#lookUp(name === "*" ? "@" : name);
    if (!all) return [[{ kind: NAME_VARIABLES.has(name) ? "name" : "unknown", text: source }]];
    const whole = /^[@*]$/.test(index ?? name);
    const values = whole ? all : /^\d+$/.test(index ?? "0") ? [all[Number(index ?? 0)] ?? []] : undefined;
    return values && spendOn(this.#analysis, values) ? values : [[unknownPart(source)]];
  }

  #operation({ parameter, prefix, index, operation, text }: ParameterExpansionPart): readonly Value[] {
    if (index) this.scan(index);
    const values = this.#parameter(parameter, text, index?.text);
    if (!operation && !prefix) return values;

    const word = toWord(joinValues(values, " "));
    if (!prefix && (operation?.type === "Default" || operation?.type === "Remove")) {
      const outer = this.#scope;
      this.#scope = deeper(outer);
      const operand = this.value(operation.operand);
      this.#scope = outer;
      const { operator } = operation;
      if (operator.endsWith("?")) return values;
      const isSet = word.parts.some(({ kind, found }) => kind !== "unknown" || found);
      if (operation.type === "Default") {
        if (isSet) return operator.endsWith("+") ? [operand] : values;
        const assigns = operator.endsWith("=");
        const defaults = word.known && (operator === ":-" || operator === ":=");
        if (assigns) this.state = setVariable(this.state, parameter, defaults ? [operand] : undefined);
        if (defaults) return [operand];
      } else if (toWord(operand).known && !/[*?[]/.test(textOf(operand)) && values.length === 1 && word.known) {
        const trimmed = trim(word.parts, textOf(operand), operator.startsWith("%"));
        if (trimmed) return [trimmed];
      }
    } else if (operation) {
      this.scan(operation);
    }
    const from = sourcesOf(word.parts);
    return [[{ kind: prefix === "#" ? "name" : "unknown", text, from }]];
  }

  /** Follows a substitution, and gives what it prints. */
  #capture(script: ParsedScript | undefined): Stream {
    const { commands } = this.#analysis;
    const start = commands.length;
    const stdout: Value[] = [];
    const sink = {};
    if (script) this.#analysis.subshell(script, this.state, { ...this.#scope, stdout, sink });
    else commands.push(unreadable("$(…)", "syntax", this.state, this.#scope));
    const from = commands.slice(start);
    channelOf.set(from, sink);
    return toStream(stdout, from);
  }
}

/** The combined output of several commands. */
export function toStream(printed: readonly Value[], from: Stream["from"]): Stream {
  const value = printed.flat().map((part) => (part.kind === "unknown" ? { ...part, from } : part));
  return { value, from };
}

/** The items that `read` or `xargs` would take from a stream. */
export function itemsOf(analysis: Analysis, stream: Stream | undefined, separator: RegExp): Value[] {
  if (!stream || !spendOn(analysis, [stream.value])) return [[{ ...unknownPart("{}"), from: stream?.from ?? [] }]];
  return splitValue(stream.value, separator);
}

/** `${x%end}` and `${x#start}`, for plain text. */
function trim(value: Value, affix: string, atEnd: boolean): Value | undefined {
  const at = atEnd ? value.length - 1 : 0;
  const edge = value[at];
  if (edge?.kind !== "literal" || (value.length > 1 && edge.text.length < affix.length)) return undefined;
  const { text } = edge;
  if (!(atEnd ? text.endsWith(affix) : text.startsWith(affix))) return value;
  return value.with(at, literal(atEnd ? text.slice(0, text.length - affix.length) : text.slice(affix.length)));
}
