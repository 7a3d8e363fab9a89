// The whole `kit usage` process on one very long session, and how that grows with the session.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { shellQuote } from "@kit/effects";
import { KIT_BIN } from "../contenders/kit.ts";
import { compare, type Row } from "../harness/compare.ts";
import { installOnce } from "../harness/npm-cache.ts";
import { createProject } from "../harness/project.ts";
import { writeSession } from "../harness/session.ts";
import type { SuiteContext } from "../harness/suite.ts";

const PLAIN_LOOP = join(import.meta.dirname, "../contenders/plain-loop.mjs");
const KIT = [KIT_BIN, "usage", "--json"];

/** A run takes seconds, so there are few. */
const ROUNDS = { warmUp: 1, memory: 1 };

export default async function usage(context: SuiteContext): Promise<string[]> {
  const [small, large] = [sessionOf(context, 25), sessionOf(context, 250)];
  const rows = [
    row("readline + JSON.parse", large, [PLAIN_LOOP, large.path]),
    row("kit usage", large, KIT, { time: 0.8, megabytes: 200 }),
  ];
  if (context.peers) {
    const ccusage = [join(installOnce("ccusage", "18.0.5"), "ccusage/dist/index.js"), "daily", "--offline", "--json"];
    // It keeps the first line of a reply, not the last, so its output count is too low.
    rows.push({ ...row("ccusage", large, ccusage), isRight: ([stdout = ""]) => outputOf(stdout) > 0 });
  }
  const sizes = [row("25 MB", small, KIT), row("250 MB", large, KIT, { time: 11 })];
  const runs = Math.min(context.runs, 5);
  try {
    return [...(await compare(rows, runs, ROUNDS)), ...(await compare(sizes, runs, ROUNDS))];
  } finally {
    for (const { path } of [small, large]) rmSync(path);
  }
}

function sessionOf(context: SuiteContext, megabytes: number) {
  const project = createProject(context);
  return { project, ...writeSession(project, megabytes) };
}

function row(name: string, session: ReturnType<typeof sessionOf>, args: string[], limits?: Row["limits"]): Row {
  const commands = [`node ${args.map(shellQuote).join(" ")}`];
  const isRight = ([stdout = ""]: string[]) => outputOf(stdout) === session.outputTokens;
  return { name, project: session.project, commands, payload: "", isRight, limits };
}

function outputOf(stdout: string): number {
  return (JSON.parse(stdout) as { totals: { outputTokens: number } }).totals.outputTokens;
}
