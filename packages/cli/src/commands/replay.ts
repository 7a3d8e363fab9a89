import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { chooseClients } from "@kit/clients/settings";
import { findNearest } from "@kit/runtime";
import { findProjectDir, KitError, suggest } from "@kit/shared";
import { renderReplayTest, replay, REPLAY_KINDS, type ReplayKind } from "@kit/testing";
import { dryRun, eventNamed, json, list } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { loader } from "../installation.ts";
import { counted, oneLine } from "../terminal/layout.ts";
import { progressLine } from "../terminal/progress.ts";
import { printProblems, printReplay } from "../reports/replay.ts";
import { sinceArg, startOf } from "../command-line/since.ts";
import { print, printJson } from "../terminal/print.ts";

const MAX_EXAMPLES = 1000;

export const replayCommand: Command = command({
  name: "replay",
  description: "See what hooks would have done to past sessions; no tool runs",
  args: {
    hooks: { type: "positional", required: false, description: "Hook files, installed hooks or templates" },
    since: sinceArg,
    session: { type: "string", valueHint: "id|file", description: "Only these sessions, separated by commas" },
    all: { type: "boolean", description: "Cover every project" },
    on: { type: "string", valueHint: "event", description: "The events of a file that holds a plain function" },
    client: {
      type: "string",
      valueHint: "names",
      description: "The clients to run the hooks for, in place of those that they name",
    },
    examples: { type: "string", valueHint: "n", description: "Examples for each hook and verdict. Default: 3" },
    verdict: { type: "string", valueHint: "denied,asked", description: `Only examples of: ${REPLAY_KINDS.join(", ")}` },
    grep: { type: "string", valueHint: "text", description: "Only examples whose prompt or input holds this text" },
    save: { type: "string", valueHint: "file", description: "Write the examples as a vitest file" },
    force: { type: "boolean", description: "Let --save replace a file" },
    "dry-run": dryRun,
    json,
  },
  loadsHooks: true,
  async run(args) {
    if (args.all && args.session) throw new KitError("usage", "Give --all or --session, not both.");
    const cwd = process.cwd();
    const path = args.save && resolve(args.save);
    if (path && !args.force && existsSync(path))
      throw new KitError("usage", `${path} exists. Name another file, or replace it with --force.`);
    const options = {
      cwd,
      all: args.all,
      grep: args.grep,
      since: startOf(args.since),
      sessions: args.session && existsSync(args.session) ? [args.session] : list(args.session),
      on: list(args.on)?.map((name) => eventNamed(name)),
      clients: chooseClients(args.client),
      kinds: list(args.verdict)?.map(kindNamed),
      examples: args.examples === undefined ? undefined : countOf(args.examples),
    };

    // Give hooks the same working folder and project variable that a client would.
    const project = findProjectDir(cwd);
    process.chdir(project);
    process.env.CLAUDE_PROJECT_DIR = project;
    const progress = progressLine(
      ({ session, sessions, events }: Record<"session" | "sessions" | "events", number>) =>
        `Replaying session ${session} of ${sessions}: ${counted(events, "event")}`,
    );
    const running = replay(args._, { ...options, loader, onProgress: progress?.show });
    const { cases, ...report } = await running.finally(progress?.clear);

    const saved = path && cases.length > 0 ? { path, tests: cases.length, written: !args["dry-run"] } : undefined;
    if (saved?.written) {
      mkdirSync(dirname(saved.path), { recursive: true });
      const source = renderReplayTest(cases, { ...options, path: saved.path, hooks: args._ });
      writeFileSync(saved.path, source, { flag: args.force ? "w" : "wx", mode: 0o600 });
    }
    if (args.json) printJson({ ...report, saved });
    else if (report.events > 0) printReplay(report);
    else {
      const found = `No prompts or tool calls found${options.since ? ` since ${options.since.toLocaleString()}` : ""}`;
      print(args.all || args.session ? `${found}.` : `${found} in ${oneLine(project)}. For every project, add --all.`);
    }
    if (saved && !args.json) {
      const verb = saved.written ? "Saved" : "Would save";
      print(`\n${verb} ${counted(saved.tests, "test")} in ${oneLine(args.save ?? "")}.`);
      print("They hold private text from your sessions, not redacted. Read them before you commit them.");
      if (!findNearest(["node_modules/@kit/testing"], dirname(saved.path)))
        print("They import @kit/testing, which is not found from there. kit install links it for .claude/hooks.");
    }
    printProblems(report);
    if (path && !saved)
      throw new KitError("usage", "There are no examples to save. Choose some with --grep <text> or --verdict passed.");
    return report.problems.some(({ line }) => line === undefined) ? 1 : 0;
  },
});

/** `--verdict` also takes the words that `kit logs --verdict` does. */
const OUTCOMES: Record<string, string> = { deny: "denied", block: "denied", ask: "asked", none: "passed" };

function kindNamed(word: string): ReplayKind {
  const kind = REPLAY_KINDS.find((known) => known === (OUTCOMES[word.toLowerCase()] ?? word.toLowerCase()));
  if (kind) return kind;
  throw new KitError("usage", `--verdict does not take "${word}".${suggest(word, REPLAY_KINDS)}`);
}

function countOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_EXAMPLES) return Number(text);
  throw new KitError("usage", `--examples takes a whole number up to ${MAX_EXAMPLES}, not "${text}".`);
}
