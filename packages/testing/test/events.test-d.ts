import type { AnyToolEvent, PostToolUseHookInput, PreToolUseHookInput, StopHookInput } from "@kit/types";
import { expectTypeOf, test } from "vitest";
import { bashEvent, buildEvent, postToolUse, preToolUse } from "../src/index.ts";

test("results narrow by event and tool", () => {
  expectTypeOf(buildEvent("Stop", { stop_hook_active: true })).toEqualTypeOf<StopHookInput>();
  expectTypeOf(buildEvent("PreToolUse")).toEqualTypeOf<PreToolUseHookInput<"Bash">>();
  expectTypeOf(bashEvent("ls")).toEqualTypeOf<PreToolUseHookInput<"Bash">>();
  expectTypeOf(postToolUse("Read", { file_path: "a" })).toEqualTypeOf<PostToolUseHookInput<"Read">>();
  const request = buildEvent("PermissionRequest", { tool_name: "Read", tool_input: { file_path: "a" } });
  expectTypeOf(request.tool_input.file_path).toBeString();
});

test("a tool without types is accepted", () => {
  const event = preToolUse("mcp__db__query", { sql: "select 1" });
  expectTypeOf(event).toExtend<AnyToolEvent<"PreToolUse">>();
  expectTypeOf(event.tool_name).toEqualTypeOf<"mcp__db__query">();
  expectTypeOf(postToolUse("Future", {}).tool_response).toBeUnknown();
});

// oxlint-disable-next-line vitest/expect-expect -- The compiler makes the assertions.
test("an event that the client would not send does not compile", () => {
  // @ts-expect-error Bash has no file_path.
  preToolUse("Bash", { file_path: "a" });
  // @ts-expect-error Stop has no prompt.
  buildEvent("Stop", { prompt: "Hi" });
  // @ts-expect-error The default input is Bash's.
  buildEvent("PreToolUse", { tool_name: "Read" });
  // @ts-expect-error Skill has no default response.
  postToolUse("Skill", { skill: "greet" });
});
