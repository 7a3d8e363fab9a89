import { getClient } from "@kit/clients";
import { addContext, ask, block, deny, halt, preapprove, rewrite, warn } from "@kit/runtime";
import { validateHookOutput } from "@kit/schemas";
import { expect, test } from "vitest";
import { answer, bash, says } from "./support.ts";

const results = {
  deny: deny("r"),
  ask: ask("r"),
  block: block("r"),
  halt: halt("r"),
  warn: warn("r"),
  addContext: addContext("r"),
  preapprove: preapprove(),
  rewrite: [rewrite({ command: "y" }), preapprove()],
};
const table = Object.entries(getClient("claude-code").events).flatMap(([event, { verbs }]) =>
  verbs.map((verb) => [verb, event] as const),
);

test.each(table)("%s on %s is a reply that the closed schema accepts", async (verb, event) => {
  const { reply, runs } = await answer([says(results[verb])], { ...bash("x"), hook_event_name: event });
  expect(runs[0]?.error).toBeUndefined();
  expect(validateHookOutput(reply, event as "Stop")).toMatchObject({ success: true });
});

test.each([[undefined], [null], [{}], [[]], [[undefined]], [addContext("")], [{ continue: true }]])(
  "%j is silence",
  async (result) => {
    expect((await answer([says(result)], bash("x"))).text).toBe("");
  },
);

test("halt before a tool call also denies it", async () => {
  for (const result of [halt("Enough."), { continue: false, stopReason: "Enough." }]) {
    expect((await answer([says(result)], bash("x"))).reply).toEqual({
      continue: false,
      stopReason: "Enough.",
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "deny",
        permissionDecisionReason: "Enough.",
      },
    });
  }
});

test("the event's name and a reason are filled in, and null is left out", async () => {
  const { reply } = await answer(
    [says({ systemMessage: null, hookSpecificOutput: { permissionDecision: "deny" } })],
    bash("x"),
  );
  expect(reply).toEqual({
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
      permissionDecisionReason: 'Decided by the hook "a".',
    },
  });
});

test("a top-level approve grants only where the client would", async () => {
  expect((await answer([says({ decision: "approve" })], bash("x"))).specific.permissionDecision).toBe("allow");
  expect((await answer([says({ decision: "approve" })], { hook_event_name: "UserPromptSubmit" })).text).toBe("");
  expect(
    (await answer([says({ decision: "approve" })], { ...bash("x"), hook_event_name: "PermissionRequest" })).text,
  ).toBe("");
});

test("where nobody can be asked, ask denies and says why", async () => {
  const { specific } = await answer([says(ask("Sure?"))], { ...bash("x"), hook_event_name: "PreSkillShellCommand" });
  expect(specific).toMatchObject({
    permissionDecision: "deny",
    permissionDecisionReason: expect.stringMatching(/^Sure\?.*approval/s),
  });
});

test("WorktreeCreate's reply is the bare path", async () => {
  const output = { hookSpecificOutput: { hookEventName: "WorktreeCreate", worktreePath: "/work trees/a" } };
  expect((await answer([says(output)], { hook_event_name: "WorktreeCreate" })).text).toBe("/work trees/a");
});

const circular: Record<string, unknown> = {};
circular.self = circular;

test.each<[unknown, string]>([
  [{ permissionDecision: "deny" }, "Move it into hookSpecificOutput"],
  [{ decision: "deny" }, '"approve" or "block"'],
  [{ hookSpecificOutput: { permissionDecision: "block" } }, '"allow" or "deny"'],
  [{ hookSpecificOutput: { hookEventName: "Stop" } }, '"PreToolUse"'],
  [{ sytemMessage: "x" }, 'Did you mean "systemMessage"?'],
  [false, "it returned false"],
  ["deny", "it returned 'deny'"],
  [new Error("no"), "it returned"],
  [deny(42 as never), "takes a string"],
  [rewrite(circular), "circular"],
  [{ verb: "allow" }, "cannot carry allow()"],
])("nonsense from a guard holds the call: %#", async (result, cause) => {
  const { specific } = await answer([says(result)], bash("x"));
  expect(specific).toMatchObject({
    permissionDecision: "ask",
    permissionDecisionReason: expect.stringContaining(cause),
  });
  expect(specific.permissionDecisionReason).toContain('"a"');
});

test.each([
  ["PreSkillShellCommand", undefined, { hookSpecificOutput: { permissionDecision: "deny" } }],
  ["UserPromptSubmit", "block", { decision: "block" }],
])("a guard on %s that fails refuses, since the event cannot ask", async (event, onFailure, expected) => {
  const { reply } = await answer([says(7, { onFailure })], { ...bash("x"), hook_event_name: event });
  expect(reply).toMatchObject({ ...expected, systemMessage: expect.stringContaining('"a" failed') });
});

test("a guard on PermissionRequest that fails leaves the prompt, whoever approves", async () => {
  const hooks = [says(7), { ...says(preapprove()), name: "b" }];
  const { reply } = await answer(hooks, { ...bash("x"), hook_event_name: "PermissionRequest" });
  expect(Object.keys(reply)).toEqual(["systemMessage", "terminalSequence"]);
  expect(reply.systemMessage).toContain('"a" failed');
});
