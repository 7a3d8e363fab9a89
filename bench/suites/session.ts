import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { claudeEnv, startScriptedModel } from "@kit/testing";
import { printTable } from "../harness/compare.ts";
import { interleavedMedians } from "../harness/measure.ts";
import { createProject } from "../harness/project.ts";
import type { Suite } from "../harness/suite.ts";

const LIMIT = 1.05;
const WARM_UP_ROUNDS = 3;
/** A client goes on working after its result, which must not fall into the next send's time. */
const SETTLE_MS = 25;
const FRESH_ROUNDS = 5;
/** One client process can be a few percent quicker than its twin for all its life, so several pairs are timed. */
const PAIRS = 5;

const suite: Suite = async (context) => {
  const pairs: number[][] = [];
  for (let pair = 0; pair < PAIRS; pair++) pairs.push(await measure(context, ["streaming", "kit"], context.runs));
  const [bare, kit] = pairs.toSorted((a, b) => a[1]! / a[0]! - b[1]! / b[0]!)[PAIRS >> 1]!;
  const [fresh] = await measure(context, ["fresh"], Math.min(context.runs, FRESH_ROUNDS));

  const cells = (ms: number) => [ms.toFixed(1), `${(ms / bare!).toFixed(2)}×`];
  printTable([
    ["", "ms", "ratio", "limit"],
    ["bare SDK, streaming", ...cells(bare!)],
    ["kit, session.send()", ...cells(kit!), `${LIMIT}×`],
    ["bare SDK, a fresh query()", ...cells(fresh!)],
  ]);
  return kit! / bare! > LIMIT ? [`session.send(): time ${(kit! / bare!).toFixed(3)}×, limit ${LIMIT}×`] : [];
};
export default suite;

/** The median time of a follow-up message, for each way of sending. */
async function measure(context: Parameters<Suite>[0], senders: string[], rounds: number): Promise<number[]> {
  const { dir, env } = createProject(context);
  const model = await startScriptedModel([]);
  const child = fork(join(import.meta.dirname, "../contenders/sessions.mjs"), {
    cwd: dir,
    execPath: join(context.node.binDir, "node"),
    env: { ...claudeEnv({ home: env.HOME, url: model.url }), ...env },
  });
  const exited = once(child, "exit");
  const time = async (sender: string) => {
    await sleep(SETTLE_MS);
    child.send(sender);
    const [reply] = await Promise.race([once(child, "message"), exited]);
    if (reply?.answer !== "Done.") throw new Error(`The "${sender}" send gave ${JSON.stringify(reply)}.`);
    return reply.ms as number;
  };
  try {
    await interleavedMedians(senders, WARM_UP_ROUNDS, time);
    return await interleavedMedians(senders, rounds, time);
  } finally {
    if (child.connected) child.disconnect();
    await exited;
    await model.close();
  }
}
