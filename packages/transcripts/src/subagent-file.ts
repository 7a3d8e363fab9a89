import { basename, dirname, join, resolve } from "node:path";
import type { ClientName } from "@kit/types/config";
import { type AgentCall, callOf, readAgentCalls } from "./agent-calls.ts";
import { readSubagentMeta } from "./agents.ts";
import { ignoreMissing } from "./errors.ts";
import { textOf } from "./json.ts";
import { streamTranscript } from "./read/stream.ts";
import { agentIdOf } from "./sessions/claude-code.ts";
import { threadOf, threadsNear } from "./sessions/codex.ts";
import { firstRecord } from "./sessions/files.ts";

/** Who a subagent is, as far as its own files and its parent's transcript say. */
export interface SubagentIdentity {
  client: ClientName;
  agentId: string;
  sessionId: string;
  /** Empty if a Codex parent's rollout is gone. */
  parentPath: string;
  cwd: string | undefined;
  type: string | undefined;
  prompt: string | undefined;
  toolUseId: string | undefined;
}

/** Identifies the subagent whose transcript this is, even one not written yet. A main transcript gives `undefined`. */
export async function identifySubagent(transcriptPath: string): Promise<SubagentIdentity | undefined> {
  const path = resolve(transcriptPath);
  const agentId = agentIdOf(path);
  return agentId ? claudeSubagent(path, agentId) : codexSubagent(path);
}

async function claudeSubagent(path: string, agentId: string): Promise<SubagentIdentity> {
  const first = await firstRecord(path, (record) => typeof record.sessionId === "string").catch(ignoreMissing);
  const sessionFolder = /^(.*)[/\\]subagents[/\\]/.exec(path)?.[1];
  const sessionId = textOf(first?.sessionId) ?? basename(sessionFolder ?? "");
  const parentPath = `${sessionFolder ?? join(dirname(path), basename(sessionId))}.jsonl`;
  const { agentType, toolUseId } = await readSubagentMeta(path);
  const prompt = await promptIn(path).catch(ignoreMissing);
  // The parent's transcript may be large, and today's client leaves no need to read it.
  const call = agentType && toolUseId && prompt ? undefined : await callIn(parentPath, { agentId, toolUseId, prompt });
  return {
    client: "claude-code",
    agentId,
    sessionId,
    parentPath,
    cwd: textOf(first?.cwd),
    type: agentType ?? call?.subagentType,
    prompt: prompt ?? call?.prompt,
    toolUseId: toolUseId ?? call?.toolUseId,
  };
}

async function codexSubagent(path: string): Promise<SubagentIdentity | undefined> {
  const thread = threadOf(path, await firstRecord(path, () => true));
  if (!thread?.parentId) return undefined;
  const { id: agentId, parentId, sessionId, cwd } = thread;
  const parentPath = (await threadsNear(path, "earlier", parentId)).find(({ id }) => id === parentId)?.path ?? "";
  const call = parentPath ? await callIn(parentPath, { agentId }) : undefined;
  return {
    client: "codex",
    agentId,
    sessionId,
    parentPath,
    cwd,
    type: call?.subagentType,
    prompt: call?.prompt,
    toolUseId: call?.toolUseId,
  };
}

async function callIn(parentPath: string, agent: Parameters<typeof callOf>[0]): Promise<AgentCall | undefined> {
  return callOf(agent, (await readAgentCalls(parentPath).catch(ignoreMissing)) ?? []);
}

async function promptIn(path: string): Promise<string | undefined> {
  for await (const event of streamTranscript(path)) if (event.kind === "prompt") return event.text;
  return undefined;
}
