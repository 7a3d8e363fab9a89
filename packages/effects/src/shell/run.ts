import {
  type Analysis,
  channelOf,
  deeper,
  programOf,
  type Scope,
  spend,
  spendOn,
  toCommand,
  toSource,
  unreadable,
} from "./analysis.ts";
import { list } from "./arguments.ts";
import { applyBuiltin, assignWord } from "./builtins.ts";
import { type Code, codeOf, joinWords, readsCommands } from "./code.ts";
import { downloadedFiles } from "./hazards/downloads.ts";
import { itemsOf, mayVanish, toStream } from "./expand.ts";
import { fdAsFind } from "./fd.ts";
import { findActions } from "./find.ts";
import { addedWorktree } from "./git.ts";
import { outputOf } from "./output.ts";
import { type Host, WINDOWS_PROGRAMS, windowsReader } from "./powershell.ts";
import { usualName } from "./program-name.ts";
import { readingsOf } from "./readings.ts";
import { contentOf, fileKey, recordWrite, redirected } from "./redirects.ts";
import {
  childState,
  either,
  merge,
  moveTo,
  NOWHERE,
  type Outcome,
  setVariable,
  settle,
  type State,
  unsetVariable,
} from "./state.ts";
import type { ParsedArguments, ShellCommand, ShellRedirect, ShellWord } from "./types.ts";
import { isKnown, sourcesOf, substitute, toWord, type Value, valuesOf } from "./word.ts";
import { unwrap, type Unwrapped } from "./wrappers.ts";

const MAX_WORKTREES = 64;
const XARGS_VALUED = list(
  "-a -d -E -I -J -L -n -P -R -S -s -j --arg-file --delimiter --max-args --max-procs --max-chars --jobs",
);
const XARGS_SWITCHES = list("-r -t -p -x -o -i -k --null --verbose --replace");

export const HOST: Host = { run, channelOf, fileKey, recordWrite, redirected, toStream };

/** Follows one command whose words are expanded, and whatever it runs in turn. */
export function run(
  analysis: Analysis,
  words: ShellWord[],
  redirects: ShellRedirect[],
  state: State,
  scope: Scope,
): Outcome {
  const [name = toWord(""), ...args] = words;
  const program = programOf(name);
  const defined = analysis.functions.has(name.text);
  const usual = usualName(program);
  const [unwrapped, ...others] = usual && !defined ? unwrap(analysis.wrappers, usual, args) : [];
  if (unwrapped) {
    const outcome = runWrapped(analysis, unwrapped, redirects, state, scope);
    for (const other of others)
      alsoRead(analysis, args, state, scope, (to) => runWrapped(analysis, other, [], state, to));
    return outcome;
  }
  if (usual === "xargs" || usual === "parallel") {
    for (const [at, flags] of readingsOf(args, XARGS_VALUED, XARGS_SWITCHES, "first").entries()) {
      if (at === 0) runForEach(analysis, usual, flags, redirects, state, scope);
      else if (flags.operands[0]?.known)
        alsoRead(analysis, args, state, scope, (to) => runForEach(analysis, usual, flags, [], state, to));
    }
    return either(state);
  }

  const command = { ...toCommand(words, state, scope), redirects };
  if (analysis.newWorktrees) command.newWorktrees = analysis.newWorktrees;
  analysis.commands.push(command);
  if (defined) return callFunction(analysis, command, state, scope);
  if (usual === "find") runFind(analysis, command, state, scope);
  const asFind = (usual === "fd" || usual === "fdfind") && fdAsFind(command);
  if (asFind) runFind(analysis, toCommand(asFind, state, scope), state, scope);
  if (WINDOWS_PROGRAMS.test(usual) && windowsReader().program(HOST, analysis, usual, command, state, scope))
    return either(state);
  if (program === "git" && command.args.includes("worktree")) noteWorktree(analysis, command);
  if (program === "tee" && scope.stdin) {
    for (const file of command.operands()) recordWrite(analysis, fileKey(file, command.cwd), scope.stdin);
  }
  for (const file of downloadedFiles(command)) {
    const from = [command];
    recordWrite(analysis, fileKey(file, command.cwd), { value: [{ kind: "unknown", text: file.text, from }], from });
  }
  if (program === undefined) {
    command.codeFrom = sourcesOf(name.parts);
    // An empty `$SUDO` leaves the next word to be the program.
    if (mayVanish(name) && /^[\w/]/.test(args[0]?.text ?? "")) run(analysis, args, [], state, deeper(scope));
  }

  const code = codeOf(command);
  if (!scope.stdin && !scope.stdinReplaced && readsCommands(command, code)) command.interactive = true;
  const outcome = code && runCode(analysis, command, code, state, scope);
  if (outcome) return outcome;
  scope.stdout?.push(outputOf(analysis, command, state, scope));
  return name.text === program ? applyBuiltin(analysis, command, state, scope) : either(state);
}

/** Follows another reading of a wrapper's flags. Nested wrappers multiply the readings, so each is paid for. */
function alsoRead(
  analysis: Analysis,
  args: ShellWord[],
  state: State,
  scope: Scope,
  follow: (to: Scope) => unknown,
): void {
  if (spend(analysis, 100 + 10 * args.length)) follow({ ...scope, stdout: undefined });
  else analysis.commands.push(unreadable("…", "limit", state, scope));
}

function noteWorktree(analysis: Analysis, command: ShellCommand): void {
  const { newWorktrees = [] } = analysis;
  const added = addedWorktree(command);
  if (added && newWorktrees.length < MAX_WORKTREES) analysis.newWorktrees = [...newWorktrees, added];
}

const withWrapper = (scope: Scope, wrapper: string) => deeper(scope, { wrappers: [...scope.wrappers, wrapper] });

function runWrapped(
  analysis: Analysis,
  unwrapped: Unwrapped,
  redirects: ShellRedirect[],
  state: State,
  scope: Scope,
): Outcome {
  const { name, wrapper, flags, assignments, command, script } = unwrapped;
  const inner = withWrapper(scope, name);
  const place = flags.values(...(wrapper.chdir ?? [])).reduce(moveTo, state.place);
  const cleared = flags.has("-i", "--ignore-environment") ? Object.keys(state.env?.words ?? {}) : [];
  const unset = name === "env" ? [...cleared, ...flags.values("-u", "--unset").map(({ text }) => text)] : [];
  const kept = unset.reduce(unsetVariable, { ...state, place });
  const start = assignments.reduce((next, word) => assignWord(next, word, true), kept);
  // The shell opens redirects before a wrapper such as `env -C` changes folder, so they are listed by themselves.
  const moved = place !== state.place && redirects.length > 0;
  if (moved) analysis.commands.push({ ...toCommand([], state, scope), redirects });
  const words = script || wrapper.joins ? viaShell(script ? [script, ...command] : command) : command;
  const outcome = run(analysis, words, moved ? [] : redirects, start, inner);
  return name === "command" || name === "builtin" ? outcome : either(state);
}

const viaShell = (words: ShellWord[]) => [toWord("sh"), toWord("-c"), joinWords(words)];

/** `xargs` and `parallel`. */
function runForEach(
  analysis: Analysis,
  program: string,
  flags: ParsedArguments,
  redirects: ShellRedirect[],
  state: State,
  scope: Scope,
): void {
  const listAt = program === "parallel" ? flags.operands.findIndex(({ text }) => text === ":::") : -1;
  const given = listAt < 0 ? flags.operands : flags.operands.slice(0, listAt);
  const braces =
    flags.has("-i", "--replace") || (program === "parallel" && given.some(({ text }) => text.includes("{}")));
  const marker = flags.values("-I", "-J", "--replace")[0]?.text ?? (braces ? "{}" : undefined);

  const stdin = flags.has("-a", "--arg-file", "-d", "--delimiter") ? undefined : scope.stdin;
  const separator = flags.has("-0", "--null") ? /\0|\n$/ : marker || program === "parallel" ? /\n/ : /\s/;
  const read = listAt < 0 ? itemsOf(analysis, stdin, separator) : valuesOf(flags.operands.slice(listAt + 1));
  const size = given.reduce((sum, { text }) => sum + text.length + 1, 0);
  const unknown: Value = [{ kind: "unknown", text: "{}", from: scope.stdin?.from ?? [] }];
  // xargs has quoting rules of its own.
  const plain = read.map((item) => (item.some((part) => isKnown(part) && /["'\\]/.test(part.text)) ? unknown : item));
  const items =
    !marker || (plain.length > 0 && spend(analysis, size * (plain.length + plain.flat().length))) ? plain : [unknown];

  const template = given.length > 0 ? given : [toWord("echo")];
  const runs = marker
    ? items.map((item) => template.map((word) => substitute(word, marker, item)))
    : [[...template, ...items.map(toWord)]];
  const [file] = flags.values("-a", "--arg-file");
  const source = file ? { file, cwds: state.place.possibleCwds } : scope.source;
  const inner = withWrapper({ ...scope, source, stdin: scope.stdin && { value: [], from: scope.stdin.from } }, program);
  for (const [at, words] of runs.entries()) {
    const quotedLine = program === "parallel" && /\s/.test(words[0]?.text ?? "");
    run(analysis, quotedLine ? viaShell(words) : words, at ? [] : redirects, state, inner);
  }
}

function runFind(analysis: Analysis, command: ShellCommand, state: State, scope: Scope): void {
  for (const { action, words, found } of findActions(command)) {
    if (words.length === 0) continue;
    const filled = words.map((word) => substitute(word, "{}", [{ kind: "unknown", text: "{}", found }]));
    const start = action.endsWith("dir") ? { ...state, place: NOWHERE } : state;
    run(analysis, filled, [], start, withWrapper({ ...scope, stdout: undefined }, "find"));
  }
}

/** Follows the script that a command is given. Undefined if it is a file on disk, or not Bash. */
function runCode(
  analysis: Analysis,
  command: ShellCommand,
  code: Code,
  state: State,
  scope: Scope,
): Outcome | undefined {
  const { text, file, runs, args } = code;
  const stream = text
    ? { value: text.parts, from: sourcesOf(text.parts) }
    : file && contentOf(analysis, file, command.cwd, scope);
  if (!stream) return undefined;
  // A downloaded program that is run by its own name is not known to be a script.
  if (file === command.name && !stream.value.some(isKnown) && !file.text.endsWith("sh")) return undefined;
  // In `python -c "print($(a))"`, the output of `a` is taken for data. It is code only if it is the whole text.
  if (runs !== "other" || !text || text.parts.length === 1) command.codeFrom = stream.from;
  if (runs === "other") return undefined;
  if (!text && !spendOn(analysis, [stream.value])) {
    command.unknown = "limit";
    return undefined;
  }

  const source = toSource(analysis, stream.value);
  // Skip a saved file none of whose text is known, and one whose first line names another interpreter.
  const saved = file && analysis.files.get(fileKey(file, command.cwd)) === stream;
  if (saved && !stream.value.some(({ kind, text: part }) => kind === "literal" && part.trim())) return undefined;
  if (file === command.name && /^#!(?!.*sh\b)/.test(source)) return undefined;
  if (!stream.value.every(isKnown)) command.unknown = "script";

  const inner = withWrapper(scope, command.program ?? "");
  if (stream === scope.stdin) Object.assign(inner, { stdin: undefined, stdinReplaced: true });
  if (runs === "here") return analysis.script(source, state, { ...inner, depth: scope.depth });
  const start = setVariable(childState(state), "@", args && valuesOf(args));
  analysis.subshell(source, start, { ...inner, depth: scope.depth });
  return either(state);
}

/** Follows every definition of a function, since which one holds may depend on a branch. */
function callFunction(analysis: Analysis, command: ShellCommand, state: State, scope: Scope): Outcome {
  const name = command.name.text;
  const ends: State[] = [];
  for (const { body } of analysis.functions.get(name) ?? []) {
    if (scope.calls.includes(name) || !spend(analysis, body.end - body.pos)) {
      analysis.commands.push(unreadable(name, "limit", state, scope));
      return either({ place: NOWHERE, variables: new Map() });
    }
    const returns: State[] = [];
    const locals = new Set(["@"]);
    const start = setVariable(state, "@", valuesOf(command.words));
    const last = settle(analysis.body(body, start, { ...scope, returns, locals, calls: [...scope.calls, name] }));
    let end = returns.reduce(merge, last);
    for (const local of locals) end = setVariable(end, local, state.variables.get(local)?.values);
    ends.push(end);
  }
  return either(ends.reduce(merge));
}
