import { join } from "node:path";
import { expect, test, vi } from "vitest";
import {
  findSession,
  getAgentCalls,
  getLastAssistantMessage,
  getSessionEdits,
  getToolUses,
  latestCalls,
  listSessions,
  parseTranscript,
  transcriptUsage,
  usageReport,
} from "../../../transcripts/src/index.ts";
import { scratch } from "../../../transcripts/test/build-lines.ts";

let count = 0;
const line = (type: string, data: object, agentId?: string) => {
  const timestamp = new Date(Date.UTC(2026, 2, 1, 12, 0, ++count)).toISOString();
  return { type, data, agentId, id: `line-${count}`, parentId: null, timestamp };
};
const start = (sessionId = "one", cwd = "/app") => line("session.start", { sessionId, context: { cwd } });
const begin = (toolCallId: string, toolName: string, input: unknown, agentId?: string) =>
  line("tool.execution_start", { toolCallId, toolName, arguments: input }, agentId);
const finish = (toolCallId: string, more: object = {}, agentId?: string) =>
  line("tool.execution_complete", { toolCallId, success: true, result: { content: "ok" }, ...more }, agentId);
const used = (usage: object, agentId?: string) =>
  line("session.usage_record", { usage: { model: "gpt-4o", cost: 1, ...usage } }, agentId);

function home() {
  const { dir, write } = scratch();
  vi.stubEnv("COPILOT_HOME", "");
  const save = (lines: object[], id = "one") => write(`.copilot/session-state/${id}/events.jsonl`, lines);
  return { dir, write, save };
}

test("sessions are found by project and by id, in COPILOT_HOME if it is set", async () => {
  const { dir, write, save } = home();
  const path = save([start()]);
  save([start("two", "/other")], "two");
  write(".copilot/session-state/never-used/workspace.yaml", "");
  write("moved/session-state/three/events.jsonl", [start("three")]);
  expect(await listSessions({ project: "/app" })).toMatchObject([{ client: "copilot", sessionId: "one", path }]);
  expect(await findSession("tw")).toMatchObject({ sessionId: "two", cwd: "/other" });
  vi.stubEnv("COPILOT_HOME", join(dir, "moved"));
  expect(await listSessions()).toMatchObject([{ sessionId: "three" }]);
});

test("a copy is known by its lines, and a damaged line hides no other", async () => {
  const lines = [start(), { data: {} }, line("user.message", { content: "go" })].map((one) => JSON.stringify(one));
  const transcript = await parseTranscript(home().write("copy.jsonl", `${lines.join("\n")}\n{"type":`));
  expect(transcript).toMatchObject({ client: "copilot", sessionId: "one", events: [{ kind: "prompt", text: "go" }] });
  expect(transcript.problems.map((problem) => problem.line)).toEqual([2, 4]);
});

test("calls are in kit's vocabulary, in the folder that the session was in", async () => {
  const patch = "*** Begin Patch\n*** Add File: new.txt\n+x\n*** End Patch\n";
  const path = home().save([
    start(),
    begin("a", "apply_patch", patch),
    finish("a"),
    line("session.context_changed", { cwd: "/app/web" }),
    begin("b", "edit", { path: "a.txt", old_str: "x", new_str: "y" }),
    finish("b"),
    begin("c", "create", { path: "refused.txt", file_text: "" }),
    finish("c", { success: false, error: { code: "denied", message: "No." } }),
    line("tool.execution_start", { toolCallId: "d", toolName: "a-b-c", mcpServerName: "a", mcpToolName: "b-c" }),
  ]);
  expect(getToolUses(await parseTranscript(path))).toMatchObject([
    { name: "apply_patch", input: { command: patch } },
    { name: "Edit", input: { file_path: "/app/web/a.txt", old_string: "x", new_string: "y" } },
    { name: "Write", result: { status: "denied", text: "No." } },
    { name: "mcp__a__b-c", result: undefined },
  ]);
  expect(await getSessionEdits(path)).toMatchObject({ newFiles: ["/app/new.txt"], editedFiles: ["/app/web/a.txt"] });
  expect((await latestCalls(path)).calls.map((call) => call.tool_use_id)).toEqual(["a", "b", "c"]);
});

test("only what the user typed is a prompt", async () => {
  const { events } = await parseTranscript(
    home().save([
      start(),
      line("user.message", { content: "skill text", source: "skill-pdf" }),
      line("user.message", { content: "go on", isAutopilotContinuation: true }),
      line("hook.end", { hookType: "agentStop", output: { decision: "block", reason: "Test it." } }),
      line("user.message", { content: "Test it." }),
      line("user.message", { content: "Test it." }),
    ]),
  );
  expect(events.map(({ kind }) => kind)).toEqual(["notice", "notice", "notice", "prompt"]);
});

test.each([
  ["subagent.completed", {}, "completed", "Found it."],
  ["subagent.completed", { cancelled: true }, "cancelled", "Found it."],
  ["subagent.failed", { error: "No model." }, "failed", "No model."],
  ["session.shutdown", {}, "active", undefined],
])("a subagent in the background, after %s %j, is %s", async (type, data, status, result) => {
  const path = home().save([
    start(),
    begin("a", "task", { agent_type: "explore", description: "Look", prompt: "look" }),
    line("subagent.started", { toolCallId: "a", agentName: "explore", executionMode: "background" }, "kid"),
    finish("a"),
    line("assistant.message", { content: "Waiting." }),
    line("user.message", { content: "look", source: "agent-one" }, "kid"),
    line("assistant.message", { content: "Found it." }, "kid"),
    line(type, { toolCallId: "a", ...data }, "kid"),
  ]);
  const transcript = await parseTranscript(path);
  expect(getAgentCalls(transcript)).toMatchObject([{ agentId: "kid", status, result }]);
  expect(transcript.subagents).toMatchObject({ kid: { subagentType: "explore", description: "Look", prompt: "look" } });
  expect(await getLastAssistantMessage(path)).toBe("Waiting.");
});

test("cached tokens are taken out of the input, and a compaction adds only to the cost", async () => {
  const usage = await transcriptUsage(
    home().save([
      start(),
      used({ inputTokens: 1000, outputTokens: 10, cacheReadTokens: 400, cacheWriteTokens: 100 }),
      used({ inputTokens: 50 }, "kid"),
      used({ inputTokens: "many" }),
      line("session.compaction_complete", { compactionTokensUsed: { model: "gpt-4o", inputTokens: 70 } }),
    ]),
  );
  expect(usage).toMatchObject({
    totals: { requests: 2, inputTokens: 550, cacheReadTokens: 400, cacheCreationTokens: 100, unloggedTokens: 70 },
    subagents: { kid: { inputTokens: 50 } },
    problems: [{ line: 4 }],
  });
  expect(usage.totals.costUSD).toBeCloseTo((720 * 2.5 + 400 * 1.25 + 10 * 10) / 1e6, 6);
});

test("a request that two sessions hold counts for the one that began first", async () => {
  const { save } = home();
  const [first, copied] = [start(), used({ inputTokens: 100 })];
  save([start("two"), copied, used({ inputTokens: 7 })], "two");
  save([first, copied]);
  const { groups } = await usageReport(await listSessions(), { by: "session" });
  expect(groups).toMatchObject([
    { key: "one", inputTokens: 100 },
    { key: "two", inputTokens: 7 },
  ]);
});
