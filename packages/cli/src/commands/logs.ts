import { once } from "node:events";
import {
  followCalls,
  followRuns,
  type LoggedCall,
  type LogQuery,
  readCalls,
  readRuns,
  type RunRecord,
} from "@kit/runtime/host";
import { findProjectDir, KitError } from "@kit/shared";
import { choiceNamed, eventNamed, json, numberOf, scope } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { coloredVerdict, columns, indented, oneLine, runCells } from "../terminal/layout.ts";
import { color, print, printJson } from "../terminal/print.ts";

const VERDICTS = [
  "deny",
  "block",
  "ask",
  "defer",
  "allow",
  "rewrite",
  "context",
  "warn",
  "halt",
  "none",
  "failed",
] as const;

export const logsCommand: Command = command({
  name: "logs",
  description: "Show the latest runs of this project's hooks",
  args: {
    limit: { type: "string", alias: "n", valueHint: "count", description: "How many calls (default: 20)" },
    follow: { type: "boolean", alias: "f", description: "Keep showing new runs" },
    all: { type: "boolean", description: "Every project's runs" },
    hook: { type: "string", valueHint: "name", description: "Only runs of this hook" },
    scope: { type: "enum", options: scope.options, description: "Only runs of this scope's hooks" },
    event: { type: "string", valueHint: "name", description: "Only this event" },
    verdict: { type: "string", valueHint: "verdict", description: `Only this one: ${VERDICTS.join(", ")}` },
    session: { type: "string", valueHint: "id", description: "Only the session whose id starts so" },
    verbose: { type: "boolean", alias: "v", description: "Add what the hooks printed" },
    json: { ...json, description: "Print the log's records: a list, or with --follow one a line" },
  },
  async run(args) {
    if (args.limit !== undefined && !/^\d+$/.test(args.limit))
      throw new KitError("usage", `-n takes a whole number, not "${args.limit}".`);
    const verdict = args.verdict ? choiceNamed(args.verdict, VERDICTS, "a verdict") : undefined;
    const query: LogQuery = {
      project: args.all ? undefined : findProjectDir(process.cwd()),
      hook: args.hook,
      scope: args.scope,
      event: args.event && eventNamed(args.event),
      verdict,
      session: args.session,
      limit: numberOf(args.limit),
    };

    if (args.follow) return args.json ? followRecords(query) : follow(query, args);
    if (args.json) return printJson(readRuns(query));
    const calls = readCalls(query);
    for (const call of calls) print(linesOf(call, call.runs, args).join("\n"));
    if (process.stdout.isTTY && calls.some(({ runs }) => runs.some((run) => run.call && !run.allowedOnce)))
      print(color.dim("To let the last denied call through one time: kit allow-once"));
    if (calls.length > 0 || query.limit === 0) return;
    const advice = "To see why a hook does not fire: kit try (which is not logged), kit doctor";
    print(`No run matches${args.all ? "" : " in this project"}. ${advice}`);
  },
});

interface Shown {
  verbose?: boolean;
  all?: boolean;
}

async function followRecords(query: LogQuery): Promise<void> {
  const show = (run: RunRecord): void => print(JSON.stringify(run));
  for await (const run of followRuns(query, undefined, show)) {
    show(run);
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
}

/** A call that comes again has its first line repeated, with only the new runs below it. */
async function follow(query: LogQuery, shown: Shown): Promise<void> {
  const printed = new WeakSet<RunRecord>();
  for await (const call of followCalls(query)) {
    const fresh = call.runs.filter((run) => !printed.has(run));
    for (const run of fresh) printed.add(run);
    print(linesOf(call, fresh, shown).join("\n"));
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
}

function linesOf(call: LoggedCall, runs: RunRecord[], { verbose, all }: Shown): string[] {
  const heading = [
    // The Swedish locale prints local time as YYYY-MM-DD hh:mm:ss.
    color.dim(new Date(call.time).toLocaleString("sv")),
    color.dim(oneLine(call.session?.slice(0, 8) ?? "")),
    color.bold(oneLine(`${call.event} ${call.tool ?? ""}`.trim())),
    coloredVerdict(call.verdict) +
      (call.outcome ? oneLine(`, ${call.outcome}`) : "") +
      (call.allowedOnce ? ", allowed once" : ""),
    `${Math.round(call.ms)} ms`,
    oneLine(call.summary ?? ""),
    all ? color.dim(oneLine(call.project)) : "",
  ];
  const otherEvent = ({ event }: RunRecord): string => (event === call.event ? "" : color.dim(oneLine(`at ${event}`)));
  const rows = columns(runs.flatMap((run) => run.hooks.map((hook) => [...runCells(hook), otherEvent(run)])));
  const detail = (text: string | undefined, width: number, label = ""): string[] =>
    text ? [indented(label + text, width)] : [];
  return [
    ...columns([heading]),
    ...runs.flatMap((run) => [
      ...run.hooks.flatMap((hook) => [
        `  ${rows.shift()}`,
        ...detail(hook.error ?? hook.reason, 4),
        ...detail(verbose ? hook.log : undefined, 4, "log: "),
      ]),
      // What kit itself had to say, such as that it could not read the event.
      ...detail(run.hooks.some((hook) => hook.reason) ? undefined : run.reason, 2),
      ...detail(verbose ? run.output : undefined, 2, "printed: "),
    ]),
  ];
}
