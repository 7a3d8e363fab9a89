import { findProjectDir } from "@kit/shared";
import { formatCost, withCommas } from "@kit/shared/cost";
import {
  describeUsageProblem,
  howToPrice,
  listSessions,
  type Usage,
  type UsageReport,
  usageReport,
} from "@kit/transcripts/usage";
import { json } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { columns, counted, oneLine } from "../terminal/layout.ts";
import { progressLine } from "../terminal/progress.ts";
import { sinceArg, startOf } from "../command-line/since.ts";
import { color, print, printError, printJson } from "../terminal/print.ts";

export const usageCommand: Command = command({
  name: "usage",
  description: "Total the tokens and cost of this project's sessions",
  args: {
    by: {
      type: "enum",
      options: ["day", "project", "session", "model"],
      description: "What a row stands for. Default: day",
    },
    all: { type: "boolean", description: "Cover every project" },
    since: sinceArg,
    json,
  },
  async run(args) {
    const since = startOf(args.since);
    const project = args.all ? undefined : findProjectDir(process.cwd());
    const progress = progressLine(
      ({ read, total, exported }: { read: number; total: number; exported?: { done: number; total: number } }) =>
        exported
          ? `Exporting sessions: ${exported.done} of ${exported.total}`
          : `Reading transcripts: ${Math.round(read / 1e6)} of ${Math.round(total / 1e6)} MB`,
    );
    const sessions = await listSessions({ project });
    const report = await usageReport(sessions, { by: args.by, since, onProgress: progress?.show });
    progress?.clear();

    if (args.json) printJson(report);
    else if (report.groups.length > 0) printTable(report);
    else {
      const found = `No usage found${since ? ` since ${since.toLocaleString()}` : ""}`;
      print(project ? `${found} in ${oneLine(project)}. For every project: kit usage --all` : `${found}.`);
    }
    printProblems(report);
    return report.problems.some(({ line }) => line === undefined) ? 1 : 0;
  },
});

const HEADINGS = ["REQUESTS", "INPUT", "OUTPUT", "CACHE WRITE", "CACHE READ", "COST"];
const PROBLEMS_SHOWN = 5;

function printTable({ by, groups, totals }: UsageReport): void {
  const rows = [
    [by.toUpperCase(), ...HEADINGS],
    ...groups.map((group) => [oneLine(group.key), ...figuresOf(group)]),
    ["Total", ...figuresOf(totals)],
  ];
  const widths = HEADINGS.map((_, index) => rows.reduce((most, row) => Math.max(most, row[index + 1]!.length), 0));
  const lines = columns(
    rows.map(([key = "", ...cells]) => [key, ...cells.map((cell, i) => cell.padStart(widths[i]!))]),
  );
  for (const [index, line] of lines.entries())
    print(index === 0 || index === lines.length - 1 ? color.bold(line) : line);

  const { unpricedModels, unloggedTokens } = totals;
  if (unpricedModels.length > 0 || unloggedTokens > 0) print();
  if (unpricedModels.length > 0) {
    print(`The cost leaves out models with no known price: ${oneLine(unpricedModels.join(", "))}.`);
    print(oneLine(howToPrice(unpricedModels)));
  }
  if (unloggedTokens > 0) {
    print(`The cost includes ${withCommas(unloggedTokens)} more tokens that no message shows, such as a compaction's.`);
  }
}

function figuresOf(usage: Usage): string[] {
  const { requests, inputTokens, outputTokens, cacheCreationTokens, cacheReadTokens } = usage;
  const counts = [requests, inputTokens, outputTokens, cacheCreationTokens, cacheReadTokens];
  return [...counts.map((count) => withCommas(count)), formatCost(usage)];
}

function printProblems({ problems }: UsageReport): void {
  for (const problem of problems.slice(0, PROBLEMS_SHOWN)) printError(oneLine(describeUsageProblem(problem)));
  const more = problems.length - PROBLEMS_SHOWN;
  if (more > 0) printError(`${counted(more, "more problem")}; --json lists them all.`);
}
