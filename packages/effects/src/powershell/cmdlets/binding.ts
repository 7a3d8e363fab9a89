// How a cmdlet's arguments meet its parameters.
import type { Scope } from "../../shell/analysis.ts";
import type { ShellCommand } from "../../shell/types.ts";
import { isKnown, splitValue, type Value } from "../../shell/word.ts";
import { asPath, type Items, knownText, onOtherDrive } from "../items.ts";
import { dotFiles } from "../disk.ts";
import type { Argument, Session } from "../session.ts";

/** Parameters are listed with spaces between them, and with `|` before each alias. */
export interface Cmdlet {
  /** Its name, then its aliases. */
  names: string;
  /** The parameters that take a value without being named, in order. */
  positional?: string;
  /** The others that take a value. */
  valued?: string;
  switches?: string;
  /** Follows it, mostly as the POSIX program that does the same, which the guards know. */
  does(call: Call): void;
}

export interface Call {
  session: Session;
  scope: Scope;
  has(name: string): boolean;
  values(name: string): Items;
  /** The arguments that no parameter took. */
  rest: Items;
  /** What is piped in. */
  input: Items;
  /** `-Path` and `-LiteralPath`, or else what is piped in, on any drive. */
  targets(): Items;
  /** Those of the targets that are files, ready to be a program's operands. */
  paths(): Items;
  /** The same, with the dot files that their wildcards match, which those of Bash would not. */
  files(): Items;
  run(...words: (string | Value)[]): ShellCommand | undefined;
  /** The same, for a program whose output the cmdlet does not print. */
  quietly(...words: (string | Value)[]): ShellCommand | undefined;
  /** Gives items to the next stage, without showing anything of a file. */
  gives(items: Items): void;
}

export const LITERAL_PATH = "LiteralPath|PSPath|LP";
const COMMON =
  "ErrorAction|ea WarningAction|wa InformationAction|infa ProgressAction|proga ErrorVariable|ev WarningVariable|wv InformationVariable|iv OutVariable|ov OutBuffer|ob PipelineVariable|pv Credential Encoding";

const listed = (names = "") =>
  names
    .toLowerCase()
    .split(" ")
    .filter(Boolean)
    .map((one) => one.split("|"));

export function bind(session: Session, cmdlet: Cmdlet, args: Argument[], outer: Scope): Call {
  const positional = listed(cmdlet.positional);
  const switches = listed(`${cmdlet.switches ?? ""} WhatIf|wi Confirm|cf Verbose|vb Debug|db`);
  const all = [...positional, ...listed(cmdlet.switches), ...listed(cmdlet.valued), ...listed(COMMON), ...switches];
  const bound = new Map<string, Items>();
  const loose: Items[] = [];
  for (let at = 0; at < args.length; at++) {
    const { name: written, items, isSplat } = args[at] as Argument;
    const given = written?.toLowerCase();
    if (given === undefined) {
      // An unknown `@name` may hold any parameters.
      if (isSplat && !items?.flat().every(isKnown)) bound.set("recurse", []);
      loose.push(items ?? []);
      continue;
    }
    const [name = given] =
      all.find((names) => names.includes(given)) ??
      all.find((names) => names.some((one) => one.startsWith(given))) ??
      [];
    const isValued = all.some(([one]) => one === name) && !switches.some(([one]) => one === name);
    if (isValued)
      bound.set(name, [
        ...(bound.get(name) ?? []),
        ...(items ?? (args[at + 1]?.name ? [] : (args[++at]?.items ?? []))),
      ]);
    else if (isOn(name, items)) bound.set(name, []);
  }
  for (const [name = ""] of positional) {
    const isTaken = bound.has(name) || (name === "path" && bound.has("literalpath"));
    const items = isTaken ? undefined : loose.shift();
    if (items) bound.set(name, items);
  }

  const scope = cmdlet.names ? { ...outer, cmdlet: { name: cmdlet.names, parameters: [...bound.keys()] } } : outer;
  const values = (name: string) => bound.get(name.toLowerCase()) ?? [];
  const piped = scope.stdin?.value ?? [];
  const input = session.affords(scope, [piped]) ? splitValue(piped, /\n/) : [];
  const isNamed = bound.has("path") || bound.has("literalpath");
  const files = (items: Items, wildcards: boolean) =>
    items.filter((item) => !onOtherDrive(item)).map((item) => asPath(item, wildcards));
  const paths = () =>
    isNamed ? [...files(values("Path"), true), ...files(values("LiteralPath"), false)] : files(input, true);
  return {
    session,
    scope,
    has: (name) => bound.has(name.toLowerCase()),
    values,
    rest: loose.flat(),
    input,
    targets: () => (isNamed ? [...values("Path"), ...values("LiteralPath")] : input),
    paths,
    files: () => paths().flatMap((path) => [path, ...dotFiles(path, session.state.place.cwd)]),
    run: (...words) => session.run(words, scope),
    quietly: (...words) => session.run(words, { ...scope, stdout: undefined, sink: {} }),
    gives(items) {
      for (const item of items) scope.stdout?.push([...item, { kind: "literal", text: "\n" }]);
    },
  };
}

/** A switch whose value is unknown is taken the way that does more. */
function isOn(name: string, items: Items | undefined): boolean {
  if (!items) return true;
  const text = knownText(items);
  return text === undefined ? name !== "whatif" && items.length > 0 : !/^(?:false|0|)$/i.test(text);
}
