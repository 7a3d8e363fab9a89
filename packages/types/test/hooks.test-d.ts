import { assertType, describe, expectTypeOf, test } from "vitest";
import type * as Kit from "../src/index.ts";

describe("events", () => {
  test("tool_name narrows the arguments and the response", () => {
    assertType<Kit.PostToolUseHook>((input) => {
      if (input.tool_name === "Bash") {
        expectTypeOf(input.tool_input).toEqualTypeOf<Kit.BashInput>();
        expectTypeOf(input.tool_response).toEqualTypeOf<Kit.BashResponse>();
      }
      if (input.tool_name === "Write" || input.tool_name === "Edit") {
        expectTypeOf(input.tool_input.file_path).toBeString();
      }
    });
  });

  test("any event narrows by its name and then by its tool", () => {
    assertType<Kit.HookHandler>((input) => {
      if (input.hook_event_name === "Stop") expectTypeOf(input.stop_hook_active).toBeBoolean();
      if (input.hook_event_name === "PermissionRequest" && input.tool_name === "Read") {
        expectTypeOf(input.tool_input).toEqualTypeOf<Kit.FileReadInput>();
      }
    });
  });

  test("a type argument picks the tools", () => {
    expectTypeOf<Kit.PreToolUseHookInput<"Write">["tool_input"]>().toEqualTypeOf<Kit.FileWriteInput>();
    expectTypeOf<Kit.PermissionDeniedHookInput<"Bash" | "Edit">["tool_name"]>().toEqualTypeOf<"Bash" | "Edit">();
    assertType<Kit.PreToolUseHook<"Bash">>((input) => ({ systemMessage: input.tool_input.command }));
  });

  test("the union of tools is closed", () => {
    expectTypeOf<"bash">().not.toExtend<Kit.PreToolUseHookInput["tool_name"]>();
    expectTypeOf<Kit.SystemToolInput["tool_name"]>().toEqualTypeOf<Kit.KnownToolName>();
    expectTypeOf<
      Extract<Kit.SystemToolWithResponse, { tool_name: "Glob" }>["tool_response"]
    >().toEqualTypeOf<Kit.GlobResponse>();
  });

  test("every tool event fits the open shape, and every event the base", () => {
    expectTypeOf<Kit.HookInputMap[Kit.ToolEventName]>().toExtend<Kit.AnyToolEvent>();
    expectTypeOf<Kit.HookInput>().toExtend<Kit.BaseHookInput>();
    expectTypeOf<Kit.HookInput["hook_event_name"]>().toEqualTypeOf<keyof Kit.HookOutputMap>();
  });

  test("a permission request has no call id", () => {
    expectTypeOf<Kit.PermissionRequestHookInput>().not.toHaveProperty("tool_use_id");
  });
});

describe("replies", () => {
  test("a hook may be sync or async, and may return nothing", () => {
    assertType<Kit.StopHook>(() => {});
    assertType<Kit.StopHook>(async () => {});
    assertType<Kit.StopHook>(() => ({}));
    assertType<Kit.StopHook>(async (input) => {
      if (!input.stop_hook_active) return { decision: "block", reason: "Run the tests." };
    });
    assertType<Kit.HookRegistry>({
      PreToolUse: async () => ({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny" } }),
      UserPromptSubmit: (input) => ({ decision: "block", reason: input.prompt }),
    });
  });

  type EventsTaking<Reply> = {
    [E in Kit.HookEventName]: Reply extends Kit.HookOutputMap[E] ? E : never;
  }[Kit.HookEventName];

  test("a top-level decision compiles only where it means something", () => {
    expectTypeOf<EventsTaking<{ decision: "approve" }>>().toEqualTypeOf<"PreToolUse" | "UserPromptSubmit">();
    expectTypeOf<EventsTaking<{ decision: "block"; reason: string }>>().toEqualTypeOf<
      | "PreToolUse"
      | "UserPromptSubmit"
      | "PostToolUse"
      | "PostToolUseFailure"
      | "PostToolBatch"
      | "UserPromptExpansion"
      | "Stop"
      | "SubagentStop"
      | "PreCompact"
      | "ConfigChange"
      | "TeammateIdle"
      | "TaskCreated"
      | "TaskCompleted"
      | "Elicitation"
      | "ElicitationResult"
      | "PreModelSwitch"
      | "PreSkillShellCommand"
    >();
  });

  test("no event takes a nested key at the top level, or another event's part", () => {
    expectTypeOf<EventsTaking<{ continue: true; permissionDecision: "deny" }>>().toBeNever();
    expectTypeOf<EventsTaking<{ continue: true; additionalContext: string }>>().toBeNever();
    expectTypeOf<EventsTaking<{ continue: true; updatedInput: { command: string } }>>().toBeNever();
    expectTypeOf<
      EventsTaking<{ continue: true; hookSpecificOutput: { hookEventName: "Stop" } }>
    >().toEqualTypeOf<"Stop">();
  });

  test("a wrong reply from an arrow function does not compile", () => {
    // @ts-expect-error It belongs in hookSpecificOutput.
    assertType<Kit.PreToolUseHook>(() => ({ systemMessage: "No.", permissionDecision: "deny" }));
    // @ts-expect-error The same from an async hook.
    assertType<Kit.SessionStartHook>(async () => ({ continue: true, additionalContext: "Hello." }));
    // @ts-expect-error The top-level spelling is "block".
    assertType<Kit.PreToolUseHook>(() => ({ decision: "deny" }));
    // @ts-expect-error The event's name is required.
    assertType<Kit.PreToolUseHook>(() => ({ hookSpecificOutput: { permissionDecision: "deny" } }));
    // @ts-expect-error It belongs at the top level.
    assertType<Kit.StopHook>(() => ({ hookSpecificOutput: { hookEventName: "Stop", decision: "block" } }));
    // @ts-expect-error A null voids the reply.
    assertType<Kit.StopHook>(() => ({ decision: "block", reason: null }));
    // @ts-expect-error A reply is an object.
    assertType<Kit.PreToolUseHook>(() => false);
  });
});
