import { detectClient, getClient } from "@kit/clients";
import { addContext, ask, block, deny, halt, isTool, preapprove, rewrite } from "@kit/runtime";
import { expect, test } from "vitest";
import { answer, bash, says } from "./support.ts";

const onCodex = (hook: object, payload: object) =>
  answer([hook], { turn_id: "1", ...payload }, { client: getClient("codex") });
const after = { ...bash("x"), hook_event_name: "PostToolUse" };

test("ask and defer deny, and say that approval is needed", async () => {
  for (const result of [ask("Sure?"), { hookSpecificOutput: { permissionDecision: "defer" } }, "nonsense"]) {
    const { specific } = await onCodex(says(result), bash("x"));
    expect(specific).toMatchObject({
      permissionDecision: "deny",
      permissionDecisionReason: expect.stringMatching(/approval|failed/),
    });
  }
});

test("a bare approval is silence, and a rewrite goes with the allow that Codex needs", async () => {
  expect((await onCodex(says(preapprove()), bash("x"))).text).toBe("");
  const { specific } = await onCodex(says(rewrite({ command: "y" })), bash("x"));
  expect(specific).toEqual({
    hookEventName: "PreToolUse",
    permissionDecision: "allow",
    updatedInput: { command: "y", timeout: 5 },
  });
});

test("a block after a call is context, so that the result is kept", async () => {
  expect((await onCodex(says(block("Format it.")), after)).reply).toEqual({
    hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext: "Format it." },
  });
});

test("a halt that Codex cannot obey denies the call and tells the user", async () => {
  const { reply } = await onCodex(says(halt("Enough.")), bash("x"));
  expect(reply).toEqual({
    systemMessage: expect.stringContaining("cannot"),
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
      permissionDecisionReason: expect.stringContaining("Enough."),
    },
  });
});

test("context at Stop keeps the agent going, and a block of compaction cancels it", async () => {
  expect((await onCodex(says(addContext("More.")), { hook_event_name: "Stop" })).reply).toEqual({
    decision: "block",
    reason: "More.",
  });
  expect((await onCodex(says(block("No.")), { hook_event_name: "PreCompact" })).reply).toEqual({
    continue: false,
    stopReason: "No.",
  });
});

test("what Codex cannot carry is an error that the user sees", async () => {
  const { reply } = await onCodex(says({ hookSpecificOutput: { updatedToolOutput: "x" } }), after);
  expect(reply.systemMessage).toMatch(/failed.*updatedToolOutput/);
  const request = await onCodex(says([rewrite({ command: "y" }), preapprove()]), {
    ...bash("x"),
    hook_event_name: "PermissionRequest",
  });
  expect(request.reply).toEqual({ systemMessage: expect.stringContaining("rewrite() on Codex") });
});

test("one spelling of an MCP tool serves both clients", async () => {
  const call = { ...bash("x"), tool_name: "mcp__my_server__echo" };
  const named = { tools: ["mcp__my-server__echo"], run: (event: typeof call) => deny(event.tool_name) };
  expect((await onCodex(named, call)).specific.permissionDecisionReason).toBe("mcp__my-server__echo");
  expect((await onCodex(says(deny("x"), { tools: /^mcp__my-server__[a-z]+$/ }), call)).runs).toHaveLength(1);
  expect(isTool({ ...call, turn_id: "1" }, "mcp__my-server__echo")).toBe(true);
  // On Claude Code that is another server.
  expect([isTool(call, "mcp__my-server__echo"), (await answer([named], call)).runs]).toEqual([false, []]);
});

test("the client can be told from its payload", () => {
  const sender = (payload: object) => detectClient(payload).name;
  expect(sender({ hook_event_name: "Stop", turn_id: "1" })).toBe("codex");
  expect(sender({ hook_event_name: "SessionStart", transcript_path: "/s/rollout-1.jsonl" })).toBe("codex");
  expect(sender({ hook_event_name: "MessageDisplay", turn_id: "1" })).toBe("claude-code");
  expect(sender({ hook_event_name: "Stop", transcript_path: "/rollout-app/1.jsonl" })).toBe("claude-code");
});
