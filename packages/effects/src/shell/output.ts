import { basename, dirname } from "node:path";
import { checkoutRoot } from "../checkout.ts";
import { type Analysis, type Scope, spendOn } from "./analysis.ts";
import { list } from "./arguments.ts";
import { findActions, isPrint } from "./find.ts";
import { usualName } from "./program-name.ts";
import { contentOf } from "./redirects.ts";
import type { State } from "./state.ts";
import type { ShellCommand, ShellWord } from "./types.ts";
import { joinValues, literal, splitValue, textOf, unknownPart, type Value, valuesOf } from "./word.ts";

const NEWLINE = literal("\n");
const SILENT = new Set(["", ...list("cd true false : test [ set export local unset exit return mkdir read")]);
const LINE_FILTERS = new Set(list("grep egrep sort head tail uniq tac"));
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", "0": "\0", "\\": "\\" };

/** What a command prints. */
export function outputOf(analysis: Analysis, command: ShellCommand, state: State, scope: Scope): Value {
  // `$(<file)` is short for `$(cat file)`.
  if (command.program === "" && command.redirects.some(({ operator }) => operator === "<"))
    return [unknownPart("$(<…)")];
  if (command.program !== undefined && SILENT.has(command.program)) return [];
  return predict(analysis, command, state, scope) ?? [unknownPart(`$(${command.name.text})`)];
}

function predict(analysis: Analysis, command: ShellCommand, state: State, scope: Scope): Value | undefined {
  const { words, args, cwd } = command;
  const program = usualName(command.program);
  const line = (text: string | undefined) => (text === undefined ? undefined : [literal(text), NEWLINE]);
  const copy = (value: Value | undefined) => (value && spendOn(analysis, [value]) ? value : undefined);
  const [first] = words;
  const only = words.length === 1 && first?.known && !first.glob ? first : undefined;
  switch (program) {
    case "echo": {
      const start = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
      const flags = args.slice(0, start < 0 ? undefined : start).join("");
      const text = joinValues(start < 0 ? [] : valuesOf(words.slice(start)), " ");
      const printed = flags.includes("e") ? withEscapes(text) : text;
      return printed && (flags.includes("n") ? printed : [...printed, NEWLINE]);
    }
    case "printf":
      return printf(analysis, args[0] === "--" ? words.slice(1) : words);
    case "cat": {
      if (words.length > 1) return undefined;
      return copy((first ? contentOf(analysis, first, cwd, scope) : scope.stdin)?.value);
    }
    case "tee":
      return copy(scope.stdin?.value);
    case "pwd":
      return line(cwd);
    case "mktemp":
      return mktemp(command, state);
    case "dirname":
      return line(only && dirname(only.text));
    case "basename":
      return line(only && basename(only.text));
    case "realpath":
      return line(only && command.resolve(only));
    case "which":
    case "command": {
      const name = words.at(-1);
      return name?.known ? [unknownPart("$PATH"), literal(`/${name.text}\n`)] : undefined;
    }
    case "git":
      return args.join(" ") === "rev-parse --show-toplevel" ? line(cwd && checkoutRoot(cwd)) : undefined;
    case "date":
    case "whoami":
    case "uuidgen":
    case "seq":
      return /\/|%[Dx]/.test(args.join("")) ? undefined : [{ kind: "name", text: `$(${program})` }, NEWLINE];
    case "ls": {
      const operands = command.operands();
      const named = command.hasFlag("-d") || operands.every(({ glob }) => glob);
      if (!named || command.hasFlag("-l", "-R")) return undefined;
      if (operands.length > 0) return operands.flatMap(({ parts }) => [...parts, NEWLINE]);
      return args.every((arg) => /^-[1t]+$/.test(arg)) ? [{ kind: "glob", text: "*" }, NEWLINE] : undefined;
    }
    case "find": {
      const actions = findActions(command);
      if (actions.length === 0 || !actions.every(isPrint)) return undefined;
      return actions.flatMap(({ found }) => [{ kind: "unknown" as const, text: "{}", found }, NEWLINE]);
    }
  }
  // A filter such as `grep` or `sort` passes on some of `find`'s paths, unless it reads its own files or prints parts
  // of lines.
  const own = command.operands(list("-n -c -k -t")).length > (program.endsWith("grep") ? 1 : 0);
  if (!LINE_FILTERS.has(program) || own || command.hasFlag("-o", "-c", "-e", "-f", "-l", "-R")) return undefined;
  if (program.endsWith("grep") && command.hasFlag("-r", "-n")) return undefined;
  const paths = copy(scope.stdin?.value);
  return paths?.every(({ found, text }) => found || text === "\n") ? paths : undefined;
}

/** Decodes `\n`, `\t`, `\0` and `\\`. Undefined if there is any other escape, since that could spell anything. */
function withEscapes(value: Value): Value | undefined {
  if (/\\(?:0\d|[^nt0\\])/.test(textOf(value).replaceAll("\\\\", ""))) return undefined;
  const decode = (text: string) => text.replaceAll(/\\([nt0\\])/g, (_, char: string) => ESCAPES[char] as string);
  return value.map((part) => (part.kind === "literal" ? literal(decode(part.text)) : part));
}

function printf(analysis: Analysis, [format, ...values]: ShellWord[]): Value | undefined {
  const decoded = format?.known && format.text !== "-v" ? withEscapes(format.parts) : undefined;
  const pieces = decoded && textOf(decoded).split("%s");
  if (!pieces || pieces.some((piece) => piece.includes("%"))) return undefined;
  const printed: Value[] = [];
  let next = 0;
  do {
    const round = pieces.map((piece, at) => [...(at ? (values[next++]?.parts ?? []) : []), literal(piece)]);
    if (!spendOn(analysis, round)) return undefined;
    printed.push(round.flat());
  } while (next > 0 && next < values.length);
  return printed.flat();
}

/** The path that `mktemp` prints. Its template, such as `tmp.XXXXXXXXXX`, stands in for the random name. */
function mktemp(command: ShellCommand, { variables }: State): Value | undefined {
  const flags = command.parse(list("-p --suffix"));
  const [template] = flags.operands;
  const name = [...(template?.parts ?? [literal("tmp.XXXXXXXXXX")]), NEWLINE];
  if (template && !flags.has("-p", "-t", "--tmpdir")) return name;
  const given = flags.values("-p", "--tmpdir")[0]?.parts ?? variables.get("TMPDIR")?.values?.[0];
  const folder = given && textOf(given) === "" ? [literal("/tmp")] : given;
  return folder && splitValue(folder, /\n/).length === 1 ? [...folder, literal("/"), ...name] : undefined;
}
