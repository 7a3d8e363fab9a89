import { fileChanges } from "@kit/effects";
import { expect, test } from "vitest";
import { Project } from "../../../../test-support/project.ts";
import { verdictOf } from "../common/wire/verdict.ts";
import { wire } from "./wire.ts";

const before = (tool_name: string, tool_input: object, cwd = "/project") =>
  wire.decode({ hook_event_name: "PreToolUse", shim: "pi", cwd, tool_name, tool_input });
const edits = (...pairs: string[][]) => pairs.map(([oldText, newText]) => ({ oldText, newText }));

test.each([
  ["bash", { command: "ls", timeout: 5 }, "Bash", { command: "ls", timeout: 5000 }],
  ["powershell", { command: "ls" }, "PowerShell", { command: "ls" }],
  ["write", { path: "/a", content: "x" }, "Write", { file_path: "/a", content: "x" }],
  ["grep", { pattern: "a", ignoreCase: true }, "Grep", { pattern: "a", "-i": true, output_mode: "content" }],
  ["find", { pattern: "*.ts", path: "/a" }, "Glob", { pattern: "*.ts", path: "/a" }],
  [
    "edit",
    { path: "/a", edits: edits(["a\n⋮\nb", ""], ["c", "d"]) },
    "Edit",
    { file_path: "/a", old_string: "a\n⋮\nb\n⋮⋮\nc", new_string: "\n⋮⋮\nd", edit_separator: "\n⋮⋮\n" },
  ],
  ["mcp__db__drop", { path: "a", edits: [] }, "mcp__db__drop", { path: "a", edits: [] }],
])("a %s call is put in kit's vocabulary, once, and back", (name, input, tool_name, tool_input) => {
  const event = before(name, input);
  expect([event.tool_name, event.tool_input]).toEqual([tool_name, tool_input]);
  expect(wire.decode(event)).toEqual(event);
  expect(wire.encode(event, verdictOf({ input: tool_input }))).toEqual({ updatedInput: input });
});

test("a search for plain text is offered as a regular expression", () => {
  expect(before("grep", { pattern: "a+[b]", literal: true }).tool_input?.pattern).toBe(String.raw`a\+\[b\]`);
});

test("a rewrite whose replacements no longer pair up is denied", () => {
  const event = before("edit", { path: "/a", edits: edits(["a", "b"], ["c", "d"]) });
  const reply = wire.encode(event, verdictOf({ input: { ...event.tool_input, new_string: "x" } }));
  expect(reply).toEqual({ decision: "deny", reason: expect.stringContaining("one replacement in each call") });
});

test.each([
  [edits(["b", "a"], ["a", "b$&"]), "b$&\r\na\r\nc c\r\n"],
  [edits(["a\nb", "x\ny"]), "x\r\ny\r\nc c\r\n"],
  [edits(["a", ""]), "\r\nb\r\nc c\r\n"],
  [edits(["a", "x"], ["x", "y"]), undefined],
  [edits(["c", "x"]), undefined],
])("each of an edit's replacements is made in the original text: %j", (list, expected) => {
  const { dir } = new Project({ file: "a\r\nb\r\nc c\r\n" });
  const [change] = fileChanges(before("edit", { path: "file", edits: list }, dir));
  expect(change?.content?.()).toBe(expected);
});
