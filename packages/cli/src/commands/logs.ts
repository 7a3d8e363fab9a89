import { once } from "node:events";
import { followRuns, type LogQuery, readRuns, type RunRecord } from "@kit/runtime/host";
import { findProjectDir, KitError } from "@kit/shared";
import { choiceNamed, eventNamed, json, numberOf } from "../command-line/args.ts";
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
    limit: { type: "string", alias: "n", valueHint: "count", description: "How many runs (default: 20)" },
    follow: { type: "boolean", alias: "f", description: "Keep showing new runs" },
    all: { type: "boolean", description: "Every project's runs" },
    hook: { type: "string", valueHint: "name", description: "Only runs of this hook" },
    event: { type: "string", valueHint: "name", description: "Only this event" },
    verdict: { type: "string", valueHint: "verdict", description: `Only this one: ${VERDICTS.join(", ")}` },
    session: { type: "string", valueHint: "id", description: "Only the session whose id starts so" },
    verbose: { type: "boolean", alias: "v", description: "Add what the hooks printed" },
    json: { ...json, description: "Print JSON: a list, or with --follow one run a line" },
  },
  async run(args) {
    if (args.limit !== undefined && !/^\d+$/.test(args.limit))
      throw new KitError("usage", `-n takes a whole number, not "${args.limit}".`);
    const verdict = args.verdict ? choiceNamed(args.verdict, VERDICTS, "a verdict") : undefined;
    const query: LogQuery = {
      project: args.all ? undefined : findProjectDir(process.cwd()),
      hook: args.hook,
      event: args.event && eventNamed(args.event),
      verdict,
      session: args.session,
      limit: numberOf(args.limit),
    };

    if (args.follow) {
      const show = (run: RunRecord): void => print(args.json ? JSON.stringify(run) : linesOf(run, args).join("\n"));
      for await (const run of followRuns(query, undefined, show)) {
        show(run);
        if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
      }
      return;
    }
    const runs = readRuns(query);
    if (args.json) return printJson(runs);
    for (const run of runs) print(linesOf(run, args).join("\n"));
    if (process.stdout.isTTY && runs.some((run) => run.call && !run.allowedOnce))
      print(color.dim("To let the last denied call through one time: kit allow-once"));
    if (runs.length > 0 || query.limit === 0) return;
    const advice = "To see why a hook does not fire: kit try (which is not logged), kit doctor";
    print(`No run matches${args.all ? "" : " in this project"}. ${advice}`);
  },
});

function linesOf(run: RunRecord, { verbose, all }: { verbose?: boolean; all?: boolean }): string[] {
  const heading = [
    // The Swedish locale prints local time as YYYY-MM-DD hh:mm:ss.
    color.dim(new Date(run.time).toLocaleString("sv")),
    color.dim(oneLine(run.session?.slice(0, 8) ?? "")),
    color.bold(oneLine(`${run.event} ${run.tool ?? ""}`.trim())),
    coloredVerdict(run.verdict) +
      (run.outcome ? oneLine(`, ${run.outcome}`) : "") +
      (run.allowedOnce ? ", allowed once" : ""),
    `${Math.round(run.ms)} ms`,
    oneLine(run.summary ?? ""),
    all ? color.dim(oneLine(run.project)) : "",
  ];
  const rows = columns(run.hooks.map(runCells));
  const detail = (text: string | undefined, width: number, label = ""): string[] =>
    text ? [indented(label + text, width)] : [];
  return [
    ...columns([heading]),
    ...run.hooks.flatMap((hook, index) => [
      `  ${rows[index]}`,
      ...detail(hook.error ?? hook.reason, 4),
      ...detail(verbose ? hook.log : undefined, 4, "log: "),
    ]),
    // What kit itself had to say, such as that it could not read the event.
    ...detail(run.hooks.some((hook) => hook.reason) ? undefined : run.reason, 2),
    ...detail(verbose ? run.output : undefined, 2, "printed: "),
  ];
}
