// The clock is the test's own, and moves only where a hook says that it blocks.
import { stat } from "node:fs/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import { withTimeout } from "@kit/runtime";
import { beforeEach, expect, test, vi } from "vitest";
import { answer, bash } from "./support.ts";

let seconds = 1;
const block = () => void (seconds += 2);
beforeEach(() => {
  const clock = vi.spyOn(process, "uptime").mockImplementation(() => seconds);
  return () => clock.mockRestore();
});

test.for<[string, () => unknown]>([
  ["at once", block],
  ["after a promise", () => Promise.resolve().then(block)],
  ["after reading a file", () => stat(".").then(block)],
  ["in a timer", () => new Promise((resolve) => setTimeout(() => resolve(block())))],
  ["and then throws", () => nextTurn().then(() => (block(), JSON.parse("")))],
  ["inside withTimeout", withTimeout(block, 60_000)],
])("a hook that blocks %s has that time, and the hooks that wait have none", async ([, blocks]) => {
  const began = seconds;
  const waits = {
    async run() {
      while (seconds === began) await nextTurn();
    },
  };
  const { runs } = await answer([waits, { run: blocks }, waits], bash("make"));
  expect(runs.map(({ ms }) => ms)).toEqual([0, 2000, 0]);
});
