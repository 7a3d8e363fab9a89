import type {
  AndOr,
  Case,
  CompoundList,
  For,
  If,
  ParsedScript,
  Pipeline,
  PipelineNode,
  Select,
  Statement,
} from "unbash";
import {
  type Analysis,
  channelOf,
  deeper,
  type Scope,
  spend,
  toCommand,
  tooDeep,
  toSource,
  unreadable,
} from "./analysis.ts";
import { Expander, toStream } from "./expand.ts";
import { unbash } from "./parser.ts";
import { walkCommand, withRedirects } from "./simple-command.ts";
import {
  either,
  forgetVariables,
  merge,
  NOWHERE,
  type Outcome,
  setVariable,
  settle,
  type State,
  tested,
} from "./state.ts";
import { toWord, type Value } from "./word.ts";

type Node = PipelineNode | AndOr | CompoundList;
/** Follows a loop's body once. */
type Pass = (state: State, scope: Scope) => State;

const MAX_UNROLLED = 64;
const MAX_PASSES = 12;

export function walkScript(analysis: Analysis, given: ParsedScript | string, state: State, scope: Scope): Outcome {
  const inner = deeper(scope);
  const script = typeof given === "string" ? unbash().parse(given) : given;
  const { errors = [] } = script;
  if (errors.some(({ message }) => /nesting|depth/.test(message))) throw tooDeep();
  // The shell runs the lines before a syntax error, so what could be read is listed too.
  const outcome = walkList(analysis, script.commands, state, inner);
  if (errors[0]) analysis.commands.push(unreadable(errors[0].message, "syntax", state, scope));
  return outcome;
}

export function walkSubshell(analysis: Analysis, script: ParsedScript | string, state: State, scope: Scope): void {
  inOwnProcess(analysis, scope, (inner) => walkScript(analysis, script, state, inner));
}

/** Follows something that runs in a process of its own, and then the traps that it set. */
function inOwnProcess(analysis: Analysis, scope: Scope, follow: (scope: Scope) => Outcome): void {
  const inner = { ...scope, traps: [], jumps: undefined, returns: undefined, locals: undefined };
  const end = settle(follow(inner));
  for (const trap of inner.traps)
    walkSubshell(analysis, toSource(analysis, trap), end, deeper(scope, { wrappers: [...scope.wrappers, "trap"] }));
}

function walkList(analysis: Analysis, statements: readonly Statement[], state: State, scope: Scope): Outcome {
  let outcome = either(state);
  const unchecked = { ...scope, statusIgnored: true };
  for (const [at, { command, background }] of statements.entries()) {
    const start = settle(outcome);
    if (background) {
      inOwnProcess(analysis, unchecked, (inner) => walk(analysis, command, start, inner));
      outcome = either(start);
    } else outcome = walk(analysis, command, start, at === statements.length - 1 ? scope : unchecked);
  }
  return outcome;
}

export function walk(analysis: Analysis, node: Node, state: State, scope: Scope): Outcome {
  switch (node.type) {
    case "Command":
      return walkCommand(analysis, node, state, scope);
    case "CompoundList":
      return walkList(analysis, node.commands, state, deeper(scope));
    case "AndOr":
      return walkAndOr(analysis, node, state, scope);
    case "Pipeline":
      return walkPipeline(analysis, node, state, scope);
    case "BraceGroup":
      return walk(analysis, node.body, state, scope);
    case "Subshell":
    case "Coproc":
      inOwnProcess(analysis, scope, (inner) => walk(analysis, node.body, state, inner));
      return either(state);
    case "Redirected": {
      const expander = new Expander(analysis, state, scope);
      return withRedirects(analysis, node.redirects, expander, scope, (redirects, inner) => {
        // A compound command's own redirects are listed as a command with no program.
        const { newWorktrees } = analysis;
        analysis.commands.push({ ...toCommand([], state, scope), redirects, ...(newWorktrees && { newWorktrees }) });
        return walk(analysis, node.command, expander.state, inner);
      });
    }
    case "Function": {
      const definitions = analysis.functions.get(node.name.value) ?? [];
      if (definitions.at(-1) !== node) definitions.push(node);
      analysis.functions.set(node.name.value, definitions);
      return either(state);
    }
    case "If":
      return walkIf(analysis, node, state, scope);
    case "Case":
      return walkCase(analysis, node, state, scope);
    case "For":
    case "Select":
      return walkFor(analysis, node, state, scope);
    case "While":
      return repeat(analysis, node, state, conditional(scope), (start, inner) => {
        const { ok, failed } = walk(analysis, node.clause, start, inner);
        const [enter, leave] = node.kind === "while" ? [ok, failed] : [failed, ok];
        inner.jumps?.push(leave);
        return settle(walk(analysis, node.body, enter, inner));
      });
    case "ArithmeticFor": {
      const expander = new Expander(analysis, state, scope);
      for (const part of [node.initialize, node.test, node.update]) if (part) expander.scan(part);
      return repeat(analysis, node, expander.state, scope, (start, inner) =>
        settle(walk(analysis, node.body, start, inner)),
      );
    }
    case "TestCommand":
    case "ArithmeticCommand": {
      const expander = new Expander(analysis, state, scope);
      expander.scan(node);
      if (node.type !== "TestCommand") return either(expander.state);
      const negated = node.expression.type === "TestNot" && node.expression.negations.length === 1;
      const test = negated && node.expression.type === "TestNot" ? node.expression.operand : node.expression;
      // A path with more than plain text in it has been scanned, and must not be followed twice.
      if (test.type !== "TestUnary" || !/^["']?[\w./-]+["']?$/.test(test.operand.text)) return either(expander.state);
      return tested(expander.state, [...(negated ? ["!"] : []), test.operator, test.operand.value].map(toWord));
    }
  }
}

/** Once the line tests for a failed `cd`, the commands after that failure are no longer unlikely to run. */
const expected = (state: State): State => (state.reached ? { ...state, reached: undefined } : state);

const conditional = (scope: Scope): Scope => ({ ...scope, conditional: true });

/** The scope inside a branch or loop. What it prints depends on the path taken, so it is recorded as unknown. */
function branching(scope: Scope): Scope {
  scope.stdout?.push([{ kind: "unknown", text: "$(…)" }]);
  return { ...scope, stdout: undefined };
}

function walkAndOr(analysis: Analysis, { commands, operators }: AndOr, state: State, scope: Scope): Outcome {
  const branches = operators.includes("||");
  const first = branches ? branching(scope) : scope;
  let later = branches ? conditional(first) : scope;
  let outcome = either(state);
  for (const [at, command] of commands.entries()) {
    const { ok, failed } = outcome;
    const or = operators[at - 1] === "||";
    const next = walk(analysis, command, or ? expected(failed) : ok, at === 0 ? first : later);
    if (scope.statusIgnored && !later.conditional && !onlyPrepares(command)) later = conditional(later);
    if (at === 0) outcome = next;
    else if (or) outcome = { ok: merge(ok, next.ok), failed: next.failed };
    else outcome = { ok: next.ok, failed: merge(next.failed, failed) };
  }
  return outcome;
}

/**
 * In `cd a && b`, `b` is meant to run and the `&&` is only a precaution. In `grep -q x a && b` it is a real condition.
 */
function onlyPrepares(node: PipelineNode): boolean {
  return node.type === "Command" && ["cd", "mkdir"].includes(node.name?.value ?? "");
}

function walkPipeline(analysis: Analysis, { commands, prefixes }: Pipeline, state: State, scope: Scope): Outcome {
  if (commands.length === 1 && commands[0]) {
    const { ok, failed } = walk(analysis, commands[0], state, scope);
    const negated = prefixes.filter(({ type }) => type === "Negation").length % 2 === 1;
    return negated ? { ok: expected(failed), failed: ok } : { ok, failed };
  }
  let { stdin, source } = scope;
  for (const [index, command] of commands.entries()) {
    const start = analysis.commands.length;
    const last = index === commands.length - 1;
    const stdout: Value[] | undefined = last ? scope.stdout : [];
    const statusIgnored = scope.statusIgnored || !last;
    const sink = last ? scope.sink : {};
    const stage = {
      ...scope,
      stdin,
      stdout,
      source,
      sink,
      statusIgnored,
      pipeline: { index, length: commands.length },
    };
    inOwnProcess(analysis, stage, (inner) => walk(analysis, command, state, inner));
    if (last || !sink) break;
    stdin = toStream(stdout ?? [], analysis.commands.slice(start));
    channelOf.set(stdin.from, (source = sink));
  }
  return either(state);
}

function walkIf(analysis: Analysis, node: If, state: State, scope: Scope): Outcome {
  const inner = conditional(branching(scope));
  const ends: State[] = [];
  let rest = state;
  for (const branch of [node, ...node.elif]) {
    const { ok, failed } = walk(analysis, branch.clause, rest, inner);
    ends.push(settle(walk(analysis, branch.then, ok, inner)));
    rest = expected(failed);
  }
  return either(ends.reduce(merge, node.else ? settle(walk(analysis, node.else, rest, inner)) : rest));
}

function walkCase(analysis: Analysis, { word, items }: Case, state: State, scope: Scope): Outcome {
  const inner = conditional(branching(scope));
  const expander = new Expander(analysis, state, scope);
  for (const part of [word, ...items.flatMap(({ pattern }) => pattern)]) expander.scan(part);
  let start = expander.state;
  let end = start;
  for (const { body, terminator = ";;" } of items) {
    const after = settle(walk(analysis, body, start, inner));
    end = merge(end, after);
    if (terminator !== ";;") start = merge(start, after);
  }
  return either(end);
}

function walkFor(analysis: Analysis, node: For | Select, state: State, scope: Scope): Outcome {
  const expander = new Expander(analysis, state, scope);
  const words = node.wordlist?.flatMap((word) => expander.words(word));
  const items = words?.map(({ parts }) => parts) ?? state.variables.get("@")?.values;
  const pass = (item: Value | undefined) => (start: State, inner: Scope) =>
    settle(walk(analysis, node.body, setVariable(start, node.name.value, item && [item]), inner));

  const size = node.body.end - node.body.pos;
  if (!items?.length || items.length > MAX_UNROLLED || !spend(analysis, size * (items.length - 1))) {
    const numbers = words?.length && words.every(({ text }) => /^\d+$/.test(text));
    const item: Value | undefined = numbers ? [{ kind: "name", text: `$${node.name.value}` }] : undefined;
    return repeat(analysis, node, expander.state, scope, pass(item));
  }
  let current = expander.state;
  const exits: State[] = [];
  for (const item of items) {
    // A pattern or an unknown word stands for any number of passes.
    if (node.type === "Select" || item.some(({ kind }) => kind !== "literal")) {
      current = repeat(analysis, node, current, scope, pass(item)).ok;
      continue;
    }
    const jumps: State[] = [];
    const end = pass(item)(current, { ...scope, jumps });
    current = jumps.reduce(merge, end);
    for (const jump of jumps) exits.push(jump);
  }
  return either(exits.reduce(merge, current));
}

/** Follows a loop's body until another pass makes nothing more unknown. Only the last pass's commands are kept. */
function repeat(analysis: Analysis, node: Node, state: State, scope: Scope, pass: Pass): Outcome {
  const inner = branching(scope);
  const listed = analysis.commands.length;
  let start = state;
  for (let passes = 1; ; passes++) {
    const last = passes > MAX_PASSES || !spend(analysis, node.end - node.pos);
    if (last) start = forgetVariables({ place: NOWHERE, variables: start.variables, env: start.env });
    const jumps: State[] = [];
    const end = pass(start, { ...inner, jumps });
    const next = jumps.reduce(merge, merge(start, end));
    if (last || next === start || start.reached === "never") return either(next);
    analysis.commands.length = listed;
    start = next;
  }
}
