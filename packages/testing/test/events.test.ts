import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { HookEventName, HookInput } from "@kit/types";
import { describe, expect, test } from "vitest";
import { bashEvent, buildEvent, postToolUse, preToolUse, promptEvent, runClaude } from "../src/index.ts";
import { bash, claudeBin, createProject } from "./project.ts";

function shapeOf(value: object) {
  const kindOf = (field: unknown) => (Array.isArray(field) ? "array" : typeof field);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, kindOf(field)]));
}

/** Builds the same kind of event as `payload`, with defaults for all but the tool and its input. */
function buildLike(payload: HookInput) {
  const call = "tool_name" in payload ? { tool_name: payload.tool_name, tool_input: payload.tool_input } : {};
  return buildEvent(payload.hook_event_name, call as never) as HookInput;
}

test("events and tool responses have the fields that the real client sends", async () => {
  const names: HookEventName[] = [
    "SessionStart",
    "UserPromptSubmit",
    "PreToolUse",
    "PermissionRequest",
    "PostToolUse",
    "PostToolUseFailure",
    "PostToolBatch",
    "MessageDisplay",
    "SubagentStart",
    "SubagentStop",
    "Stop",
    "SessionEnd",
  ];
  const cwd = createProject(Object.fromEntries(names.map((name) => [name, 'cat > "payload-$$.json"'])));
  await runClaude({
    cwd,
    claudeBin,
    args: ["--permission-mode", "default", "--allowedTools", "Write,Edit,Glob,Bash(false)"],
    script: {
      main: [
        bash("echo hello"),
        bash("false"),
        bash("touch needs-permission"),
        { tool: "Write", input: { file_path: "a.txt", content: "one\n" } },
        { tool: "Edit", input: { file_path: "a.txt", old_string: "one", new_string: "two" } },
        { tool: "Read", input: { file_path: ".claude/settings.json" } },
        { tool: "Glob", input: { pattern: "*.txt" } },
        { tool: "Agent", input: { description: "Look", prompt: "Look around.", run_in_background: false } },
      ],
      subagents: { "Look around.": ["Nothing here."] },
    },
  });

  const payloads = readdirSync(cwd)
    .filter((file) => file.startsWith("payload-"))
    .map((file) => JSON.parse(readFileSync(join(cwd, file), "utf8")) as HookInput);
  expect(new Set(payloads.map((payload) => payload.hook_event_name))).toEqual(new Set(names));

  const compared = payloads.filter((payload) => !("tool_name" in payload && payload.tool_name === "Agent"));
  const describeEvent = (event: HookInput) => ({
    name: event.hook_event_name,
    fields: shapeOf(event),
    response: "tool_response" in event ? shapeOf(event.tool_response as object) : undefined,
  });
  expect(compared.map(buildLike).map(describeEvent)).toEqual(compared.map(describeEvent));
});

const captured = new URL("../../../../shared/clients/claude-code/payloads/", import.meta.url);

describe.skipIf(!existsSync(captured))("captured payloads (skipped where there are none)", () => {
  // The files with a variant in their name show optional fields.
  const files = existsSync(captured)
    ? readdirSync(captured).filter((file) => /^\w+(\.Bash|\.mcp\w+)?\.json$/.test(file))
    : [];

  test.each(files)("%s has the same fields as the built event", (file) => {
    const payload = JSON.parse(readFileSync(new URL(file, captured), "utf8")) as HookInput;
    const fieldsOf = (event: HookInput) => Object.keys(event).sort();
    expect(fieldsOf(buildLike(payload))).toEqual(fieldsOf(payload));
  });
});

test("the short forms fill in the call or the prompt", () => {
  expect(bashEvent("ls")).toMatchObject({
    hook_event_name: "PreToolUse",
    tool_name: "Bash",
    tool_input: { command: "ls" },
    cwd: process.cwd(),
  });
  expect(promptEvent("Hi", { cwd: "/app" })).toMatchObject({ prompt: "Hi", cwd: "/app" });
  expect(postToolUse("mcp__db__query", { sql: "select 1" }, "1")).toMatchObject({
    tool_response: "1",
    mcp_server: { name: "db" },
  });
  expect(postToolUse("Write", { file_path: "/a", content: "x" }).tool_response).toMatchObject({ content: "x" });
});

test("paths follow cwd, and file_path is absolute as the client sends it", () => {
  const pathOf = (file_path: string) => preToolUse("Read", { file_path }, { cwd: "/app" }).tool_input.file_path;
  expect(["src/../.env", "~/notes", "~x"].map(pathOf)).toEqual(["/app/.env", join(homedir(), "notes"), "/app/~x"]);
  expect(buildEvent("InstructionsLoaded", { cwd: "/app" }).file_path).toBe("/app/CLAUDE.md");
});

test("undefined leaves a field out", () => {
  expect(bashEvent("ls", { permission_mode: undefined })).not.toHaveProperty("permission_mode");
});

test("events share a session, and nothing else", () => {
  const [first, second] = [buildEvent("PreToolUse"), buildEvent("PreToolUse")];
  expect(first.session_id).toBe(second.session_id);
  expect(first.tool_use_id).not.toBe(second.tool_use_id);
  expect(first.tool_input).not.toBe(second.tool_input);
});

test("an unknown event is refused with the names that exist", () => {
  expect(() => buildEvent("preToolUse" as never)).toThrow(/no event "preToolUse".*PreToolUse, PostToolUse/);
});
