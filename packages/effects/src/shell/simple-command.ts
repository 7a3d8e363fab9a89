import type { Assignment, Command, Redirection } from "unbash";
import { type Analysis, type Scope, spendOn } from "./analysis.ts";
import { DECLARATIONS } from "./builtins.ts";
import { restoreEnv } from "./env.ts";
import { Expander, toStream } from "./expand.ts";
import { expandRedirect, fileKey, recordWrite, redirected } from "./redirects.ts";
import { run } from "./run.ts";
import { either, type Outcome, setVariable, type State } from "./state.ts";
import type { ShellRedirect, ShellWord } from "./types.ts";
import { literal, toWord, unknownPart, valuesOf } from "./word.ts";
import { withForcedRedirects } from "./zsh.ts";

export function walkCommand(analysis: Analysis, given: Command, state: State, scope: Scope): Outcome {
  const node = given.redirects.length > 0 ? withForcedRedirects(given) : given;
  const expander = new Expander(analysis, state, scope);
  const words = node.name ? expander.words(node.name) : [];
  const arrays: Assignment[] = [];
  for (const arg of node.args) {
    if (arg.type === "Word") for (const word of expander.words(arg)) words.push(word);
    else if (arg.value.type === "Word") words.push(assignmentWord(arg, expander.value(arg.value)));
    else if (arrays.push(arg)) words.push(toWord(arg.name));
  }

  const before = expander.state;
  const prefix = node.prefix.filter((item) => item.type === "Assignment");
  for (const assignment of prefix) assign(analysis, assignment, expander, words.length > 0 || undefined);
  if (words.length === 0 && node.redirects.length === 0) return either(expander.state);

  const outcome = withRedirects(analysis, node.redirects, expander, scope, (redirects, inner) =>
    run(analysis, words, redirects, expander.state, inner),
  );
  if (arrays.length > 0 && DECLARATIONS.has(words[0]?.text ?? "")) {
    expander.state = outcome.ok;
    for (const array of arrays) assign(analysis, array, expander);
    return either(expander.state);
  }
  for (const array of arrays) expander.scan(array);
  if (words.length === 0 || prefix.length === 0) return outcome;

  // An assignment before a command lasts only as long as the command.
  const restore = (after: State): State => {
    const variables = new Map(after.variables);
    for (const { name } of prefix) {
      const old = before.variables.get(name);
      if (old) variables.set(name, old);
      else variables.delete(name);
    }
    const names = prefix.map(({ name }) => name);
    return { ...after, variables, env: restoreEnv(after.env, before.env, names) };
  };
  const { ok, failed } = outcome;
  return ok === failed ? either(restore(ok)) : { ok: restore(ok), failed: restore(failed) };
}

function assignmentWord({ name, append, index }: Assignment, value: ShellWord["parts"]): ShellWord {
  return toWord([literal(`${name}${index ? `[${index.text}]` : ""}${append ? "+" : ""}=`), ...value]);
}

function assign(analysis: Analysis, node: Assignment, expander: Expander, exported?: boolean): void {
  const { name, value, append, index } = node;
  if (index) expander.scan(index);
  const given =
    value.type === "Word"
      ? [expander.value(value)]
      : value.elements.flatMap((element) => valuesOf(expander.words(element)));
  const old = expander.state.variables.get(name)?.values;
  let values = index ? undefined : given;
  if (values && append) {
    if (!old || !spendOn(analysis, old)) values = undefined;
    else values = value.type === "Word" ? [[...(old[0] ?? []), ...given.flat()], ...old.slice(1)] : [...old, ...given];
  }
  expander.state = setVariable(expander.state, name, values, exported);
}

/** Follows a command inside its redirects, then whatever reads what it wrote. */
export function withRedirects(
  analysis: Analysis,
  nodes: readonly Redirection[],
  expander: Expander,
  scope: Scope,
  walk: (redirects: ShellRedirect[], scope: Scope) => Outcome,
): Outcome {
  const redirects = nodes.map((node) => expandRedirect(node, expander));
  const { state, readers } = expander;
  const inner = redirected(analysis, redirects, state.place, scope);
  const start = analysis.commands.length;
  const outcome = walk(redirects, inner);
  if (inner.stdout === scope.stdout && readers.length === 0) return outcome;

  const from = analysis.commands.slice(start);
  const printed = inner.stdout === scope.stdout ? [[unknownPart(">(…)")]] : (inner.stdout ?? []);
  const written = toStream(printed, from);
  for (const { target, writes, descriptor, operator } of redirects) {
    if (!target || !writes || descriptor !== 1) continue;
    const key = fileKey(target, state.place.cwd);
    const old = operator.endsWith(">>") ? analysis.files.get(key) : undefined;
    const joined =
      old && spendOn(analysis, [old.value]) && toStream([old.value, written.value], [...old.from, ...from]);
    recordWrite(analysis, key, joined || written);
  }
  for (const reader of readers) analysis.subshell(reader, state, { ...scope, stdin: written, source: inner.source });
  return outcome;
}
