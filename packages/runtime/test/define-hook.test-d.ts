import {
  addContext,
  type AnyToolEvent,
  ask,
  block,
  createHookOutput,
  defineHook,
  deny,
  type HookContext,
  type HookHandlers,
  isTool,
  preapprove,
  rewrite,
  warn,
} from "@kit/runtime";
import type { PreToolUseHook, StopHook } from "@kit/types";
import { expectTypeOf, test } from "vitest";

test("tools narrow the event", () => {
  defineHook({
    on: "PostToolUse",
    tools: ["Bash"],
    clients: ["claude-code"],
    run(event) {
      expectTypeOf(event.tool_input.command).toEqualTypeOf<string>();
      expectTypeOf(event.tool_response.stdout).toEqualTypeOf<string>();
    },
  });
  defineHook({
    on: "PreToolUse",
    tools: ["Write", "Edit"],
    run: (event) => void expectTypeOf(event.tool_input.file_path).toBeString(),
  });
  // @ts-expect-error no such tool
  defineHook({ on: "PreToolUse", tools: ["bash"], run() {} });
});

test("without tools, checking tool_name narrows", () => {
  defineHook({
    on: "PreToolUse",
    run(event) {
      if (event.tool_name === "Bash") expectTypeOf(event.tool_input.command).toBeString();
      if (isTool(event, "Write")) expectTypeOf(event.tool_input.content).toBeString();
      if (isTool(event, "mcp__github__create_issue")) expectTypeOf(event.tool_input.anything).toBeUnknown();
    },
  });
});

test("a RegExp or an unlisted MCP tool gives an open event", () => {
  defineHook({ on: "PreToolUse", tools: /^mcp__/, run: (event) => void expectTypeOf(event.tool_name).toBeString() });
  defineHook({
    on: "PreToolUse",
    tools: ["mcp__a__b"],
    run: (event) => void expectTypeOf(event.tool_input.x).toBeUnknown(),
  });
  const open = {} as AnyToolEvent;
  if (isTool(open, "Bash")) expectTypeOf(open.tool_input.command).toBeString();
});

test("a result must fit its event", () => {
  expectTypeOf(defineHook({ on: "PreToolUse", run: () => [ask("a"), addContext("b"), warn("c")] })).toBeObject();
  defineHook({ on: "PreToolUse", tools: ["Bash"], run: async () => [rewrite({ command: "ls" }), preapprove()] });
  defineHook({ on: ["Stop", "SubagentStop"], run: () => block("a") });
  // @ts-expect-error Stop has no deny
  defineHook({ on: "Stop", run: () => deny("a") });
  // @ts-expect-error SessionStart cannot block
  defineHook({ on: "SessionStart", run: async () => block("a") });
  // @ts-expect-error nobody is asked after the call
  defineHook({ on: "PostToolUse", run: () => [ask("a")] });
  // @ts-expect-error a command is a string
  defineHook({ on: "PreToolUse", tools: ["Bash"], run: () => rewrite({ command: 1 }) });
  // @ts-expect-error Bash has no such field
  defineHook({ on: "PreToolUse", tools: ["Bash"], run: () => rewrite({ cmd: "ls" }) });
  // @ts-expect-error a boolean is no verdict
  defineHook({ on: "PreToolUse", run: () => false });
});

test("native outputs are accepted only in their exact shape", () => {
  expectTypeOf(
    defineHook({
      on: "PreToolUse",
      run: () => ({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "defer" } }),
    }),
  ).toBeObject();
  // @ts-expect-error it belongs in hookSpecificOutput
  defineHook({ on: "PreToolUse", run: () => ({ permissionDecision: "deny" }) });
});

test("options are typed by annotating the context", () => {
  defineHook({
    on: "Stop",
    run(_event, { options }: HookContext<{ most: number }>) {
      expectTypeOf(options.most).toBeNumber();
    },
  });
});

test("a script's handlers narrow built-in tools and can name others", () => {
  const typed: PreToolUseHook = () => createHookOutput.block("no");
  const quiet: StopHook = () => createHookOutput.success();
  expectTypeOf({ preToolUse: typed, Stop: quiet }).toExtend<HookHandlers>();
  const handlers: HookHandlers = {
    async preToolUse(payload) {
      if (payload.tool_name === "Bash") expectTypeOf(payload.tool_input.command).toBeString();
      return payload.tool_name === "dangerous_tool" ? { decision: "block", reason: "No." } : {};
    },
  };
  expectTypeOf(handlers).toBeObject();
});

test("by default an event is typed to fit both clients", () => {
  defineHook({
    on: "PostToolUse",
    tools: ["Bash"],
    run(event) {
      expectTypeOf(event.tool_input.timeout).toEqualTypeOf<number | undefined>();
      expectTypeOf(event.turn_id).toEqualTypeOf<string | undefined>();
      expectTypeOf(event.transcript_path).toEqualTypeOf<string | null>();
      // @ts-expect-error on Codex the response is a string
      expectTypeOf(event.tool_response.stdout).toBeString();
    },
  });
  defineHook({
    on: "PreToolUse",
    run: (event) => {
      if (event.tool_name === "apply_patch") expectTypeOf(event.tool_input.command).toBeString();
    },
  });
  defineHook({
    on: "PostModelRequest",
    clients: ["codex"],
    run: (event) => {
      expectTypeOf(event.turn_id).toBeString();
    },
  });
  defineHook({ on: "PreToolUse", tools: ["Bash"], run: () => rewrite({ timeout: 5 }) });
});

test("a result must fit every client that the hook is for", () => {
  defineHook({
    on: "PermissionRequest",
    tools: ["Bash"],
    clients: ["claude-code"],
    run: () => [rewrite({ command: "ls" }), preapprove()],
  });
  // @ts-expect-error Codex cannot change the input here
  defineHook({ on: "PermissionRequest", tools: ["Bash"], run: () => [rewrite({ command: "ls" }), preapprove()] });
});

test("hooks on different events can share a list", () => {
  const list = [defineHook({ on: "PreToolUse", run() {} }), defineHook({ on: "Stop", run() {} })];
  expectTypeOf(list).toBeArray();
});
