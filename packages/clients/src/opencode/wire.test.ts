import { expect, test } from "vitest";
import { verdictOf } from "../common/wire/verdict.ts";
import { wire } from "./wire.ts";

const before = (tool_name: string, tool_input: object) => ({
  hook_event_name: "PreToolUse",
  shim: "opencode",
  cwd: "/project",
  mcp_servers: ["db", "db.old", "apply"],
  tool_name,
  tool_input,
});

test.each([
  ["write", { filePath: "a", file_path: "/decoy", content: "x" }, "Write", { file_path: "/project/a", content: "x" }],
  [
    "edit",
    { filePath: "/a", oldString: "x", newString: "y" },
    "Edit",
    { file_path: "/a", old_string: "x", new_string: "y" },
  ],
  ["grep", { pattern: "a", include: ".env" }, "Grep", { pattern: "a", glob: ".env" }],
  ["bash", { command: "ls", workdir: "sub" }, "Bash", { command: "ls" }],
  ["apply_patch", { patchText: "text" }, "apply_patch", { command: "text" }],
  ["db_drop_all", { filePath: "a" }, "mcp__db__drop_all", { filePath: "a" }],
  ["db_old_query", {}, "mcp__db_old__query", {}],
  ["my_tool", {}, "my_tool", {}],
])("a %s call is put in kit's vocabulary, once", (name, input, tool_name, tool_input) => {
  const event = wire.decode(before(name, input));
  expect([event.tool_name, event.tool_input]).toEqual([tool_name, tool_input]);
  expect(wire.decode(event)).toEqual(event);
});

test("a rewrite goes back in OpenCode's own fields, and leaves a command in its folder", () => {
  const sent = (name: string, given: object, change: object) => {
    const event = wire.decode(before(name, given));
    return wire.encode(event, verdictOf({ input: { ...event.tool_input, ...change } }));
  };
  expect(sent("write", { filePath: "/a", content: "x" }, { content: "y" })).toEqual({
    updatedInput: { filePath: "/a", content: "y" },
  });
  expect(sent("bash", { command: "ls", workdir: "sub" }, { command: "pwd", workdir: "/" })).toEqual({
    updatedInput: { command: "pwd", workdir: "sub" },
  });
});

test.each([
  ["pwsh", "PowerShell"],
  ["powershell", "PowerShell"],
  ["zsh", "Bash"],
])("a command for %s is a %s call, whose rewrite stays in its folder", (shell, tool_name) => {
  const event = wire.decode({ ...before("bash", { command: "ls", workdir: "sub" }), shell });
  expect(event).toMatchObject({ tool_name, cwd: "/project/sub" });
  expect(wire.decode(event)).toEqual(event);
  expect(wire.encode(event, verdictOf({ input: { command: "pwd" } }))).toEqual({
    updatedInput: { command: "pwd", workdir: "sub" },
  });
});

test("a wrong guess at where a server's name ends hides no call", () => {
  expect(wire.toolName("mcp__db__old_query")).toBe(wire.toolName("mcp__db.old__query"));
  expect(wire.plainNames?.("mcp__db_old__query")).toContain("mcp__db__old_query");
});
