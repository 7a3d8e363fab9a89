import { expectTypeOf, test } from "vitest";
import type { AnyToolEvent, HookOutputMap, PostToolUseHookInput, PreToolUseHookOutput } from "../src/codex.ts";

test("tool events narrow on tool_name", () => {
  const event = {} as PostToolUseHookInput;
  if (event.tool_name === "apply_patch") expectTypeOf(event.tool_input).toEqualTypeOf<{ command: string }>();
  if (event.tool_name === "Bash") expectTypeOf(event.tool_response).toBeString();
  expectTypeOf(event).toExtend<AnyToolEvent>();
  expectTypeOf<"Write">().not.toExtend<typeof event.tool_name>();
});

test("a reply that Codex would throw away does not compile", () => {
  type Verdict<Fields> = { hookSpecificOutput: { hookEventName: "PreToolUse" } & Fields };
  type Why = { permissionDecisionReason: string };
  expectTypeOf<Verdict<{ permissionDecision: "deny" } & Why>>().toExtend<PreToolUseHookOutput>();
  expectTypeOf<Verdict<{ permissionDecision: "allow"; updatedInput: { a: 1 } }>>().toExtend<PreToolUseHookOutput>();
  expectTypeOf<Verdict<{ permissionDecision: "deny" }>>().not.toExtend<PreToolUseHookOutput>();
  expectTypeOf<Verdict<{ permissionDecision: "ask" } & Why>>().not.toExtend<PreToolUseHookOutput>();
  expectTypeOf<Verdict<{ permissionDecision: "allow" }>>().not.toExtend<PreToolUseHookOutput>();
  expectTypeOf<Verdict<{ updatedInput: { a: 1 } }>>().not.toExtend<PreToolUseHookOutput>();
  expectTypeOf<{ continue: false }>().not.toExtend<PreToolUseHookOutput>();
  expectTypeOf<{ decision: "block" }>().not.toExtend<HookOutputMap["Stop"]>();
  expectTypeOf<{ decision: "block"; reason: string }>().toExtend<HookOutputMap["Stop"]>();
  expectTypeOf<{ decision: "block"; reason: string }>().not.toExtend<HookOutputMap["PreCompact"]>();
});
