import { forEachChild, parse, type SyntaxNode, type Word, type WordPart } from "unbash";
import { type Bashism, bashismIn } from "./bashisms.ts";

/** One program call in a shell line. */
export interface ShellCall {
  /** With variables filled in. A word that only running the line would give is `undefined`. */
  words: (string | undefined)[];
  /** A word whose unquoted variable holds a space, which the shell would split. */
  split?: string;
  /** It is one alternative of several, so it need not work on every machine. */
  optional: boolean;
}

export interface ShellLine {
  calls: ShellCall[];
  /** The functions that it defines and the variables that it sets. */
  defined: string[];
  /** The files and programs whose presence it tests. */
  tested: string[];
  /** The features of bash that it uses. */
  bashisms: Bashism[];
  error?: string;
}

type Variables = ReadonlyMap<string, string>;

const PRESENCE_TESTS = new Set(["[", "test", "command", "which", "type", "hash"]);
const NOT_FALLBACKS = new Set(["true", ":", "exit", "echo", "printf"]);

/** Takes a shell line apart without running any of it. */
export function readShell(source: string, variables: Variables): ShellLine {
  const script = parse(source);
  const line: ShellLine = { calls: [], defined: [], tested: [], bashisms: [], error: script.errors?.[0]?.message };
  const known = new Map(variables);

  function visit(node: SyntaxNode, optional: boolean): void {
    const bashism = bashismIn(node, source);
    if (bashism) line.bashisms.push(bashism);
    if (node.type === "Function") line.defined.push(node.name.value);
    if (node.type === "Assignment") line.defined.push(node.name);
    if (node.type === "Assignment") known.delete(node.name);
    if (node.type === "TestUnary") line.tested.push(expand(node.operand, known) ?? "");
    if (node.type === "Command" && node.name) {
      const written = [node.name, ...node.args.filter((word) => word.type === "Word")];
      const words = written.map((word) => expand(word, known));
      const splits = (part: WordPart): boolean =>
        part.type.endsWith("Expansion") && /\s/.test(expandPart(part, known) ?? "");
      if (PRESENCE_TESTS.has(node.name.value)) line.tested.push(...words.flatMap((word) => word ?? []));
      line.calls.push({ words, optional, split: written.find((word) => word.parts?.some(splits))?.text });
    }
    forEachChild(node, (child) => visit(child, optional || isAlternative(node, child)));
  }
  visit(script, false);
  return line;
}

function isAlternative(parent: SyntaxNode, child: SyntaxNode): boolean {
  if (parent.type === "If") return child !== parent.clause;
  if (parent.type !== "AndOr") return parent.type === "CaseItem";
  const index = parent.commands.findIndex((command) => command === child);
  const nameAt = (position: number): string => {
    const command = parent.commands[position];
    return command?.type === "TestCommand" ? "test" : (command?.type === "Command" && command.name?.value) || "";
  };
  const hasFallback =
    parent.operators[index] === "||" && nameAt(index + 1) !== "" && !NOT_FALLBACKS.has(nameAt(index + 1));
  return hasFallback || parent.operators[index - 1] === "||" || PRESENCE_TESTS.has(nameAt(index - 1));
}

function expand(word: Word, variables: Variables): string | undefined {
  const value = word.parts ? joined(word.parts, variables) : word.value;
  if (!word.text.startsWith("~")) return value;
  const home = variables.get("HOME");
  return home && value && /^~(?:\/|$)/.test(value) ? home + value.slice(1) : undefined;
}

function joined(parts: readonly WordPart[], variables: Variables): string | undefined {
  const texts = parts.map((part) => expandPart(part, variables));
  return texts.includes(undefined) ? undefined : texts.join("");
}

function expandPart(part: WordPart, variables: Variables): string | undefined {
  if (part.type === "Literal" || part.type === "SingleQuoted") return part.value;
  if (part.type === "DoubleQuoted") return joined(part.parts, variables);
  if (part.type === "SimpleExpansion") return variables.get(part.text.slice(1));
  if (part.type !== "ParameterExpansion" || part.prefix) return undefined;
  return /^:?[-?]$/.test(part.operation?.operator ?? "-") ? variables.get(part.parameter) : undefined;
}
