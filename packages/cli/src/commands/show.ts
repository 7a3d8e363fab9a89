import { CLIENTS, eventSpec } from "@kit/clients";
import { type HookList, type ListedHook, listHooks } from "@kit/install";
import { isGuard } from "@kit/runtime/engine";
import type { HookSpec, Pattern } from "@kit/types/config";
import { json } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { kitDir, loader } from "../installation.ts";
import { columns, indented, oneLine } from "../terminal/layout.ts";
import { shortPath } from "../reports/changes.ts";
import { color, print, printError, printJson } from "../terminal/print.ts";

export const showCommand: Command = command({
  name: "show",
  description: "List the installed hooks of every scope",
  args: {
    verbose: {
      type: "boolean",
      alias: "v",
      description: "Add whole events and matchers, descriptions, options and origins",
    },
    json,
  },
  loadsHooks: true,
  async run(args) {
    const list = await listHooks({ kitDir, loader });
    if (args.json) printJson(list);
    else {
      if (list.hooks.length > 0) printHooks(list.hooks, args.verbose === true);
      else if (list.problems.length + list.plugins.length === 0)
        print("No hook is installed. Add one with: kit install <file>");
      list.plugins.forEach(printPlugin);
      for (const note of list.notes) print(color.dim(note));
      for (const problem of list.problems) printError(problem);
    }
    return list.problems.length > 0 ? 1 : 0;
  },
});

const CELL_WIDTH = 36;
const HEADINGS = ["NAME", "SCOPE", "EVENTS", "MATCHER", "PRIORITY", "TIMEOUT", "COMMAND"];

function printHooks(listed: readonly ListedHook[], verbose: boolean): void {
  const bundles = new Set([undefined, ...listed.map((hook) => hook.bundle)]);
  const hooks = [...bundles].flatMap((bundle) => listed.filter((hook) => hook.bundle === bundle));
  const [heading = "", ...rows] = columns([HEADINGS, ...hooks.map((hook) => cellsOf(hook, verbose))]);
  print(color.bold(heading));
  for (const [index, hook] of hooks.entries()) {
    if (hook.bundle && hook.bundle !== hooks[index - 1]?.bundle) print(color.bold(`bundle ${oneLine(hook.bundle)}`));
    print(hook.enabled ? rows[index] : color.dim(rows[index]));
    if (hook.error) print(color.red(indented(`does not load: ${hook.error}`, 4)));
    if (verbose) for (const row of columns(detailsOf(hook))) print(`    ${row}`);
  }
}

function printPlugin({ name, folder, time, hooks }: HookList["plugins"][number]): void {
  print(`${color.bold(`plugin ${oneLine(name)}`)} ${oneLine(`(last started ${time}, from ${shortPath(folder)})`)}`);
  const rows = hooks.map((hook) => [hook.name, hook.on.join(","), matcherText(hook)].map(oneLine));
  for (const row of columns(rows)) print(`  ${row}`);
}

function cellsOf(hook: ListedHook, verbose: boolean): string[] {
  const cut = (text: string): string =>
    verbose || text.length <= CELL_WIDTH ? text : `${text.slice(0, CELL_WIDTH - 1)}…`;
  return [
    `${hook.bundle ? "  " : ""}${hook.name}${hook.enabled ? "" : " (disabled)"}`,
    hook.scope,
    cut(hook.on.join(",")),
    cut(matcherText(hook)),
    String(hook.priority),
    `${hook.timeout} s`,
    hook.command?.map(quoted).join(" ") ?? hook.file ?? `template ${hook.template}`,
  ].map(oneLine);
}

function matcherText(hook: HookSpec): string {
  const matchers = [
    hook.tools && patternText(hook.tools),
    hook.match && patternText(hook.match),
    hook.files && `files ${hook.files.join(",")}`,
  ];
  return matchers.filter(Boolean).join(" ") || "*";
}

function patternText(pattern: Pattern): string {
  return Array.isArray(pattern) ? pattern.join("|") : `/${pattern.regex}/${pattern.flags ?? ""}`;
}

function quoted(word: string): string {
  return /^[^\s"']+$/.test(word) ? word : JSON.stringify(word);
}

function detailsOf(hook: ListedHook): string[][] {
  const holding = hook.on.filter((event) => CLIENTS.some((client) => isGuard(hook, eventSpec(client, event))));
  const mixed = holding.length < hook.on.length ? ` on ${holding.join(", ")}, else continue` : "";
  const source = hook.git ? `${hook.git.url} at ${hook.git.commit}` : (hook.file ?? `template ${hook.template}`);
  const details = {
    description: hook.description,
    collection: hook.collection,
    onFailure: holding.length > 0 ? `block${mixed}` : "continue",
    clients: hook.clients?.join(", "),
    ...Object.fromEntries(CLIENTS.flatMap(({ optionsKey: key }) => (key ? [[key, JSON.stringify(hook[key])]] : []))),
    options: Object.keys(hook.options ?? {}).length > 0 ? JSON.stringify(hook.options) : undefined,
    origin: `${source}, installed in ${shortPath(hook.configPath)}`,
  };
  return Object.entries(details).flatMap(([label, text]) => (text ? [[color.dim(label), oneLine(text)]] : []));
}
