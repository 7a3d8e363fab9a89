import { setTimeout as sleep } from "node:timers/promises";
import type { PreToolUseHookInput, StopHookInput } from "@kit/types";
import { describe, expect, test, vi } from "vitest";
import { toHooks } from "../src/engine/index.ts";
import {
  createHookHandler,
  createHookOutput,
  createHookRegistry,
  executeHook,
  type HookContext,
  withLogging,
  withTimeout,
} from "../src/index.ts";

const base = { session_id: "session", transcript_path: "/project/transcript.jsonl", cwd: "/project" };
const call = {
  ...base,
  hook_event_name: "PreToolUse",
  tool_name: "Bash",
  tool_input: { command: "deploy --token hunter2" },
  tool_use_id: "toolu_1",
} as PreToolUseHookInput;
const stop = { ...base, hook_event_name: "Stop", stop_hook_active: false } as StopHookInput;

const eventsOf = (exported: unknown) => toHooks(exported, { name: "hook" }).flatMap((hook) => hook.on);
const never = () => new Promise<void>(() => {});
function fail(): never {
  throw new Error("boom");
}

describe("createHookHandler", () => {
  test("gives a handler its event, without changing the original", () => {
    const original = () => createHookOutput.block("Not yet.");
    const [onStop, onCall] = [createHookHandler("Stop", original), createHookHandler("PreToolUse", original)];
    expect([eventsOf(onStop), eventsOf(onCall)]).toEqual([["Stop"], ["PreToolUse"]]);
    expect(onStop(stop)).toEqual({ decision: "block", reason: "Not yet." });
    expect(original).not.toHaveProperty("on");
  });

  test("keeps its event when wrapped", () => {
    expect(eventsOf(withLogging(withTimeout(createHookHandler("Stop", never), 100)))).toEqual(["Stop"]);
  });
});

test("createHookRegistry gives handlers that the engine can install", () => {
  expect(eventsOf(createHookRegistry({ PreToolUse: never, Stop: never }))).toEqual(["PreToolUse", "Stop"]);
});

describe("createHookOutput", () => {
  test("success() approves nothing", async () => {
    const { success, output } = await executeHook(() => createHookOutput.success(), call);
    expect({ success, output }).toEqual({ success: true, output: {} });
  });

  test("block() denies a call, and keeps the agent going at Stop", async () => {
    const handler = () => createHookOutput.block("No.");
    expect((await executeHook(handler, call)).output).toEqual({
      hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: "No." },
    });
    expect((await executeHook(handler, stop)).output).toEqual({ decision: "block", reason: "No." });
  });
});

describe("executeHook", () => {
  test.each([
    ["throws", fail, "boom"],
    ["times out", never, "timeout"],
    ["returns nonsense", () => 7, "it returned 7"],
  ])("holds the call when a guard %s", async (_, handler, error) => {
    expect(await executeHook(handler, call, { timeout: 0.2 })).toMatchObject({
      success: false,
      error: expect.stringContaining(error),
      output: { hookSpecificOutput: { permissionDecision: "ask" } },
    });
  });

  test("only warns when another hook fails", async () => {
    expect((await executeHook(fail, stop)).output).toEqual({ systemMessage: expect.stringContaining("boom") });
  });

  test("gives a worktree's path as an output", async () => {
    const output = { hookSpecificOutput: { hookEventName: "WorktreeCreate", worktreePath: "/trees/a" } };
    const result = await executeHook(() => output, { ...base, hook_event_name: "WorktreeCreate", name: "a" });
    expect(result.output).toEqual(output);
  });

  const unwrapped = <Handler>(handler: Handler) => handler;
  type Handler = (input: StopHookInput) => void;
  test.each([
    ["no wrapper", unwrapped<Handler>],
    ["createHookHandler", (handler: Handler) => createHookHandler("Stop", handler)],
    ["withLogging", (handler: Handler) => withLogging(handler, () => {})],
    ["withTimeout", (handler: Handler) => withTimeout(handler, 10_000)],
  ])("passes its context on through %s", async (_, wrap) => {
    const handler = vi.fn((_input: StopHookInput, _context?: HookContext) => {});
    await executeHook(wrap(handler), stop, { projectDir: "/app", options: { level: 2 } });
    expect(handler.mock.calls[0]?.[1]).toMatchObject({ projectDir: "/app", options: { level: 2 } });
  });
});

describe("withLogging", () => {
  test("logs the event but not the payload, and returns the handler's answer", async () => {
    const logger = vi.fn();
    expect(await withLogging(() => "answer", logger)(call)).toBe("answer");
    expect(logger.mock.calls).toEqual([[expect.stringMatching(/^PreToolUse hook finished in \d+ ms$/)]]);
  });

  test("logs a failure and passes it on", async () => {
    const logger = vi.fn();
    await expect(withLogging(fail, logger)(call)).rejects.toThrow("boom");
    expect(logger.mock.calls).toEqual([[expect.stringMatching(/^PreToolUse hook failed after \d+ ms: boom$/)]]);
  });
});

describe("withTimeout", () => {
  test("passes on an answer or an error that comes in time", async () => {
    expect(await withTimeout(() => sleep(5, "answer"), 10_000)(call)).toBe("answer");
    await expect(withTimeout(fail, 10_000)(call)).rejects.toThrow("boom");
  });

  test("fails a handler that hangs or spins", async () => {
    const spin = () => {
      for (;;);
    };
    await expect(withTimeout(never, 50)(call)).rejects.toThrow("timeout of 0.05 s");
    await expect(withTimeout(spin, 50)(call)).rejects.toThrow("timeout of 0.05 s");
  });

  test.each([0, -1, Number.NaN, Infinity, undefined])("refuses a limit of %s", (ms) => {
    expect(() => withTimeout(never, ms as number)).toThrow("milliseconds");
  });
});
