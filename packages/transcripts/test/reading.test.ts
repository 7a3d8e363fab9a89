import { join } from "node:path";
import { lineBatches } from "@kit/clients/sessions";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import {
  countSubagents,
  findSession,
  getAgentCalls,
  getLastAssistantMessage,
  getSkillLoads,
  getToolUses,
  listSessions,
  parseTranscript,
  sessionAt,
  sessionTimeline,
} from "../src/index.ts";
import { answer, bash, call, jsonl, says, scratch, use, user } from "./build-lines.ts";

test("lines are those of a plain split, wherever the reads end", async () => {
  const { write } = scratch();
  const line = fc.string({ unit: fc.constantFrom("a", "é", "😀", "{"), maxLength: 20 });
  const options = fc.record({
    chunkBytes: fc.integer({ min: 1, max: 50 }),
    maxLineBytes: fc.integer({ min: 5, max: 50 }),
  });
  const property = fc.asyncProperty(
    fc.array(line),
    fc.constantFrom("", "\r"),
    fc.constantFrom("", "\uFEFF"),
    options,
    async (lines, cr, bom, limits) => {
      const raw = lines.map((text, index) => (index === 0 ? bom : "") + text + cr);
      const read = [];
      for await (const batch of lineBatches(write("a", raw.join("\n")), limits)) {
        read.push(...batch.map(({ number, bytes, tooLong }) => [number, tooLong || bytes.toString()]));
      }
      const expected = lines.map((text, index) => [
        index + 1,
        Buffer.byteLength(raw[index]!) > limits.maxLineBytes || text,
      ]);
      expect(read).toEqual(expected.filter(([, text]) => text !== ""));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a line cut anywhere costs only itself", async () => {
  const { write } = scratch();
  const lines = [user("Go"), says("One"), { type: "new-kind" }, ...bash("ls"), says("Two")].map((line) =>
    JSON.stringify(line),
  );
  const property = fc.asyncProperty(fc.nat(lines.length - 1), fc.nat(), async (index, at) => {
    const cut = lines[index]!.slice(0, 1 + (at % (lines[index]!.length - 1)));
    const { messages, otherLines, problems } = await parseTranscript(
      write("s.jsonl", lines.with(index, cut).join("\n")),
    );
    expect(problems.map(({ line }) => line)).toEqual([index + 1]);
    expect([...messages, ...otherLines].map((line) => JSON.stringify(line)).toSorted()).toEqual(
      lines.toSpliced(index, 1).toSorted(),
    );
  });
  await fc.assert(property, { seed: 1 });
});

test("no JSON makes either client's reader throw", async () => {
  const { write } = scratch();
  const type = fc.constantFrom(
    "user",
    "assistant",
    "attachment",
    "tool_use",
    "tool_result",
    "event_msg",
    "response_item",
    "item_completed",
    "function_call",
    "FileChange",
    "CommandExecution",
    "McpToolCall",
  );
  const key = fc.constantFrom(
    "message",
    "content",
    "payload",
    "item",
    "changes",
    "command",
    "cwd",
    "id",
    "call_id",
    "name",
    "input",
  );
  const { node } = fc.letrec((tie) => ({
    node: fc
      .tuple(type, fc.dictionary(key, tie("value"), { maxKeys: 3 }))
      .map(([name, fields]) => ({ ...fields, type: name })),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.jsonValue({ maxDepth: 1 }),
      tie("node"),
      fc.array(tie("node"), { maxLength: 2 }),
    ),
  }));
  const property = fc.asyncProperty(fc.array(node), async (lines) => {
    const { client, messages, otherLines, problems } = await parseTranscript(write("s.jsonl", lines));
    expect(otherLines.length + problems.length + (client === "codex" ? 0 : messages.length)).toBe(lines.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("unknown lines are kept, and a torn last line is reported", async () => {
  const lines = [{ type: "queue-operation" }, user("Go", { future: 1 }), { type: "atis-latch" }, says("Done")];
  const path = scratch().write("s.jsonl", `${jsonl(lines)}{"type":"assis`);
  expect(await parseTranscript(path)).toMatchObject({
    sessionId: "s",
    mainMessages: [lines[1], lines[3]],
    otherLines: [lines[0], lines[2]],
    problems: [{ path, line: 5 }],
  });
  expect((await parseTranscript(path, { messageTypes: ["assistant"] })).messages).toEqual([lines[3]]);
  await expect(parseTranscript(path, { lenient: false })).rejects.toThrow(`${path}:5 cannot be read`);
});

test("a file that is missing, a folder or UTF-16 is refused by name", async () => {
  const { dir, write } = scratch();
  await expect(parseTranscript(join(dir, "no.jsonl"))).rejects.toThrow("no.jsonl does not exist");
  await expect(parseTranscript(dir)).rejects.toThrow(`${dir} is a folder`);
  await expect(parseTranscript(write("s.jsonl", Buffer.from("\uFEFF{}", "utf16le")))).rejects.toThrow("UTF-16");
});

test("results are paired by id, and a call with none is kept", async () => {
  const lines = [
    use("a", "Skill", { skill: "pdf" }),
    use("b", "Skill", { skill: "gone" }),
    use("c", "Read", {}),
    answer("b", "No", true),
    answer("a", "Yes"),
  ];
  const transcript = await parseTranscript(scratch().write("s.jsonl", lines));
  expect(getToolUses(transcript).map(({ id, result }) => `${id} ${result?.status}`)).toEqual([
    "a ok",
    "b failed",
    "c undefined",
  ]);
  expect(getSkillLoads(transcript)).toMatchObject([{ toolUseId: "a", skillName: "pdf" }]);
});

test("subagents are found inline, beside the session and below it, and nest", async () => {
  const { write } = scratch();
  const side = (uuid: string, parentUuid: string | null) => ({ isSidechain: true, uuid, parentUuid });
  const path = write("s.jsonl", [
    use("1", "Task", { prompt: "First" }),
    use("2", "Task", { prompt: "Second" }),
    user("Second", side("y", null)),
    user("First", side("x", null)),
    says("From second", side("y2", "y")),
    ...call("Task", { prompt: "Beside", subagent_type: "Plan" }, "", false, { toolUseResult: { agentId: "b" } }),
    use("3", "Agent", { prompt: "Below" }),
  ]);
  write("agent-b.jsonl", [user("Beside")]);
  write("agent-other.jsonl", [user("Another session's", { sessionId: "t" })]);
  write("s/subagents/agent-c.jsonl", [user("Below"), use("4", "Agent", { prompt: "Deep" })]);
  write("s/subagents/agent-d.jsonl", [user("Deep")]);
  const transcript = await parseTranscript(path);
  expect(Object.keys(transcript.subagents).toSorted()).toEqual(["b", "c", "d", "x", "y"]);
  expect(transcript.subagents).toMatchObject({
    y: { messages: { length: 2 } },
    b: { subagentType: "Plan" },
    d: { parentAgentId: "c" },
  });
  expect(getAgentCalls(transcript).map(({ agentId }) => agentId)).toEqual(["x", "y", "b", "c"]);
  const session = await sessionAt(path);
  expect(await countSubagents(session)).toBe(5);
  const { lanes } = await sessionTimeline(session);
  expect(lanes.flatMap(({ description }) => description ?? []).toSorted()).toEqual([
    "Below",
    "Beside",
    "Deep",
    "First",
    "Second",
  ]);
});

test("at Stop the event's last message counts, since the file may be behind", async () => {
  const { dir, write } = scratch();
  const transcript_path = write("s.jsonl", [says("working"), { type: "system" }, { type: "system" }]);
  expect(await getLastAssistantMessage({ transcript_path, last_assistant_message: "done" })).toBe("done");
  expect(await getLastAssistantMessage({ transcript_path })).toBe("working");
  expect(await getLastAssistantMessage({ transcript_path: join(dir, "no.jsonl") })).toBeUndefined();
});

test("a project's sessions are found whatever its path holds, and look-alikes are told apart", async () => {
  const { dir, write } = scratch();
  vi.stubEnv("CLAUDE_CONFIG_DIR", join(dir, "cc")).stubEnv("CODEX_HOME", join(dir, "cx"));
  const long = `/${"x".repeat(250)}`;
  const session = (folder: string, sessionId: string, cwd: string) =>
    write(`cc/projects/${folder}/${sessionId}.jsonl`, [{ type: "queue-operation" }, user("Go", { sessionId, cwd })]);
  session("-home-j-doe-my-app", "a1", "/home/j.doe/my_app");
  session("-home-j-doe-my-app", "a2", "/home/j.doe/my-app");
  session("-home-j-doe-my-app-src", "b", "/home/j.doe/my_app/src");
  session("-home-caf-", "c", "/home/café");
  session(`-${"x".repeat(199)}-1a2b3c`, "d", long);
  write("cx/sessions/2026/01/02/rollout-e.jsonl", [
    { type: "session_meta", payload: { id: "e", cwd: "/home/j.doe/my_app" } },
  ]);

  const ids = async (project?: string) =>
    (await listSessions({ project })).map(({ sessionId }) => sessionId).toSorted();
  expect(await ids("/home/j.doe/my_app")).toEqual(["a1", "b", "e"]);
  expect(await ids("/home/j.doe/my-app")).toEqual(["a2"]);
  expect(await ids("/home/café")).toEqual(["c"]);
  expect(await ids(long)).toEqual(["d"]);
  expect(await ids()).toHaveLength(6);
  expect(await findSession("e")).toMatchObject({ client: "codex" });
  await expect(findSession("a")).rejects.toThrow("Give more of the id");
});

test("a line nested too deeply is a problem", async () => {
  const { write } = scratch();
  const deep = `{"type":"x","a":${"[".repeat(10_000)}${"]".repeat(10_000)}}\n`;
  const { problems, events } = await parseTranscript(write("s.jsonl", deep + jsonl([user("Go")])));
  expect(problems).toMatchObject([{ line: 1, message: "it nests more than 256 levels deep" }]);
  expect(events).toMatchObject([{ text: "Go" }]);
});
