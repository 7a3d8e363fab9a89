// Whether a resident server's memory stays flat. Events go straight to its socket: an entry for each would take minutes.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { bashEvent } from "@kit/testing";
import { installKit, KIT_BIN } from "../contenders/kit.ts";
import type { SuiteContext } from "../harness/suite.ts";

/** By then the heaps have grown to their working size. */
const SETTLED = 10_000;
const MORE = 10_000;
const LIMIT = 1.1;

const GUARD = `import { defineHook, deny } from "@kit/runtime";
export default defineHook({ on: "PreToolUse", files: ["*.txt"], run: async () => deny(String(process.pid)) });`;

export default async function residentMemory(context: SuiteContext): Promise<string[]> {
  const { dir, env } = installKit(context, [GUARD]).project;
  const server = spawn("node", [KIT_BIN, "serve"], { cwd: dir, env, stdio: ["pipe", "pipe", "inherit"] });
  server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`);
  await once(server.stdout, "data");
  const folder = `/tmp/kit-${process.getuid?.()}`;
  const socket = `${folder}/${readdirSync(folder).find((name) => name.split(".")[1] === String(server.pid))}`;

  const workers = new Set<string>();
  async function megabytesAfter(events: number): Promise<number> {
    for (let index = 0; index < events; index++) {
      const payload = JSON.stringify(bashEvent(`echo ${index} > a.txt`, { cwd: dir }));
      const head = {
        version: 1,
        bytes: payload.length,
        client: "claude-code",
        event: "PreToolUse",
        clientPid: process.pid,
        projectDir: dir,
        env,
      };
      const { reply } = JSON.parse(await text(connect(socket).end(`${JSON.stringify(head)}\n${payload}`))) as {
        reply?: string;
      };
      workers.add(/Reason":"(\d+)"/.exec(reply ?? "")?.[1] ?? "none");
    }
    if (workers.size !== 1 || workers.has("none")) throw new Error("One worker did not answer every event.");
    const sizes = execFileSync("ps", ["-o", "rss=", "-p", [server.pid, ...workers].join()], { encoding: "utf8" });
    return sizes
      .trim()
      .split(/\s+/)
      .reduce((sum, kilobytes) => sum + Number(kilobytes) / 1024, 0);
  }

  try {
    const [settled, late] = [await megabytesAfter(SETTLED), await megabytesAfter(MORE)];
    const ratio = late / settled;
    const sizes = `${settled.toFixed(0)} MB after ${SETTLED} events, ${late.toFixed(0)} after ${SETTLED + MORE}`;
    console.log(`  server and worker: ${sizes}: ${ratio.toFixed(2)}× (limit ${LIMIT}×)`);
    return ratio > LIMIT ? [`memory grew ${ratio.toFixed(2)}×, limit ${LIMIT}×`] : [];
  } finally {
    server.stdin.end();
    await once(server, "exit");
  }
}
