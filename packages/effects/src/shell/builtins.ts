import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { Analysis, Scope } from "./analysis.ts";
import { list } from "./arguments.ts";
import { itemsOf } from "./expand.ts";
import {
  either,
  forgetVariables,
  moveTo,
  NOWHERE,
  type Outcome,
  setVariable,
  type State,
  tested,
  unsetVariable,
} from "./state.ts";
import type { ShellCommand, ShellWord } from "./types.ts";
import { dropStart, toWord, valuesOf } from "./word.ts";

export const DECLARATIONS: ReadonlySet<string> = new Set(list("export declare typeset local readonly"));

/** How a command changes the shell that runs it. */
export function applyBuiltin(analysis: Analysis, command: ShellCommand, state: State, scope: Scope): Outcome {
  const { program = "", words, args } = command;
  const forget = (names: readonly string[]) =>
    either(names.reduce((s, name) => setVariable(s, name, undefined), state));
  if (DECLARATIONS.has(program)) return either(declare(command, state, scope));
  switch (program) {
    case "cd":
    case "pushd":
    case "popd":
      return changeFolder(analysis, command, state);
    case "mkdir":
      for (const word of command.operands(["-m"])) {
        let folder = command.resolve(word);
        for (let up = 0; folder && up < 16; up++, folder = dirname(folder)) analysis.folders.add(folder);
      }
      return either(state);
    case "test":
      return tested(state, words);
    case "[":
      return tested(state, words.slice(0, -1));
    case "read":
      return either(read(analysis, command, state, scope));
    case "unset":
      return either(
        command.operands().reduce((next, { text }) => unsetVariable(next, text.split("[", 1)[0] as string), state),
      );
    case "mapfile":
    case "readarray":
    case "getopts":
    case "let":
      return forget(args.flatMap((arg) => /^[a-z_]\w*/i.exec(arg) ?? []));
    case "printf": {
      const names = command.parse(["-v"]).values("-v");
      return forget(names.map(({ text }) => text));
    }
    case "shift": {
      const values = /^\d*$/.test(args[0] ?? "") ? state.variables.get("@")?.values : undefined;
      const shifted = values && values.length < 256 ? values.slice(Number(args[0] ?? 1)) : undefined;
      return either(setVariable(state, "@", shifted));
    }
    case "set":
      return either(set(command, state));
    case "trap": {
      const [script, signal] = command.operands();
      if (script && signal && script.text !== "-") scope.traps.push(script.parts);
      return either(state);
    }
    case "break":
    case "continue":
    case "return":
    case "exit": {
      const jumps = program === "exit" ? [] : program === "return" ? scope.returns : scope.jumps;
      jumps?.push(state);
      // A jump out of several loops is not followed, so what comes after it counts as reached.
      const leaves = jumps && (program === "exit" || program === "return" || !words[0]);
      return either(leaves ? { ...state, reached: "never" } : state);
    }
    default:
      return either(state);
  }
}

function changeFolder(analysis: Analysis, command: ShellCommand, state: State): Outcome {
  const { program } = command;
  const [operand] = command.operands();
  let { pushed } = state;
  let place = NOWHERE;
  if (program === "popd") {
    if (command.words.length === 0) place = pushed?.place ?? NOWHERE;
    pushed = pushed?.below;
  } else if (program === "pushd" && (!operand || operand.text.startsWith("+") || command.hasFlag("-n"))) {
    pushed = undefined;
  } else {
    const home = state.variables.get("HOME")?.values?.[0];
    const folder = operand ?? (home && toWord(home));
    if (folder?.text === "-") place = state.previous ?? NOWHERE;
    else if (folder && !state.variables.has("CDPATH")) place = folder.text ? moveTo(state.place, folder) : state.place;
    if (program === "pushd") pushed = { place: state.place, below: pushed };
  }
  const { cwd } = place;
  // "XXX" marks a folder that mktemp will have made.
  const exists = cwd ? analysis.folders.has(cwd) || cwd.includes("XXX") || existsSync(cwd) : operand?.glob;
  const reached = state.reached === "never" || exists || state.errexit ? "never" : "unlikely";
  return { ok: { ...state, place, previous: state.place, pushed }, failed: { ...state, reached } };
}

/** Applies a `NAME=value` word. */
export function assignWord(state: State, word: ShellWord, exported?: boolean): State {
  const [start, name] = /^(\w+)(?:\[.*?\])?\+?=/.exec(word.text) ?? [];
  if (!start || !name) return word.known ? state : forgetVariables(state);
  return setVariable(state, name, start === `${name}=` ? [dropStart(word, start.length).parts] : undefined, exported);
}

function declare(command: ShellCommand, start: State, scope: Scope): State {
  const { program } = command;
  // With -n, assigning one name changes another. With -i, -l and -u, the shell changes the assigned value.
  if (program !== "export" && command.hasFlag("-n", "-i", "-l", "-u")) return forgetVariables(start);
  const exported = program === "export" ? !command.hasFlag("-n") : command.hasFlag("-x") || undefined;
  const local = program !== "export" && program !== "readonly" && !command.hasFlag("-g");
  return command.operands().reduce((state, word) => {
    const name = /^\w*/.exec(word.text)?.[0] ?? "";
    if (local) scope.locals?.add(name);
    if (name !== word.text) return assignWord(state, word, exported);
    return setVariable(state, name, local && scope.locals ? undefined : state.variables.get(name)?.values, exported);
  }, start);
}

function read(analysis: Analysis, command: ShellCommand, state: State, scope: Scope): State {
  const flags = command.parse(list("-a -d -i -n -N -p -t -u"));
  const names = [...flags.operands, ...flags.values("-a")].map(({ text }) => text);
  const items = names.length === 1 && !flags.has("-a", "-u", "-n", "-N") ? itemsOf(analysis, scope.stdin, /\n/) : [];
  const [item] = items;
  const found = items.length === 1 && item?.length === 1 && item[0]?.found ? item : undefined;
  return (names.length > 0 ? names : ["REPLY"]).reduce((next, name) => {
    const value = found ?? [{ kind: "unknown" as const, text: `$${name}`, from: scope.stdin?.from ?? [] }];
    return setVariable(next, name, [value]);
  }, state);
}

function set({ args, words }: ShellCommand, state: State): State {
  let { errexit, allexport } = state;
  let at = 0;
  for (; /^[-+]\w+$/.test(args[at] ?? ""); at++) {
    const flag = args[at] as string;
    const option = flag.endsWith("o") ? args[++at] : undefined;
    if (flag.includes("e") || option === "errexit") errexit = flag.startsWith("-");
    if (flag.includes("a") || option === "allexport") allexport = flag.startsWith("-");
  }
  if (at >= args.length) return { ...state, errexit, allexport };
  const values = valuesOf(words.slice(args[at] === "--" ? at + 1 : at));
  return setVariable({ ...state, errexit, allexport }, "@", values);
}
