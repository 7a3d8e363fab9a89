import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Project } from "./project.ts";

/** Hooks, set up and ready for a client to call. */
export interface Installation {
  project: Project;
  /** Started together, as the client starts the hooks of one event. */
  commands: string[];
  /** Default: `/bin/sh`. */
  shell?: string;
}

export interface Call extends Installation {
  name: string;
  payload: string;
  /** Whether the commands printed the right thing. Asked of every run: a quick failure must not count as speed. */
  isRight(stdouts: string[]): boolean;
}

/** Milliseconds from starting the commands until all have ended. */
export function timeCall(call: Call): Promise<number> {
  return runCall(call, ["-c"], {});
}

/** The peak resident memory of the call's Node processes, added up, in megabytes. */
export async function peakMemory(call: Call): Promise<number> {
  const file = join(call.project.env.HOME, "peak-rss");
  writeFileSync(file, "");
  // Linux carries a peak across exec, so a direct child would report the benchmark's own. The outer shell forks.
  await runCall(call, ["-c", `${call.shell ?? "/bin/sh"} -c "$0"; exit $?`], {
    NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, "peak-rss.cjs"))}`,
    BENCH_RSS_FILE: file,
  });
  const peaks = readFileSync(file, "utf8").split("\n").filter(Boolean).map(Number);
  if (peaks.length < call.commands.length) {
    throw new Error(`${call.name}: a process ended without an "exit" event, so its memory is unknown.`);
  }
  return peaks.reduce((sum, peak) => sum + peak, 0) / 1024;
}

/**
 * Measures every item once a round, starting one later each time so that drift falls on all alike. Gives the first
 * item's median, and for each other that times its median ratio to the first within a round.
 */
export async function interleavedMedians<Item>(
  items: Item[],
  rounds: number,
  measure: (item: Item) => Promise<number>,
): Promise<number[]> {
  const series = items.map((item) => ({ item, samples: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    const first = round % series.length;
    for (const { item, samples } of [...series.slice(first), ...series.slice(0, first)]) {
      samples.push(await measure(item));
    }
  }
  // A shared machine switches between a quick and a slow pace, and two separate medians can land on different ones.
  const base = series[0]!.samples;
  return series.map(({ samples }) => median(base) * median(samples.map((sample, round) => sample / base[round]!)));
}

async function runCall(call: Call, shellArgs: string[], extraEnv: Record<string, string>): Promise<number> {
  const { dir } = call.project;
  const env = { ...call.project.env, CLAUDE_PROJECT_DIR: dir, ...extraEnv };
  const start = performance.now();
  const results = await Promise.all(
    call.commands.map(async (command) => {
      const child = spawn(call.shell ?? "/bin/sh", [...shellArgs, command], { cwd: dir, env });
      // A command that fails before it reads is reported below.
      child.stdin.on("error", () => {}).end(call.payload);
      const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
      return { stdout, stderr, exitCode: child.exitCode };
    }),
  );
  const elapsed = performance.now() - start;
  if (results.some(({ exitCode }) => exitCode !== 0) || !call.isRight(results.map(({ stdout }) => stdout))) {
    throw new Error(`${call.name} gave the wrong reply: ${JSON.stringify(results, null, 2)}`);
  }
  return elapsed;
}

function median(samples: number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
}
