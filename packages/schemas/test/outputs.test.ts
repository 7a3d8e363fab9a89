import type { HookEventName } from "@kit/types";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { hookEventNames, validateHookOutput } from "../src/index.ts";

const specific = (hookEventName: string, fields: object) => ({ hookSpecificOutput: { hookEventName, ...fields } });
const setMode = { type: "setMode", mode: "plan", destination: "session" };

test.each(hookEventNames)("%s takes the common fields and no unknown one", (name) => {
  expect(validateHookOutput({}, name).success).toBe(true);
  expect(validateHookOutput({ continue: false, stopReason: "Done." }, name).success).toBe(true);
  expect(validateHookOutput({ colour: "red" }, name).error?.issues).toEqual([
    { path: "colour", message: "not allowed here" },
  ]);
});

test.each<[HookEventName, object]>([
  ["PreToolUse", specific("PreToolUse", { permissionDecision: "ask", updatedInput: { command: "ls" } })],
  ["PreToolUse", { decision: "approve", reason: "Harmless." }],
  ["Stop", { decision: "block", reason: "Run the tests." }],
  [
    "PermissionRequest",
    specific("PermissionRequest", { decision: { behavior: "allow", updatedPermissions: [setMode] } }),
  ],
  ["PostToolUse", specific("PostToolUse", { additionalContext: "Formatted." })],
  ["WorktreeCreate", specific("WorktreeCreate", { worktreePath: "/home/dev/tree" })],
])("accepts a %s reply, with or without being told the event (%#)", (name, output) => {
  expect(validateHookOutput(output, name)).toEqual({ success: true, data: output });
  expect(validateHookOutput(output)).toEqual({ success: true, data: output });
});

test.each<[HookEventName | undefined, unknown, string]>([
  ["PreToolUse", { permissionDecision: "deny" }, "permissionDecision: belongs inside hookSpecificOutput"],
  ["SessionStart", { additionalContext: "Hello." }, "additionalContext: belongs inside hookSpecificOutput"],
  ["PermissionRequest", { decision: { behavior: "deny" } }, "decision: belongs inside hookSpecificOutput"],
  ["PreToolUse", { decision: "deny" }, 'decision: expected "approve" or "block", got "deny"'],
  ["PreToolUse", { decision: "block", reason: null }, "reason: expected string, got null"],
  [
    "PreToolUse",
    { hookSpecificOutput: { permissionDecision: "deny" } },
    'hookSpecificOutput.hookEventName: missing, expected "PreToolUse"',
  ],
  ["Stop", specific("SubagentStop", {}), 'hookSpecificOutput.hookEventName: expected "Stop", got "SubagentStop"'],
  ["SessionStart", { decision: "block" }, "decision: not allowed here"],
  ["SessionEnd", specific("SessionEnd", {}), "hookSpecificOutput: not allowed here"],
  [
    "PreSkillShellCommand",
    specific("PreSkillShellCommand", { updatedInput: {} }),
    "hookSpecificOutput.updatedInput: not allowed here",
  ],
  [
    "PermissionRequest",
    specific("PermissionRequest", { decision: { behavior: "allow", updatedPermissions: [{ ...setMode, extra: 1 }] } }),
    "hookSpecificOutput.decision.updatedPermissions[0].extra: not allowed here",
  ],
  ["Stop", null, "expected object, got null"],
  [undefined, { permissionDecision: "deny" }, "permissionDecision: not allowed here"],
  [undefined, specific("Halt", {}), 'hookSpecificOutput.hookEventName: "Halt" is not a known event'],
])("refuses a reply that the client would lose (%#)", (name, output, fault) => {
  expect(validateHookOutput(output, name).error?.message).toBe(`Invalid ${name ?? "hook"} output: ${fault}`);
});

test("refuses an event name that does not exist", () => {
  expect(validateHookOutput({}, "stop" as HookEventName).error?.message).toBe(
    'Invalid event name: "stop" is not a known event',
  );
});

test("without an event, a reply passes exactly when some event takes it", async () => {
  const word = fc.constantFrom("block", "approve", "deny", true, null);
  const nested = fc.record(
    { hookEventName: fc.constantFrom(...hookEventNames), additionalContext: word },
    { requiredKeys: [] },
  );
  const reply = fc.record(
    { decision: word, reason: word, continue: word, hookSpecificOutput: nested },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.property(reply, (output) => {
      expect(validateHookOutput(output).success).toBe(
        hookEventNames.some((name) => validateHookOutput(output, name).success),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});
