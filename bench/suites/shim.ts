// A warm call from each client that reaches kit through a shim.
import { fork } from "node:child_process";
import { once } from "node:events";
import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { bashEvent } from "@kit/testing";
import { installFloor } from "../contenders/floor.ts";
import { KIT_BIN, kitGuard } from "../contenders/kit.ts";
import { printTable } from "../harness/compare.ts";
import { interleavedMedians, timeCall } from "../harness/measure.ts";
import { createProject, runIn, writeHooks } from "../harness/project.ts";
import type { SuiteContext } from "../harness/suite.ts";
import { isTheGuardsDenial } from "./startup.ts";

const LIMIT = 0.2;
const WARM_UPS = 10;
const REPO = join(import.meta.dirname, "../..");

const CLIENTS = globSync("packages/clients/src/*/settings.ts", { cwd: REPO })
  .filter((file) => readFileSync(join(REPO, file), "utf8").includes("shimSettings("))
  .map((file) => basename(dirname(file)));

export default async function shim(context: SuiteContext): Promise<string[]> {
  const floor = installFloor(context);
  const payload = JSON.stringify(bashEvent("npm publish", { cwd: floor.project.dir }));
  const bare = { ...floor, name: "bare Node script", payload, isRight: (all: string[]) => all.some(isTheGuardsDenial) };
  const sessions = CLIENTS.map((client) => startSession(context, client));
  const calls = [() => timeCall(bare), ...sessions.map(({ call }) => call)];
  try {
    await interleavedMedians(calls, WARM_UPS, (call) => call());
    const [base = 0, ...times] = await interleavedMedians(calls, context.runs, (call) => call());
    const rows = times.map((ms, index) => ({ client: CLIENTS[index], ms, ratio: ms / base }));
    printTable([
      ["", "ms", "ratio", "limit"],
      [bare.name, base.toFixed(1), "1.00×"],
      ...rows.map(({ client, ms, ratio }) => [
        `${client}, safe-shell and five hooks`,
        ms.toFixed(1),
        `${ratio.toFixed(2)}×`,
        `${LIMIT}×`,
      ]),
    ]);
    return rows.flatMap(({ client, ratio }) =>
      ratio > LIMIT ? `${client}: time ${ratio.toFixed(3)}×, limit ${LIMIT}×` : [],
    );
  } finally {
    for (const { child } of sessions) child.disconnect();
  }
}

/** A call is timed where the client would wait for it: around the shim's own function. */
function startSession(context: SuiteContext, client: string) {
  const project = createProject(context);
  const guards = ["npm publish", "drop table", "terraform destroy", "git push --mirror", "shutdown"].map(kitGuard);
  runIn(project, "node", [KIT_BIN, "init", "--client", client]);
  runIn(project, "node", [KIT_BIN, "install", "safe-shell", ...writeHooks(project, guards, ".ts")]);
  const { dir: cwd, env } = project;
  const options = { cwd, env, execPath: join(context.node.binDir, "node"), execArgv: [] };
  const child = fork(join(REPO, "test-support/fixtures/shim-session.mjs"), globSync(".*/*/kit.js", { cwd }), options);
  const fields = { session_id: "bench", tool_name: "Bash", tool_input: { command: "npm publish" } };

  async function call(): Promise<number> {
    child.send({ event: "PreToolUse", fields });
    const [{ replies, ms }] = (await once(child, "message")) as [{ replies: { reason?: string }[]; ms: number }];
    if (!replies[0]?.reason?.startsWith('Denied by the hook "guard-0"'))
      throw new Error(`${client} gave the wrong reply: ${JSON.stringify(replies)}`);
    return ms;
  }
  return { child, call };
}
