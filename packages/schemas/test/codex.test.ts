import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  hookEventNames,
  isHookInputOfType,
  parseHookInput,
  validateHookInput,
  validateHookOutput,
} from "../src/codex.ts";

const folder = new URL("fixtures/codex/", import.meta.url);
const names = readdirSync(folder);
const read = (name: string) => readFileSync(new URL(name, folder), "utf8");

test("every event has a captured payload", () => {
  expect(new Set(names.map((name) => name.split(".")[0]))).toEqual(new Set(hookEventNames));
});

test.each(names)("%s passes whole, with a field that kit does not know", (name) => {
  const event = { ...JSON.parse(read(name)), later: 1 };
  expect(validateHookInput(event)).toEqual({ success: true, data: event });
  expect(isHookInputOfType(event, "Stop")).toBe(name.startsWith("Stop."));
});

test("a built-in tool's arguments are checked", () => {
  const event = parseHookInput(read("PreToolUse.apply_patch.json"), "PreToolUse");
  expect(validateHookInput({ ...event, tool_input: { file_path: "a" } }).error?.message).toBe(
    "Invalid PreToolUse input: tool_input.command: missing, expected string",
  );
});

const verdict = (fields: object) => ({ hookSpecificOutput: { hookEventName: "PreToolUse", ...fields } });
const denial = verdict({ permissionDecision: "deny", permissionDecisionReason: "No." });
const answer = (decision: object) => ({ hookSpecificOutput: { hookEventName: "PermissionRequest", decision } });

test.each([
  ["PreToolUse", { ...denial, denyReason: "x" }, "denyReason: not allowed"],
  ["PreToolUse", { ...denial, continue: false }, "continue: not allowed"],
  ["PreToolUse", verdict({ permissionDecision: "deny" }), "permissionDecisionReason: missing"],
  ["PreToolUse", verdict({ permissionDecision: "ask" }), 'permissionDecision: expected "deny"'],
  ["PreToolUse", verdict({ permissionDecision: "allow" }), "updatedInput: missing"],
  ["PreToolUse", verdict({ updatedInput: {} }), "updatedInput: not allowed"],
  ["PreToolUse", { decision: "approve" }, 'decision: expected "block"'],
  ["PermissionRequest", answer({ behavior: "deny", interrupt: true }), "interrupt: not allowed"],
  ["PostToolUse", { additionalContext: "x" }, "belongs inside hookSpecificOutput"],
  ["Stop", { decision: "block", reason: " " }, "reason: must not be blank"],
  ["PreCompact", { decision: "block", reason: "x" }, "decision: not allowed"],
] as const)("a %s reply that Codex would throw away is refused: %j", (event, reply, cause) => {
  expect(validateHookOutput(reply, event).error?.message).toContain(cause);
});

test.each([{}, denial, answer({ behavior: "allow" }), { decision: "block", reason: "x", continue: false }])(
  "%j suits some event",
  (reply) => expect(validateHookOutput(reply).success).toBe(true),
);
