import type { NewWorktree } from "../checkout.ts";

/** The paths that a `find` prints or acts on. */
export interface FoundPaths {
  /** Where it searches. */
  roots: ShellWord[];
  /** The `find` itself, which resolves the roots. */
  command: ShellCommand;
  /** Each path's base name matches one of these `-name` patterns. Empty if any name will do. */
  names: string[];
  /** The same for `-path` and `-regex` patterns. */
  paths: string[];
  /** Whether a test picks among the files. `-type f`, `-name '*'` and exclusions do not count. */
  filtered: boolean;
  /** The index of the action among the `find`'s arguments. Undefined if it has none, and so prints. */
  position?: number | undefined;
}

/** One piece of a word. */
export interface WordPart {
  /** `name` is unknown too, but is never empty and has no slash: `$$`, `$RANDOM`, `$(date +%s)`. */
  kind: "literal" | "glob" | "name" | "unknown";
  /** What is not known stays as it was written. */
  text: string;
  /** The commands whose output this is. */
  from?: readonly ShellCommand[];
  /** Set if this is a path that `find` came up with. */
  found?: FoundPaths;
}

/** An argument or a redirect's target, after quotes, braces, `~` and variables. */
export interface ShellWord {
  /** What is not known stays as it was written: `$DIR/.env`. */
  text: string;
  known: boolean;
  /** Whether it holds a pattern that the shell will expand. */
  glob: boolean;
  parts: readonly WordPart[];
  /** Set if the word starts with a path from `find`, by way of `-exec`, `xargs`, `read` or a substitution. */
  found?: FoundPaths;
}

export interface ShellRedirect {
  operator: ">" | ">>" | ">|" | "&>" | "&>>" | ">&" | "<" | "<>" | "<&" | "<<" | "<<-" | "<<<";
  /** The number before the operator, or else the operator's own. Undefined for `{name}>file`. */
  descriptor: number | undefined;
  /** Undefined for a heredoc or a here-string. */
  target: ShellWord | undefined;
  /** Whether the target is opened for writing. False for `>&2` and `> >(command)`, true for `> /dev/null`. */
  writes: boolean;
  /** The text of a heredoc or a here-string. */
  heredoc?: ShellWord;
}

/** Arguments, sorted into flags and operands. */
export interface ParsedArguments {
  has(...flags: string[]): boolean;
  /** The values that these flags were given, in order. */
  values(...flags: string[]): ShellWord[];
  operands: ShellWord[];
}

/** A list of arguments. Flags are named with their dashes: `"-r"`, `"--force"`. */
export interface Arguments {
  /** The `text` of each word. */
  args: string[];
  words: ShellWord[];
  /** Whether any of these flags comes before `--`: alone, in a cluster, with `=value` or abbreviated. */
  hasFlag(...flags: string[]): boolean;
  /** The words that are neither flags nor the values of the `valued` ones. */
  operands(valued?: readonly string[]): ShellWord[];
  /** Flags, values and operands, given the flags that take a value. */
  parse(valued?: readonly string[]): ParsedArguments;
}

/**
 * Why it cannot be said what runs:
 * - `program`: its name is computed, as in `$CMD x`
 * - `script`: a shell or `eval` is given text that is not all known
 * - `syntax`: the text is not valid in its shell
 * - `language`: not given for any shell that is read today
 * - `limit`: a function is recursive, or was called too often to follow
 */
export type UnknownReason = "program" | "script" | "syntax" | "language" | "limit";

/** A pipe, a substitution, a heredoc or a redirect's file. Commands that share one hold the same object. */
export interface Channel {
  heredoc?: ShellWord | undefined;
  file?: ShellWord;
  /** Where `file` is opened from. */
  cwds?: readonly string[] | undefined;
}

/** One command that a line may run. */
export interface ShellCommand extends Arguments {
  /** The base name. Undefined if unknown; empty for redirects with no program, as in `> file` or `{ …; } > file`. */
  program: string | undefined;
  /** The program as it was named. */
  name: ShellWord;
  unknown: UnknownReason | undefined;
  /** What it is run through, outermost first: `["sudo", "bash", "xargs"]`. */
  wrappers: readonly string[];
  /**
   * The variables that the line sets for it, or with `undefined` unsets. What is not known stays as it was written, as
   * in `args`. The name `*` stands for variables whose names are not known.
   */
  env: Readonly<Record<string, string | undefined>>;
  /** The same values as words, which say whether they are `known`. */
  envWords: Readonly<Record<string, ShellWord | undefined>>;
  redirects: ShellRedirect[];
  /** Where its stdin comes from and its stdout goes. Undefined for the line's own. */
  channels: { stdin: Channel | undefined; stdout: Channel | undefined };
  /** The text on its stdin, from a heredoc, a pipe or a file that the line wrote. Undefined if there is none of those. */
  stdin(): ShellWord | undefined;
  /** Its place in the nearest pipeline, from 0. */
  pipeline: { index: number; length: number } | undefined;
  /** A line can succeed without it: it is in an `if`, `case` or `while`, or is the `b` of `a || b` or `a && b; c`. */
  conditional: boolean;
  /** The commands that write to its stdin. Each has an `input` of its own. */
  input: readonly ShellCommand[];
  /** The commands whose output it runs as code, as in `a | sh`, `eval "$(a)"` and `python <(a)`. */
  codeFrom: readonly ShellCommand[];
  /** Undefined if unknown, or if it depends on the branch taken. */
  cwd: string | undefined;
  /** Every folder that it may run in, also should an unchecked `cd` fail. Undefined if one of them is unknown. */
  possibleCwds: readonly string[] | undefined;
  /** Set if it runs only when there is no file at this path, as after `[ -f path ] ||`. */
  ifAbsent?: string | undefined;
  /** Set if it is a shell that waits for commands to be typed: it is given no script, pipe or redirect to read. */
  interactive?: true;
  /** The PowerShell or cmd.exe command that it comes from: `Remove-Item -Recurse a` for `rm -r -- a`. */
  written?: string;
  /** The cmdlet that it stands for, and the parameters that were given, by their full names in lower case. */
  cmdlet?: { name: string; parameters: readonly string[] } | undefined;
  /** What it destroys of Windows itself, such as a volume or a registry hive, as the end of a sentence about it. */
  systemLoss?: string;
  /** Set if the line has added git worktrees before it runs. */
  newWorktrees?: readonly NewWorktree[];
  /** The absolute path that a word names, with any glob left in. Undefined if the word, or a needed `cwd`, is unknown. */
  resolve(word: ShellWord | string): string | undefined;
}

/** A program that runs the command given in its arguments. */
export interface Wrapper {
  /** Its flags that take a value. */
  valued?: readonly string[];
  /** Its flags that take none. A flag in neither list is read both ways. */
  switches?: readonly string[];
  /** How many operands come before the command, as `timeout`'s duration does. */
  operands?: number;
  /** Its flags whose value is the folder to run in. */
  chdir?: readonly string[];
  /** Its flags whose value is a shell line. */
  script?: readonly string[];
  /** Its flags with which it runs nothing. */
  inert?: readonly string[];
  /** Whether it joins the command's words and hands them to a shell, as `watch` does. */
  joins?: boolean;
}

export interface ShellOptions {
  /** Where the line starts. Default: unknown. */
  cwd?: string | undefined;
  /** More wrappers, by program (`"chronic"`) or program and subcommand (`"teller run"`). */
  wrappers?: readonly string[] | Readonly<Record<string, Wrapper>> | undefined;
  /** Variables to take as known, besides this process's `HOME`, `TMPDIR` and `SHELL`. */
  env?: Readonly<Record<string, string | undefined>> | undefined;
}

/** The fields of an event that say what a shell runs. Any client's event fits. */
export interface ShellCall {
  hook_event_name?: string;
  session_id?: unknown;
  tool_use_id?: unknown;
  tool_name?: string;
  tool_input?: unknown;
  cwd?: unknown;
}
