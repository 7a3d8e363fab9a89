// Statements: what runs, in which order, and where its output goes.
import { deeper, HOLE, type Scope, toCommand } from "../shell/analysis.ts";
import { merge, type State } from "../shell/state.ts";
import type { ShellRedirect } from "../shell/types.ts";
import { joinValues, toWord } from "../shell/word.ts";
import { asPath, derived, type Items, known, knownText, thing, thingIn } from "./items.ts";
import { argumentsOf } from "./call.ts";
import { add, evaluate } from "./evaluate.ts";
import type { Session } from "./session.ts";
import type { Node, Statement } from "./syntax/nodes.ts";

type Of<Type> = Extract<Statement, { type: Type }>;

export function walk(session: Session, node: Node, given: Scope): void {
  const written = "source" in node && !node.source.includes(HOLE) && node.source;
  const scope = written ? { ...given, written, cmdlet: undefined } : given;
  if (!session.affords(scope)) return;
  switch (node.type) {
    case "command": {
      const [name = []] = evaluate(session, node.name, scope);
      const block = thingIn(name)?.block;
      if (block && node.dotted) return session.walkAll(block.body, deeper(scope));
      return session.walker.call(session, name, argumentsOf(session, node.args, scope), scope);
    }
    case "redirected":
      return redirected(session, node, scope);
    case "pipeline":
      return pipeline(session, node.stages, scope);
    case "chain":
      return chain(session, node, scope);
    case "assignment":
      return assign(session, node, scope);
    case "if":
      return branch(session, node, deeper(scope, { conditional: true }));
    case "loop": {
      const pass = () => session.walkAll(node.body, deeper(scope));
      if (!node.over)
        return session.repeat(scope, () => session.maybe(scope, (inner) => session.walkAll(node.body, deeper(inner))));
      return session.each(node.variable ?? "_", evaluate(session, node.over, scope), scope, pass);
    }
    case "try": {
      const before = session.state;
      session.walkAll(node.body, deeper(scope));
      const after = session.state;
      const ends = node.handlers.map((handler) => {
        session.state = merge(after, before);
        session.walkAll(handler, deeper(scope, { conditional: true }));
        return session.state;
      });
      session.state = ends.reduce(merge, after);
      return session.walkAll(node.last, deeper(scope));
    }
    case "function": {
      const name = node.name.toLowerCase().replace(/^\w+:/, "");
      return void session.functions.set(name, [...new Set(session.functions.get(name)).add(node.block)]);
    }
    default:
      return session.print(evaluate(session, node, scope), scope);
  }
}

function redirected(session: Session, node: Of<"redirected">, scope: Scope): void {
  const { analysis, host } = session;
  const redirects = node.redirects.map(({ stream, operator, target }): ShellRedirect => {
    const items = evaluate(session, target, scope);
    const path = items.length > 0 ? asPath(joinValues(items, " ")) : known("/dev/null");
    return { operator, descriptor: stream ?? 1, target: toWord(path), writes: operator === ">" || operator === ">>" };
  });
  const { state } = session;
  const inner = host.redirected(analysis, redirects, state.place, scope);
  // As for a compound command in Bash, the redirects are listed as a command with no program.
  analysis.commands.push({ ...toCommand([], state, scope), redirects });
  if (!inner.sink?.file || inner.sink === scope.sink) return walk(session, node.body, inner);
  const written = session.capture(inner, (to) => walk(session, node.body, to), inner.sink);
  host.recordWrite(analysis, host.fileKey(inner.sink.file, state.place.cwd), written);
}

function pipeline(session: Session, stages: Node[], scope: Scope): void {
  let { stdin, source } = scope;
  for (const [index, node] of stages.entries()) {
    const stage = { ...scope, stdin, source, pipeline: { index, length: stages.length } };
    if (index === stages.length - 1) return walk(session, node, stage);
    source = {};
    stdin = session.capture(stage, (inner) => walk(session, node, inner), source);
  }
}

function chain(session: Session, { first, rest }: Of<"chain">, scope: Scope): void {
  walk(session, first, scope);
  for (const [operator, next] of rest) {
    const { ok, failed } = session.outcome;
    const isOr = operator === "||";
    const prepared = /^(?:cd|mkdir)$/.test(session.analysis.commands.at(-1)?.program ?? "");
    session.state = isOr ? { ...failed, reached: undefined } : ok;
    walk(session, next, isOr || (scope.statusIgnored && !prepared) ? { ...scope, conditional: true } : scope);
    const after = session.outcome;
    session.outcome = isOr ? { ...after, ok: merge(ok, after.ok) } : { ...after, failed: merge(after.failed, failed) };
  }
}

function branch(session: Session, { branches, otherwise }: Of<"if">, scope: Scope): void {
  const ends: State[] = [];
  const { absent } = session.state;
  for (const [condition, body] of branches) {
    const test = thingIn(evaluate(session, condition, scope)[0])?.test;
    const before = session.state;
    if (test?.negated) session.state = { ...before, absent: test.path };
    session.walkAll(body, scope);
    ends.push(session.state);
    session.state = test && !test.negated ? { ...before, absent: test.path } : before;
  }
  session.walkAll(otherwise, scope);
  session.state = { ...ends.reduce(merge, session.state), absent };
}

function assign(session: Session, { target, operator, value }: Of<"assignment">, scope: Scope): void {
  const items = evaluate(session, value, deeper(scope));
  const store = (to: Node, given: Items): void => {
    if (to.type === "unary") return store(to.operand, given);
    if (to.type === "list") return to.items.forEach((one) => store(one, [derived("$(…)", given)]));
    if (to.type === "variable") {
      if (operator === "=") return session.set(to.name, given);
      const old = session.get(to.name);
      if (!session.affords(scope, old)) return;
      return session.set(to.name, operator === "+=" ? add(old, given) : [derived(`$${to.name}`, [...old, ...given])]);
    }
    const [owner, key] =
      to.type === "member" ? [to.target, to.name] : to.type === "binary" ? [to.first, to.rest[0]?.[1]] : [];
    if (!owner || !key) return;
    const table = thingIn(evaluate(session, owner, scope)[0])?.table;
    const name = knownText(evaluate(session, key, scope))?.toLowerCase();
    if (owner.type !== "variable") return;
    // What one member of an object is given leaves the others as they were.
    if (table && name) session.set(owner.name, [thing("@{…}", { table: new Map(table).set(name, given) })]);
    else if (to.type === "binary") session.set(owner.name, [derived(`$${owner.name}`, given)]);
  };
  store(target, items);
}
