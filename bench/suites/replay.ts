// The whole `kit replay safe-shell` process on 100,000 shell calls, against only reading them.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { shellQuote } from "@kit/effects";
import { KIT_BIN } from "../contenders/kit.ts";
import { compare, type Row } from "../harness/compare.ts";
import { createProject } from "../harness/project.ts";
import { writeShellSession } from "../harness/session.ts";
import type { SuiteContext } from "../harness/suite.ts";

const READ_CALLS = join(import.meta.dirname, "../contenders/read-calls.mjs");
const CALLS = 100_000;
/** Bounded memory is shown by finishing inside it. */
const HEAP = "--max-old-space-size=96";

/** No two lines are alike, so remembering an answer would gain nothing. One in a hundred is denied. */
function commandOf(call: number): string {
  if (call % 100 === 0) return `git fetch origin && git reset --hard origin/topic-${call}`;
  const lines = [
    `npm test -- src/module-${call}.test.ts`,
    `git diff --stat HEAD~${call}`,
    `grep -rn "total${call}" src | head -20`,
    `cd packages/app && pnpm build 2>&1 | tail -n ${call}`,
    `sed -n '1,${call}p' src/index.ts`,
    `git add -A && git commit -m "Fix case ${call}"`,
    `rm -rf dist/chunk-${call} && ls -la dist`,
  ];
  return lines[call % lines.length]!;
}

export default async function replay(context: SuiteContext): Promise<string[]> {
  return [...(await measure(context, false)), ...(await measure(context, true))];
}

async function measure(context: SuiteContext, bare: boolean): Promise<string[]> {
  const project = createProject(context);
  const path = writeShellSession(project, CALLS, commandOf, bare);
  const row = (name: string, args: string[], expected: RegExp, limits?: Row["limits"]): Row => ({
    name,
    project,
    commands: [`node ${args.map(shellQuote).join(" ")}`],
    payload: "",
    isRight: ([stdout = ""]) => expected.test(stdout),
    limits,
  });
  const counts = new RegExp(`^safe-shell +${CALLS} +${CALLS / 100} +0 +0 +0 +0 +0 `, "m");
  const rows = [
    row(bare ? "streamTranscript, bare calls" : "streamTranscript", [HEAP, READ_CALLS, path], new RegExp(`:${CALLS}}`)),
    row("kit replay safe-shell", [HEAP, KIT_BIN, "replay", "safe-shell"], counts, { time: bare ? undefined : 5 }),
  ];
  try {
    // A run takes seconds, so there are few.
    return await compare(rows, 1, { warmUp: 0, memory: 1 });
  } finally {
    rmSync(path);
  }
}
