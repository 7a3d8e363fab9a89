import type { Function as FunctionNode, ParsedScript } from "unbash";
import { slashed } from "../paths.ts";
import { toArguments } from "./arguments.ts";
import { NO_ENV } from "./env.ts";
import type { Outcome, State } from "./state.ts";
import type { Channel, ShellCommand, ShellWord, WordPart } from "./types.ts";
import { isKnown, resolveWord, textOf, toWord, type Value } from "./word.ts";
import type { WrapperTable } from "./wrapper-table.ts";

export const MAX_DEPTH = 64;

/** What flows through a pipe, or lies in a file. */
export interface Stream {
  value: Value;
  from: readonly ShellCommand[];
}

/** For the `from` of a pipe or a substitution, the channel that those commands print to. */
export const channelOf: WeakMap<Stream["from"], Channel> = new WeakMap();

/** What a command inherits from the constructs around it: wrappers, pipes, loops and functions. */
export interface Scope {
  depth: number;
  wrappers: readonly string[];
  pipeline?: ShellCommand["pipeline"];
  conditional?: boolean;
  /** The PowerShell or cmd.exe command that is being followed, as it was written. */
  written?: string;
  cmdlet?: ShellCommand["cmdlet"];
  /** Nothing checks its exit code: the line goes on, and can succeed, even if this fails. */
  statusIgnored?: boolean;
  stdin?: Stream | undefined;
  /** Stdin is not the line's own, even if what it holds is not known. */
  stdinReplaced?: boolean | undefined;
  /** Collects what the commands print, if something reads it. */
  stdout?: Value[] | undefined;
  /** Where stdin comes from and stdout goes, whether or not their text is known. */
  source?: Channel | undefined;
  sink?: Channel | undefined;
  /** The states at each `break` or `continue` of the nearest loop, and at each `return` of the nearest function. */
  jumps?: State[] | undefined;
  returns?: State[] | undefined;
  locals?: Set<string> | undefined;
  /** The functions being followed. */
  calls: readonly string[];
  /** The scripts that `trap` has set, which this shell runs as it ends. */
  traps: Value[];
}

/**
 * The state of one line's analysis. It also holds the walker's functions, since the walker expands words and expanding
 * a word may need the walker.
 */
export interface Analysis {
  commands: ShellCommand[];
  wrappers: WrapperTable;
  functions: Map<string, FunctionNode[]>;
  /** What the line has written so far, by path. */
  files: Map<string, Stream>;
  /** The folders that the line has made so far. */
  folders: Set<string>;
  /** The worktrees that the line has added so far. Replaced, never changed, so that commands can share it. */
  newWorktrees?: ShellCommand["newWorktrees"];
  /** Unknown text within a script that is parsed again, as for `eval "rm $X"`. See {@link toSource}. */
  holes: WordPart[];
  /** The work budget: how many more characters may be expanded or walked again. It keeps the time linear. */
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

/** Pays for copying these values, if the budget allows. If not, it empties the budget so that later calls fail fast. */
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

/** Stands on both sides of an index into `Analysis.holes`. The parser takes this private-use character for a letter. */
export const HOLE = "\uF8FF";

/** Shell source for a value. Each unknown part becomes a numbered placeholder, which expansion turns back into it. */
export function toSource(analysis: Analysis, value: Value): string {
  return value.map((part) => (isKnown(part) ? part.text : `${HOLE}${analysis.holes.push(part) - 1}${HOLE}`)).join("");
}

/** A program's base name, if that much is known, as it is in `"$VENV/bin/python"`. */
export function programOf({ parts }: ShellWord): string | undefined {
  const lastUnknown = parts.findLastIndex(({ kind }) => kind !== "literal");
  const tail = slashed(textOf(parts.slice(lastUnknown + 1)));
  return lastUnknown >= 0 && !tail.includes("/") ? undefined : tail.slice(tail.lastIndexOf("/") + 1);
}

export function toCommand(
  [name = toWord(""), ...words]: readonly ShellWord[],
  { place, absent, env = NO_ENV }: Pick<State, "place" | "absent" | "env">,
  { wrappers, pipeline, stdin, source, sink, written, cmdlet, conditional = false }: Scope,
): ShellCommand {
  const program = programOf(name);
  return {
    program,
    name,
    unknown: program === undefined ? "program" : undefined,
    ...toArguments(words),
    wrappers,
    env: env.texts,
    envWords: env.words,
    redirects: [],
    channels: { stdin: source, stdout: sink },
    stdin: () => stdin && toWord(stdin.value),
    pipeline,
    conditional,
    ...(cmdlet && { cmdlet }),
    ...(written && { written }),
    ...(absent && { ifAbsent: absent }),
    input: stdin?.from ?? [],
    codeFrom: [],
    ...place,
    resolve: (word) => resolveWord(word, place.cwd),
  };
}

/** A placeholder command for text that could not be analysed. */
export function unreadable(text: string, unknown: ShellCommand["unknown"], state: State, scope: Scope): ShellCommand {
  return { ...toCommand([toWord([{ kind: "unknown", text }])], state, scope), unknown };
}
