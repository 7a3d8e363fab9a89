import { deny } from "@kit/runtime";
import { toHooks } from "@kit/runtime/engine";
import { expect, test } from "vitest";
import { answer, bash, says } from "./support.ts";

const runs = async (options: object, payload: object) =>
  (await answer([says(undefined, options)], payload)).runs.length === 1;
const call = (tool_name: string) => ({ ...bash("x"), tool_name });

test("a hook that names its tools gets those and no look-alike", async () => {
  expect(await runs({ tools: ["Edit"] }, call("Edit"))).toBe(true);
  for (const other of ["NotebookEdit", "edit", "Edit2"])
    expect(await runs({ tools: ["Edit"] }, call(other))).toBe(false);
  expect(await runs({ tools: ["mcp__my.server__a b"] }, call("mcp__my_server__a_b"))).toBe(true);
  expect(await runs({ tools: /^MCP__/gi }, call("mcp__a__b"))).toBe(true);
});

test("match selects on the event's own field", async () => {
  expect(await runs({ match: ["resume"] }, { hook_event_name: "SessionStart", source: "resume" })).toBe(true);
  expect(await runs({ match: ["resume"] }, { hook_event_name: "SessionStart", source: "startup" })).toBe(false);
  expect(await runs({ match: [".envrc"] }, { hook_event_name: "FileChanged", file_path: "/p/.envrc" })).toBe(true);
});

test("a client's own options replace the general ones", async () => {
  expect(await runs({ tools: ["Read"], claudeCode: { tools: ["Bash"] } }, bash("x"))).toBe(true);
});

test("unknown events, tools and fields are no error", async () => {
  expect((await answer([says(deny("x"), { on: "PreToolUse" })], { hook_event_name: "SomethingNew" })).text).toBe("");
  const echo = { run: (event: { extra: string }) => deny(event.extra) };
  const { specific } = await answer([echo], { ...call("NewTool"), extra: "kept", transcript_path: null });
  expect(specific.permissionDecisionReason).toBe("kept");
});

test.each<[object, string]>([
  [{ on: "preToolUse" }, 'Did you mean "PreToolUse"?'],
  [{ tool: ["Bash"] }, 'Did you mean "tools"?'],
  [{ tools: ["Edit|Write"] }, "Use a list or a RegExp"],
  [{ tools: [] }, "would never run"],
  [{ timeout: 5000 }, "not milliseconds"],
  [{ onFailure: "deny" }, '"block" or "continue"'],
  [{ on: "Stop", tools: ["Bash"] }, "no effect on Stop"],
  [{ match: ["Bash"] }, 'use "tools"'],
  [{ run: undefined }, 'no "run"'],
])("a definition with %j is refused", (options, message) => {
  expect(() => toHooks({ on: "PreToolUse", run() {}, ...options }, { name: "a" })).toThrow(message);
});
