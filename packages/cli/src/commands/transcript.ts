import { existsSync } from "node:fs";
import { findProjectDir, KitError } from "@kit/shared";
import { describeProblem, findSession, listSessions, outlineSession, sessionAt } from "@kit/transcripts";
import { describeUsageProblem, howToPrice, transcriptUsage } from "@kit/transcripts/usage";
import { accountOf } from "../account/account.ts";
import { asMarkdown, asText } from "../account/render.ts";
import { json } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { oneLine } from "../terminal/layout.ts";
import { print, printError, printJson } from "../terminal/print.ts";

const PROBLEMS_SHOWN = 10;

export const transcriptCommand: Command = command({
  name: "transcript",
  description: "Tell what a session did: prompts, calls, subagents, files and tokens",
  args: {
    session: {
      type: "positional",
      required: false,
      description: "A transcript, or a session's id or its start. Default: this project's latest",
    },
    markdown: { type: "boolean", description: "Print markdown" },
    json,
  },
  async run(args) {
    if (args.json && args.markdown) throw new KitError("usage", "Give --json or --markdown, not both.");
    if (args._.length > 1)
      throw new KitError("usage", `kit transcript takes one session, but also got "${args._[1]}".`);
    const session = await chooseSession(args.session);
    const outline = await outlineSession(session);
    const { problems, main, subagents } = outline;
    if (problems[0] && main.events.length + subagents.length === 0) {
      const cure = "Give a transcript as the client wrote it, with one JSON object a line.";
      throw new KitError("usage", `${describeProblem(problems[0])}. ${cure}`);
    }
    const usage = await transcriptUsage(session);
    if (args.json) return printJson({ ...outline, usage });
    for (const line of (args.markdown ? asMarkdown : asText)(accountOf(outline, usage))) print(line);
    if (usage.totals.costUSD === null) printError(oneLine(howToPrice(usage.totals.unpricedModels)));
    const unread = new Set(problems.map(({ path, line }) => `${path}:${line}`));
    const uncounted = usage.problems.filter(({ path, line }) => !unread.has(`${path}:${line}`));
    const notes = [...problems.map(describeProblem), ...uncounted.map(describeUsageProblem)];
    for (const note of notes.slice(0, PROBLEMS_SHOWN)) printError(note);
    if (notes.length > PROBLEMS_SHOWN)
      printError(`${notes.length - PROBLEMS_SHOWN} more cannot be read. --json lists them all.`);
  },
});

async function chooseSession(word: string | undefined) {
  if (word) return existsSync(word) || /[/.:]/.test(word) ? sessionAt(word) : findSession(word);
  const project = findProjectDir(process.cwd());
  const [latest] = await listSessions({ project });
  if (!latest)
    throw new KitError("usage", `No session has run in ${project}. Give a transcript's path or a session's id.`);
  return latest;
}
