import type { Function as FunctionNode, ParsedScript } from "unbash";
import { toArguments } from "./arguments.ts";
import type { Outcome, State } from "./state.ts";
import type { ShellCommand, ShellWord, WordPart, Wrapper } from "./types.ts";
import { isKnown, resolveWord, textOf, toWord, type Value } from "./word.ts";

export const MAX_DEPTH = 64;

/** What flows through a pipe, or lies in a file. */
export interface Stream {
  value: Value;
  from: readonly ShellCommand[];
}

/** What surrounds a command. */
export interface Scope {
  depth: number;
  wrappers: readonly string[];
  pipeline?: ShellCommand["pipeline"];
  conditional?: boolean;
  /** The line goes on, and can succeed, if this fails. */
  statusIgnored?: boolean;
  stdin?: Stream | undefined;
  /** Stdin is not the line's own, even if what it holds is not known. */
  stdinReplaced?: boolean | undefined;
  /** Collects what the commands print, if something reads it. */
  stdout?: Value[] | undefined;
  /** The states at each `break` or `continue` of the nearest loop, and at each `return` of the nearest function. */
  jumps?: State[] | undefined;
  returns?: State[] | undefined;
  locals?: Set<string> | undefined;
  /** The functions being followed. */
  calls: readonly string[];
  /** What this shell runs as it ends. */
  traps: Value[];
}

/** What one line's analysis shares. The walker is reached through it, since words and commands hold each other. */
export interface Analysis {
  commands: ShellCommand[];
  wrappers: ReadonlyMap<string, Wrapper>;
  functions: Map<string, FunctionNode[]>;
  /** What the line has written so far, by path. */
  files: Map<string, Stream>;
  /** The folders that the line has made so far. */
  folders: Set<string>;
  /** The worktrees that the line has added so far. Replaced, never changed, so that commands can share it. */
  newWorktrees?: ShellCommand["newWorktrees"];
  /** The unknown parts of scripts that are parsed again, by the number that stands in for each. */
  holes: WordPart[];
  /** How many more characters may be expanded or walked again. It keeps the work linear in the line. */
  fuel: number;
  /** Follows a script in the same shell. */
  script(script: ParsedScript | string, state: State, scope: Scope): Outcome;
  /** Follows a script in a shell of its own. */
  subshell(script: ParsedScript | string, state: State, scope: Scope): void;
  body(node: FunctionNode["body"], state: State, scope: Scope): Outcome;
}

export function spend(analysis: Analysis, amount: number): boolean {
  if (amount > analysis.fuel) return false;
  analysis.fuel -= amount;
  return true;
}

/** Whether there is fuel to copy these values. A refusal uses it all up, so that measuring is not repeated. */
export function spendOn(analysis: Analysis, values: readonly Value[]): boolean {
  if (analysis.fuel === 0) return false;
  let size = values.length;
  for (const value of values) for (const part of value) size += 1 + part.text.length + (part.from?.length ?? 0);
  if (spend(analysis, size)) return true;
  analysis.fuel = 0;
  return false;
}

export function tooDeep(): RangeError {
  return new RangeError(`The shell line nests more than ${MAX_DEPTH} levels deep. Split it into simpler commands.`);
}

export function deeper(scope: Scope, changes?: Partial<Scope>): Scope {
  if (scope.depth >= MAX_DEPTH) throw tooDeep();
  return { ...scope, ...changes, depth: scope.depth + 1 };
}

/** A private-use character, which the parser takes for a letter. */
export const HOLE = "\uF8FF";

/** Source text for a value, with a stand-in for each unknown part, which expansion puts back. */
export function toSource(analysis: Analysis, value: Value): string {
  return value.map((part) => (isKnown(part) ? part.text : `${HOLE}${analysis.holes.push(part) - 1}${HOLE}`)).join("");
}

/** The base name of a program, which `"$VENV/bin/python"` has too. */
export function programOf({ parts }: ShellWord): string | undefined {
  const doubt = parts.findLastIndex(({ kind }) => kind !== "literal");
  const tail = textOf(parts.slice(doubt + 1));
  return doubt >= 0 && !tail.includes("/") ? undefined : tail.slice(tail.lastIndexOf("/") + 1);
}

export function toCommand(
  [name = toWord(""), ...words]: readonly ShellWord[],
  { place }: Pick<State, "place">,
  { wrappers, pipeline, stdin, conditional = false }: Scope,
): ShellCommand {
  const program = programOf(name);
  return {
    program,
    name,
    unknown: program === undefined ? "program" : undefined,
    ...toArguments(words),
    wrappers,
    redirects: [],
    pipeline,
    conditional,
    input: stdin?.from ?? [],
    codeFrom: [],
    ...place,
    resolve: (word) => resolveWord(word, place.cwd),
  };
}

/** Stands for text that could not be followed. */
export function unreadable(text: string, unknown: ShellCommand["unknown"], state: State, scope: Scope): ShellCommand {
  return { ...toCommand([toWord([{ kind: "unknown", text }])], state, scope), unknown };
}
