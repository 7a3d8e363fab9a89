// Whether a resident server's memory stays flat.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bashEvent } from "@kit/testing";
import { installKit, KIT_BIN } from "../contenders/kit.ts";
import { timeCall } from "../harness/measure.ts";
import type { SuiteContext } from "../harness/suite.ts";

const FIRST = 1000;
const MORE = 10_000;
const LIMIT = 1.1;

const PRELOAD = join(import.meta.dirname, "../harness/live-heap.cjs");

const GUARD = `import { defineHook, deny } from "@kit/runtime";
export default defineHook({ on: "PreToolUse", files: ["*.txt"], run: async () => deny(String(process.pid)) });`;

export default async function residentMemory(context: SuiteContext): Promise<string[]> {
  const installation = installKit(context, [GUARD]);
  const { dir, env } = installation.project;
  const file = join(env.HOME, "live-heap");
  const probed = { ...env, BENCH_HEAP_FILE: file, NODE_OPTIONS: `--expose-gc --require ${JSON.stringify(PRELOAD)}` };
  const server = spawn("node", [KIT_BIN, "serve"], { cwd: dir, env: probed, stdio: ["pipe", "pipe", "inherit"] });
  server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`);
  await once(server.stdout, "data");

  const workers = new Set<string>();
  const isRight = ([reply = ""]: string[]): boolean => workers.add(/: (\d+)"/.exec(reply)?.[1] ?? "none").size === 1;
  async function megabytesAfter(events: number): Promise<{ live: number; resident: number }> {
    for (let index = 0; index < events; index++) {
      const payload = JSON.stringify(bashEvent(`echo ${index} > a.txt`, { cwd: dir }));
      await timeCall({ ...installation, name: "kit, resident", payload, isRight });
    }
    if (workers.has("none")) throw new Error("One worker did not answer every event.");
    writeFileSync(file, "");
    for (const pid of [server.pid, ...workers]) process.kill(Number(pid), "SIGUSR2");
    const lines = () => readFileSync(file, "utf8").split("\n").filter(Boolean);
    while (lines().length < 2) await sleep(50);
    const total = (column: number) => lines().reduce((sum, line) => sum + Number(line.split(" ")[column]) / 2 ** 20, 0);
    return { live: total(0), resident: total(1) };
  }

  try {
    const [early, late] = [await megabytesAfter(FIRST), await megabytesAfter(MORE)];
    const ratio = late.live / early.live;
    console.log(
      `  live: ${early.live.toFixed(1)} MB, then ${late.live.toFixed(1)}: ${ratio.toFixed(2)}× (limit ${LIMIT}×)`,
    );
    console.log(`  resident: ${early.resident.toFixed(0)} MB, then ${late.resident.toFixed(0)}`);
    return ratio > LIMIT ? [`memory grew ${ratio.toFixed(2)}×, limit ${LIMIT}×`] : [];
  } finally {
    server.stdin.end();
    await once(server, "exit");
  }
}
