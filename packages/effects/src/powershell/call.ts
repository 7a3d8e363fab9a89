// What a name calls: a script block, a function, a cmdlet, a script or a program.
import { deeper, programOf, type Scope } from "../shell/analysis.ts";
import { merge } from "../shell/state.ts";
import { joinValues, literal, textOf, toWord, type Value } from "../shell/word.ts";
import { bind, type Cmdlet } from "./cmdlets/binding.ts";
import { CONTENT_CMDLETS } from "./cmdlets/content.ts";
import { FILE_CMDLETS } from "./cmdlets/files.ts";
import { PIPELINE_CMDLETS } from "./cmdlets/pipelines.ts";
import { PROCESS_CMDLETS, runText } from "./cmdlets/processes.ts";
import { asPath, type Items, known, knownText, thingIn, withGlobs, withHome } from "./items.ts";
import type { Argument, Session } from "./session.ts";
import type { Block, Node } from "./syntax/nodes.ts";

/** By every name and alias. An alias belongs to the full name before it. */
const CMDLETS = new Map<string, Cmdlet>();
for (const cmdlet of [...FILE_CMDLETS, ...CONTENT_CMDLETS, ...PIPELINE_CMDLETS, ...PROCESS_CMDLETS]) {
  let names = "";
  for (const name of cmdlet.names.toLowerCase().split(" ")) {
    if (!names || name.includes("-")) names = name;
    CMDLETS.set(name, { ...cmdlet, names });
  }
}

export function argumentsOf(session: Session, nodes: Node[], scope: Scope): Argument[] {
  const of = (node: Node) => session.walker.evaluate(session, node, scope);
  return nodes.flatMap((node): Argument | Argument[] => {
    if (node.type === "parameter") return { name: node.name, ...(node.value && { items: of(node.value) }) };
    const items = of(node);
    if (node.type !== "variable" || !node.splat) return { items, isBare: "bare" in node, isList: node.type === "list" };
    const table = thingIn(items[0])?.table;
    if (table) return Array.from(table, ([name, given]) => ({ name, items: given }));
    return items.map((item) => ({ items: [item], isSplat: true }));
  });
}

export function call(session: Session, given: Value, args: Argument[], scope: Scope): void {
  const { block, code } = thingIn(given) ?? {};
  if (block) return invoke(session, block, args, scope);
  if (code) return runText(session, "Invoke-Expression", code, scope);
  const name = session.aliases.get(textOf(given).toLowerCase()) ?? given;
  const key =
    knownText([name])
      ?.toLowerCase()
      .replace(/^microsoft\.powershell\.\w+\\/, "") ?? "";
  const definitions = session.functions.get(key);
  if (definitions) {
    if (scope.calls.includes(key)) return session.unreadable(key, "limit", scope);
    const before = session.state;
    const ends = definitions.map((definition) => {
      session.state = before;
      invoke(session, definition, args, { ...scope, calls: [...scope.calls, key] });
      return session.state;
    });
    session.state = ends.reduce(merge);
    return;
  }
  // Only in Windows PowerShell are `curl`, `wget` and `sc` the aliases of cmdlets.
  const isWebRequest =
    /^(?:curl|wget)$/.test(key) && args.some((arg) => /^(?:uri|outf|useb|method|infile|body)/i.test(arg.name ?? ""));
  const isService =
    key === "sc" && /^(?:query|start|stop|config|create|delete|qc)/i.test(textOf(args[0]?.items?.flat() ?? []));
  const cmdlet = isService ? undefined : CMDLETS.get(isWebRequest ? "iwr" : key);
  if (!cmdlet) {
    const parameters = args.flatMap((arg) => arg.name?.toLowerCase() ?? []);
    return runProgram(
      session,
      name,
      args,
      /^[a-z]+-\w+$/.test(key) ? { ...scope, cmdlet: { name: key, parameters } } : scope,
    );
  }
  const bound = bind(session, cmdlet, args, scope);
  if (!bound.has("WhatIf")) cmdlet.does(bound);
}

function runProgram(session: Session, name: Value, args: Argument[], scope: Scope): void {
  const { analysis, host } = session;
  const path = toWord(asPath(name, false));
  const saved = /\.ps1$/i.test(path.text) && analysis.files.get(host.fileKey(path, session.state.place.cwd));
  if (saved) return runText(session, path.parts, saved.value, scope, saved.from);

  const words = args.flatMap(({ name: flag, items = [], isBare, isList }): Items => {
    if (flag) return [[literal(items.length > 0 ? `-${flag}:` : `-${flag}`), ...joinValues(items, ",")]];
    if (isList) return [joinValues(items, ",")];
    // What can only be a Windows path gets the slashes that the guards know.
    return items.map((item) =>
      /^(?:\.\.?|~|[a-z]:|\/[^\\]*)\\[\w .\\*-]*$/i.test(textOf(item))
        ? asPath(item, isBare === true)
        : isBare
          ? withGlobs(withHome(item))
          : item,
    );
  });
  // Windows finds a program in any letter case, and with or without its extension.
  const base = programOf(path);
  const usual =
    base &&
    (/^[A-Z][a-z]+-[A-Z]\w+$/.test(base)
      ? base
      : base
          .toLowerCase()
          .replace(/\.(?:exe|cmd|bat|com)$/, "")
          .replace(/^(npm|npx|pnpm|yarn)\.ps1$/, "$1"));
  const folder = path.known ? known(path.text.slice(0, -(base?.length ?? 0))) : path.parts.concat(literal("/../"));
  session.run([usual ? [...folder, literal(usual)] : path.parts, ...words], scope);
  // Whatever is given a script block may run it.
  for (const item of args.flatMap(({ items = [] }) => items)) {
    const block = thingIn(item)?.block;
    if (block && !/^(?:pwsh|powershell)$/.test(usual ?? ""))
      session.maybe(scope, (inner) => invoke(session, block, [], inner));
  }
}

/** Follows a script block or a function. Its variables end with it, but its folder and environment stay. */
function invoke(session: Session, { parameters, body }: Block, args: Argument[], scope: Scope): void {
  const before = session.state.variables;
  const names = (isSwitch: boolean) =>
    parameters.flatMap((one) => (one.isSwitch === isSwitch ? one.name : [])).join(" ");
  const bound = bind(session, { names: "", positional: names(false), switches: names(true), does() {} }, args, scope);
  for (const { name, fallback } of parameters) {
    const given = bound.values(name);
    session.set(name, given.length > 0 ? given : fallback && session.walker.evaluate(session, fallback, scope));
  }
  session.set(
    "args",
    parameters.length > 0
      ? bound.rest
      : args.flatMap(({ name, items = [] }) => (name ? [known(`-${name}`), ...items] : items)),
  );
  if (scope.stdin) for (const name of ["input", "_"]) session.set(name, bound.input);
  session.walkAll(body, deeper(scope));
  const variables = new Map(before);
  for (const [name, variable] of session.state.variables) {
    if (name[0] !== "$") variables.set(name, variable);
    // It may have been set as `$script:name`.
    else if (before.get(name) !== variable && !parameters.some((one) => `$${one.name.toLowerCase()}` === name))
      variables.set(name, { values: undefined });
  }
  session.state = { ...session.state, variables };
}
