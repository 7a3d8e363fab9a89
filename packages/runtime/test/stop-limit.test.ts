import { addContext, block } from "@kit/runtime";
import { expect, test } from "vitest";
import { answer, says } from "./support.ts";

const stop = (active: boolean, more: object = {}) => ({
  hook_event_name: "Stop",
  session_id: "s",
  stop_hook_active: active,
  ...more,
});

async function blocksUntilLetGo(hooks: object[], blocks: Map<string, never>, more: object = {}) {
  for (let count = 0; count < 20; count++) {
    const { reply } = await answer(hooks, stop(count > 0, more), { store: blocks });
    if (!reply.decision && !reply.hookSpecificOutput) return { count, message: reply.systemMessage };
  }
  return { count: Infinity };
}

test.each([block("Again."), addContext("Again.")])(
  "$verb at Stop is let go after five, anew for each prompt",
  async (result) => {
    const blocks = new Map<string, never>();
    for (let prompt = 0; prompt < 2; prompt++) {
      expect(await blocksUntilLetGo([says(result)], blocks)).toEqual({
        count: 5,
        message: expect.stringMatching(/"a".*5 times.*Again/),
      });
    }
  },
);

test("each hook has its own limit, and a failing guard has one too", async () => {
  const hooks = [says(block("x"), { maxBlocks: 1 }), says("nonsense", { maxBlocks: 3, onFailure: "block" })];
  expect((await blocksUntilLetGo(hooks, new Map<string, never>())).count).toBe(3);
});

test("another prompt, session or agent has its own count", async () => {
  const blocks = new Map<string, never>();
  const hooks = [says(block("x"), { maxBlocks: 1 })];
  for (const other of [{ session_id: "t" }, { agent_id: "sub" }, { prompt_id: "2" }]) {
    await blocksUntilLetGo(hooks, blocks, { prompt_id: "1" });
    expect((await answer(hooks, stop(true, { prompt_id: "1", ...other }), { store: blocks })).reply.decision).toBe(
      "block",
    );
  }
});
