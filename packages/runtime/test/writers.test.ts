import { setTimeout as sleep } from "node:timers/promises";
import { entrySeconds, eventSpec, getClient } from "@kit/clients";
import { warn } from "@kit/runtime";
import { expect, test } from "vitest";
import { answer, bash, says } from "./support.ts";

const after = { ...bash("make"), hook_event_name: "PostToolUse" };

test("writers run one at a time by priority, then the rest together, and verdicts keep their order", async () => {
  const steps: string[] = [];
  const hook = (name: string, options: object = {}) => ({
    ...options,
    async run() {
      steps.push(`${name}(`);
      await sleep(5);
      steps.push(")");
      return warn(name);
    },
  });
  const { reply } = await answer(
    [hook("a"), hook("b", { writes: true }), hook("c", { writes: true, priority: 1 }), hook("d")],
    after,
  );
  expect(steps.join("")).toBe("c()b()a(d())");
  expect(reply.systemMessage.split(/\s+/)).toEqual(["c", "a", "b", "d"]);
});

test("a writer that hangs costs the others none of their time", async () => {
  const stuck = { writes: true, timeout: 0.6, run: () => new Promise(() => {}) };
  const { runs } = await answer([stuck, { timeout: 0.5, run: async () => warn("checked") }], after);
  expect(runs).toMatchObject([{ timedOut: true }, { verdict: { warnings: ["checked"] } }]);
});

test("at a deadline, a guard that still waits for a writer holds the call, and never starts", async () => {
  let abandon = (_error: Error): unknown => {};
  let hasRun = false;
  const writer = {
    writes: true,
    onFailure: "continue",
    run: () => sleep(1).then(() => void abandon(new Error("late"))),
  };
  const { specific } = await answer([writer, { run: () => void (hasRun = true) }], bash("make"), {
    onStart: (given) => (abandon = given),
  });
  expect([specific.permissionDecision, hasRun]).toEqual(["ask", false]);
});

test("an entry has time for each writer and the slowest of the rest", () => {
  const hooks = [{ timeout: 30, writes: true }, { timeout: 20, writes: true }, { timeout: 120 }, { timeout: 5 }];
  expect(entrySeconds(hooks, eventSpec(getClient("claude-code"), "PostToolUse"))).toBe(180);
});

test("writes is true or false", async () => {
  await expect(answer([says(undefined, { writes: "yes" })], after)).rejects.toThrow('"writes"');
});
