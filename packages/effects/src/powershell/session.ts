import { homeFolder, tempFolder } from "../resolve-path.ts";
import { type Analysis, HOLE, type Scope, spend, spendOn, type Stream, unreadable } from "../shell/analysis.ts";
import { ANY_NAME, unknownValue, withEnv } from "../shell/env.ts";
import type { Host } from "../shell/powershell.ts";
import {
  either,
  merge,
  NOWHERE,
  type Outcome,
  setVariable,
  settle,
  type State,
  unsetVariable,
} from "../shell/state.ts";
import type { ShellCommand } from "../shell/types.ts";
import { joinValues, literal, toWord, unknownPart, type Value } from "../shell/word.ts";
import { type Items, known, someName } from "./items.ts";
import type { Block, Node, Script } from "./syntax/nodes.ts";

/** An argument: a value, a `-Name`, or both. */
export interface Argument {
  name?: string;
  items?: Items;
  /** How it was written: without quotes, with commas, or as `@name`. */
  isBare?: boolean;
  isList?: boolean;
  isSplat?: boolean;
}

/** The steps that call one another. They are handed in, so that each can have a file of its own. */
export interface Walker {
  /** Follows a statement, which prints its value. */
  walk(session: Session, node: Node, scope: Scope): void;
  evaluate(session: Session, node: Node, scope: Scope): Items;
  call(session: Session, name: Value, args: Argument[], scope: Scope): void;
}

const NEWLINE = literal("\n");
const MAX_UNROLLED = 64;
const MAX_PASSES = 8;
const UNDER_HOME: Record<string, string> = {
  HOME: "",
  USERPROFILE: "",
  APPDATA: "/AppData/Roaming",
  LOCALAPPDATA: "/AppData/Local",
};

/** Variables of the environment keep their names, as in Bash. PowerShell's own start with `$`. */
function keyOf(name: string): string {
  if (/^env:/i.test(name)) return name.slice(4).toUpperCase();
  return `$${name
    .toLowerCase()
    .replace(/^(?:script|global|local|private|using|variable):/, "")
    .replace(/^psitem$/, "_")}`;
}

/** One PowerShell or cmd.exe process, as far as the line has got. */
export class Session {
  outcome: Outcome;
  readonly functions: Map<string, Block[]> = new Map();
  readonly aliases: Map<string, Value> = new Map();
  readonly analysis: Analysis;
  readonly host: Host;
  readonly walker: Walker;
  #isSpent = false;

  constructor(host: Host, walker: Walker, analysis: Analysis, state: State) {
    this.host = host;
    this.walker = walker;
    this.analysis = analysis;
    this.outcome = either(state);
  }

  get state(): State {
    return settle(this.outcome);
  }

  set state(state: State) {
    this.outcome = either(state);
  }

  /** Pays for a step. Once the budget is spent, the rest of the line is unknown. */
  affords(scope: Scope, items: Items = []): boolean {
    if (spend(this.analysis, 1) && spendOn(this.analysis, items)) return true;
    if (!this.#isSpent) this.unreadable("…", "limit", scope);
    this.#isSpent = true;
    return false;
  }

  unreadable(text: string, reason: ShellCommand["unknown"], scope: Scope): void {
    this.analysis.commands.push(unreadable(text, reason, this.state, scope));
  }

  /** Text of the line. Where an outer shell put in something unknown, that comes back. */
  text(text: string): Value {
    return text
      .split(HOLE)
      .map((piece, at) => (at % 2 ? (this.analysis.holes[+piece] ?? unknownPart(piece)) : literal(piece)));
  }

  get(name: string): Items {
    const key = keyOf(name);
    const { variables, place } = this.state;
    const given = variables.get(key);
    const text = given ? undefined : builtIn(key, place.cwd);
    if (key === "$null") return [];
    if (/^(?:\$pid|\$lastexitcode|RANDOM|USERNAME)$/.test(key)) return given?.values ?? [someName(`$${name}`)];
    return given?.values ?? [text === undefined ? [unknownPart(`$${name}`)] : known(text)];
  }

  set(name: string, items: Items | undefined): void {
    const key = keyOf(name);
    if (key === "$null") return;
    if (key[0] === "$") this.state = setVariable(this.state, key, items);
    else if (items?.length === 0) this.state = unsetVariable(this.state, key);
    else this.state = setVariable(this.state, key, items && [joinValues(items, " ")], true);
  }

  /** Where the name is computed, as when a line loads `.env`, the guards learn of it as an `export`. */
  setEnvironment(name: string, items: Items, scope: Scope): void {
    if (/^\w+$/.test(name)) return this.set(`env:${name}`, items);
    const { state } = this;
    this.run(["export", ...items], { ...scope, stdout: undefined });
    this.state = { ...state, env: withEnv(state.env, ANY_NAME, unknownValue(ANY_NAME)) };
  }

  /** Follows a program, as a Bash line would run it. */
  run(words: readonly (string | Value)[], scope: Scope): ShellCommand | undefined {
    const { commands } = this.analysis;
    const start = commands.length;
    this.outcome = this.host.run(this.analysis, words.map(toWord), [], this.state, scope);
    return commands[start];
  }

  /** Sends items down the pipeline. To the guards that is an `echo`, since they may hold what a file held. */
  print(items: Items, scope: Scope): void {
    if (items.length === 0) return;
    this.run(["echo", ...items], { ...scope, stdout: undefined });
    for (const item of items) scope.stdout?.push([...item, NEWLINE]);
  }

  /** What some commands print, as one stream and item by item. */
  capture(
    scope: Scope,
    follow: (scope: Scope) => void,
    sink: NonNullable<Scope["sink"]> = {},
  ): Stream & { items: Items } {
    const start = this.analysis.commands.length;
    const stdout: Value[] = [];
    follow({ ...scope, stdout, sink });
    const from = this.analysis.commands.slice(start);
    this.host.channelOf.set(from, sink);
    const printed = stdout.filter((item) => item.length > 0).map((item) => this.host.toStream([item], from).value);
    const items = printed.map((item) => (item.at(-1)?.text === "\n" ? item.slice(0, -1) : item));
    return { value: printed.flat(), from, items };
  }

  walkAll(body: readonly Node[], scope: Scope): void {
    for (const [at, node] of body.entries())
      this.walker.walk(this, node, at < body.length - 1 ? { ...scope, statusIgnored: true } : scope);
  }

  script({ body, error }: Script, scope: Scope): void {
    this.walkAll(body, scope);
    if (error) this.unreadable(error, "syntax", scope);
  }

  /** Follows something that may not run. */
  maybe(scope: Scope, follow: (scope: Scope) => void): void {
    const before = this.state;
    follow({ ...scope, conditional: true });
    this.state = merge(before, this.state);
  }

  /** Follows a loop's body for each item. What is not known stands for any number of them. */
  each(variable: string, items: Items, scope: Scope, follow: () => void): void {
    for (const item of items.length > MAX_UNROLLED ? [[unknownPart(`$${variable}`)]] : items) {
      this.set(variable, [item]);
      if (item.every(({ kind }) => kind === "literal")) follow();
      else this.repeat(scope, follow);
    }
  }

  /** Follows a body until another pass makes nothing more unknown. Only the last pass's commands are kept. */
  repeat(scope: Scope, follow: () => void): void {
    const [listed, printed] = [this.analysis.commands.length, scope.stdout?.length ?? 0];
    for (let passes = 1; ; passes++) {
      if (passes > MAX_PASSES) this.state = { ...this.state, place: NOWHERE, variables: new Map() };
      const before = this.state;
      follow();
      this.state = merge(before, this.state);
      if (this.state === before || passes > MAX_PASSES || this.#isSpent) return;
      this.analysis.commands.length = listed;
      scope.stdout?.splice(printed);
    }
  }
}

function builtIn(key: string, cwd: string | undefined): string | undefined {
  if (key === "$true" || key === "$false") return key.slice(1);
  if (key === "$pwd" || key === "CD") return cwd;
  if (key === "TEMP" || key === "TMP") return tempFolder();
  const [home, under] = [homeFolder(), UNDER_HOME[key === "$home" ? "HOME" : key]];
  if (home && under !== undefined) return home + under;
  return /^(?:SYSTEM(?:DRIVE|ROOT)|WINDIR|PROGRAM(?:FILES|DATA)|COMSPEC)$/.test(key) ? process.env[key] : undefined;
}
