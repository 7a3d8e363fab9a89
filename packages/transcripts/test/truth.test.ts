import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import {
  filterByToolName,
  getAgentCalls,
  getAgentEdits,
  getDeletedFiles,
  getEditedFiles,
  getLastAssistantMessage,
  getNewFiles,
  getSessionEdits,
  getSkillLoads,
  getToolUses,
  parseSession,
  parseTranscript,
} from "../src/index.ts";
import { decodedLines } from "../src/read/stream.ts";
import { scratch } from "./build-lines.ts";

const fixture = (path: string) => join(import.meta.dirname, "fixtures", path);
const truthOf = (client: string) => JSON.parse(readFileSync(fixture(`${client}/truth.json`), "utf8"));
beforeEach(() => void scratch());

test("Claude Code: each agent's files are those that changed on disk", async () => {
  const truth = truthOf("claude-code");
  const path = fixture(`claude-code/${truth.main.transcriptPath}`);
  const transcript = await parseTranscript(path, { lenient: false });
  expect([getNewFiles(transcript), getEditedFiles(transcript), getDeletedFiles(transcript)]).toEqual([
    truth.main.created,
    truth.main.edited,
    truth.main.deleted,
  ]);
  expect(Object.keys(transcript.subagents)).toHaveLength(2);
  for (const agent of truth.subagents) {
    expect(transcript.subagents[agent.id]).toMatchObject({
      subagentType: agent.type,
      description: agent.description,
      prompt: agent.prompt,
      call: { toolUseId: agent.toolUseId, status: "completed" },
    });
    expect(await getAgentEdits(fixture(`claude-code/${agent.transcriptPath}`))).toMatchObject({
      sessionId: truth.sessionId,
      agentSessionId: agent.id,
      parentSessionTranscript: path,
      subagentType: agent.type,
      agentPrompt: agent.prompt,
      agentNewFiles: agent.created,
      agentEditedFiles: agent.edited,
      agentDeletedFiles: agent.deleted,
      agentUnresolvedChanges: [],
    });
  }
  const all = (list: string) => [truth.main, ...truth.subagents].flatMap((agent): string[] => agent[list]).toSorted();
  expect(await getSessionEdits(path)).toMatchObject({
    newFiles: all("created"),
    editedFiles: all("edited"),
    deletedFiles: all("deleted"),
  });
});

test.each(["direct-tools", "code-mode"])("Codex, %s: prompts, calls and files are those of the run", async (name) => {
  const { files, ...truth } = truthOf("codex");
  const path = fixture(`codex/${name}.jsonl`);
  const transcript = await parseTranscript(path, { lenient: false });
  const texts = (kind: string) =>
    transcript.events.flatMap((event) => (event.kind === kind && "text" in event ? [event.text] : []));
  expect(texts("prompt")).toEqual(truth.prompts);
  expect(texts("notice")).toHaveLength(truth.stopHookContinuations);
  expect(await getLastAssistantMessage(path)).toBe(truth.lastAssistantMessage);
  expect(transcript.mainMessages.at(-1)).toMatchObject({
    message: { content: [{ text: truth.lastAssistantMessage }] },
  });
  expect(getToolUses(transcript)).toHaveLength(truth.toolCalls);
  expect(
    filterByToolName(transcript, "Bash").map(({ input, result }) => ({
      command: input.command,
      exitCode: result?.exitCode,
    })),
  ).toEqual(truth.commands);
  expect(filterByToolName(transcript, "apply_patch").map(({ result }) => result?.status)).toEqual([
    "ok",
    "failed",
    "denied",
    "ok",
  ]);
  expect(filterByToolName(transcript, "mcp__notes__echo")).toMatchObject([{ input: { text: "hi" } }]);

  const absolute = (...paths: string[]) => paths.map((file) => join(truth.cwd, file)).toSorted();
  const [{ from, to }] = files.movedAndEdited;
  expect(await getSessionEdits(path)).toMatchObject({
    newFiles: absolute(...files.created, ...files.createdByPlainShellCommand, to),
    editedFiles: absolute(...files.edited),
    deletedFiles: absolute(...files.deleted, from),
    unresolved: [],
  });
});

test("a Codex subagent is not credited with the history that it inherits", async () => {
  const [parent, child] = [fixture("codex-subagent/parent.jsonl"), fixture("codex-subagent/child.jsonl")];
  expect(await getAgentEdits(child)).toMatchObject({
    parentSessionTranscript: parent,
    subagentType: "default",
    agentPrompt: "Make the child file.",
    agentNewFiles: ["/home/dev/project/child.txt"],
  });
  expect((await parseSession(parent)).subagentTranscripts).toMatchObject([
    { description: "kid", call: { status: "completed" } },
  ]);
  expect((await getSessionEdits(parent)).main.newFiles).toEqual(["/home/dev/project/parent.txt"]);
});

describe("public transcripts of clients 1.0 to 2.1", () => {
  const shared = join(import.meta.dirname, "../../../../shared/data/transcripts");
  const names = existsSync(shared) ? readdirSync(shared, { recursive: true, encoding: "utf8" }) : [];
  const files = names.filter((name) => name.endsWith(".jsonl")).map((name) => join(shared, name));
  const sessions = files.filter((file) => !file.includes("/agent-"));
  const session = (version: string) => parseTranscript(sessions.find((file) => file.includes(`/${version}-`))!);
  beforeEach(({ skip }) => skip(files.length === 0, "../shared/data/transcripts is absent"));

  test("every line is read, and every call has its result", async () => {
    const entries = [];
    for (const file of files) for await (const entry of decodedLines(file)) entries.push(entry);
    expect(entries.filter(({ kind }) => kind === "problem")).toEqual([]);
    expect(entries).toHaveLength(3751);
    const parsed = await Promise.all(sessions.map((file) => parseTranscript(file)));
    const agents = parsed.flatMap((main) => [main, ...Object.values(main.subagents)]);
    expect(agents.flatMap((agent) => [...agent.messages, ...agent.otherLines])).toHaveLength(3751);
    expect(agents.flatMap(getToolUses).filter(({ result }) => result)).toHaveLength(665);
    expect(agents.flatMap(getAgentCalls)).toHaveLength(16);
    expect(agents.flatMap(getSkillLoads)).toHaveLength(2);
  });

  test.each([
    ["1.0.98", 5, 5],
    ["2.0.37", 2, 1],
    ["2.1.39", 2, 1],
    ["2.1.114", 6, 6],
  ])("%s has %i subagents, %i of them started by a call", async (version, count, called) => {
    const { subagents, mainMessages } = await session(version);
    const linked = Object.values(subagents).filter(({ call, prompt }) => call?.prompt === prompt);
    expect([Object.keys(subagents).length, linked.length]).toEqual([count, called]);
    expect(mainMessages.filter(({ isSidechain }) => isSidechain)).toEqual([]);
  });

  test("background subagents that were stopped are cancelled", async () => {
    expect(getAgentCalls(await session("2.1.156")).map(({ status }) => status)).toEqual(Array(3).fill("cancelled"));
  });

  test("a subagent in a worktree has its file there", async () => {
    const { agentNewFiles, subagentType } = await getAgentEdits(files.find((file) => file.includes("a4ca7529"))!);
    expect(subagentType).toBe("general-purpose");
    expect(agentNewFiles).toEqual([
      "/-experiments/worktrees/.claude/worktrees/agent-a4ca7529/work/research-plan-mode.md",
    ]);
  });
});
