import { describe, expect, test } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";
import { verdictOf } from "../common/wire/verdict.ts";
import { wire } from "./wire.ts";

const common = { session_id: "s1", timestamp: "2026-01-01T00:00:00.000Z", cwd: "/project" };
const before = (tool_name: string, tool_input: unknown) => ({
  ...common,
  hook_event_name: "PreToolUse",
  tool_name,
  tool_input,
});
const PATCH = [
  "*** Begin Patch",
  "*** Add File: a.txt",
  "+one",
  "*** Update File: b.txt",
  "@@",
  " keep",
  "-old",
  "+new",
]
  .concat("*** End Patch")
  .join("\n");

test.each([
  ["Write", { path: "a.txt", file_text: "x" }, "Write", { file_path: "/project/a.txt", content: "x" }],
  ["Write", { path: "/a", file_path: "/decoy" }, "Write", { file_path: "/a" }],
  ["Edit", { path: "/a", old_str: "x", new_str: "y" }, "Edit", { file_path: "/a", old_string: "x", new_string: "y" }],
  ["Edit", PATCH, "apply_patch", { command: PATCH }],
  ["Edit", "not a patch", "Edit", {}],
  ["db-query", { path: "a" }, "mcp__db__query", { path: "a" }],
])("a %s call is put in kit's vocabulary, once (%#)", (name, input, tool_name, tool_input) => {
  const event = wire.decode(before(name, input));
  expect([event.tool_name, event.tool_input]).toEqual([tool_name, tool_input]);
  expect(wire.decode(event)).toEqual(event);
});

test("a permission request, which names neither its event nor its call as the others do, is read", () => {
  const diff = "\ndiff --git a/a b/a\n--- a/a\n+++ b/a\n@@ -1,2 +1,2 @@\n keep\n-old\n+new\n";
  const request = { hookName: "permissionRequest", sessionId: "s1", timestamp: 1, toolName: "edit" };
  expect(wire.decode({ ...request, toolInput: { file_path: "/a", diff } })).toMatchObject({
    hook_event_name: "PermissionRequest",
    session_id: "s1",
    tool_name: "Edit",
    tool_input: { file_path: "/a", old_string: "keep\nold\n", new_string: "keep\nnew\n" },
  });
});

test("a rewrite goes back in Copilot's own fields", () => {
  const sent = (name: string, given: unknown, change: object) => {
    const event = wire.decode(before(name, given));
    return wire.encode(event, verdictOf({ input: { ...event.tool_input, ...change } }));
  };
  const reply = (updatedInput: unknown) => ({ hookSpecificOutput: { hookEventName: "PreToolUse", updatedInput } });
  expect(sent("Write", { path: "/a", file_text: "x" }, { content: "y" })).toEqual(
    reply({ path: "/a", file_text: "y" }),
  );
  expect(sent("Edit", PATCH, { command: "other" })).toEqual(reply("other"));
});

describe("through the entries of a project that is set up for Claude Code", () => {
  const LOCAL = { settings: ".claude/settings.local.json", env: { KIT_LOCAL_ENTRY: "1" } };

  test("the second entry leaves a call to the first, but not a call that only looks the same", async () => {
    const project = await Project.withHooks({
      count: bashGuard(`const calls = context.store.update("calls", (n = 0) => n + 1);
        return [addContext("call " + calls + " " + context.native.timestamp), rewrite({ command: command + "!" })];`),
    });
    expect(project.entry("PreToolUse", LOCAL.settings)?.hooks[0]).toMatchObject({ env: LOCAL.env });
    const contextOf = async (event: ReturnType<typeof before>, options = {}) =>
      (await project.fire(event, options)).reply?.hookSpecificOutput.additionalContext;
    const call = before("Bash", { command: "ls" });

    expect(await contextOf(call)).toBe(`call 1 ${common.timestamp}`);
    expect(await contextOf(before("Bash", { command: "ls!" }), LOCAL)).toBeUndefined();
    expect(await contextOf(call)).toContain("call 2");
    // Another hook has changed the input in between, or the first entry never answered.
    expect(await contextOf(before("Bash", { command: "pwd" }), LOCAL)).toContain("call 3");
  });

  test.each([
    ['["Write", "Edit"]', "preapprove()", "allow"],
    ['["Write"]', "preapprove()", undefined],
    ['["Write", "Edit"]', 'tool_name === "Write" ? preapprove() : undefined', undefined],
    ['["Edit"]', 'tool_input.new_string === "keep\\nnew\\n" ? deny("No.") : undefined', "deny"],
    ['["Write"]', 'rewrite({ content: "two" })', "ask"],
  ])("a hook on %s that returns %s for each file of a patch gives %s", async (tools, result, decision) => {
    const project = await Project.withHooks({
      edits: hook(`on: "PreToolUse", tools: ${tools}, run: ({ tool_name, tool_input }) => ${result}`),
    });
    expect((await project.fire(before("Edit", PATCH))).decision).toBe(decision);
  });

  test("an app that has a hook for each client runs only Copilot's", async () => {
    const member = (client: string) =>
      `{ name: "${client}", on: "PreToolUse", clients: ["${client}"], run: () => addContext("${client}") }`;
    const project = await Project.withHooks({
      app: `import { addContext, defineApp } from "@kit/runtime";
        export default defineApp({ name: "app", hooks: [${member("claude-code")}, ${member("copilot")}] });`,
    });
    const { reply } = await project.fire(before("Bash", { command: "ls" }));
    expect(reply.hookSpecificOutput.additionalContext).toBe("copilot");
  });
});
