import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { firstRecord, skipUnreadable, writerOf } from "@kit/clients/sessions";
import { readAgentCalls } from "../agent-calls.ts";
import { identifySubagent } from "../subagent-file.ts";
import { type AgentStartContext, readRecords, stoppedStore, storeIn, storesFor, updateStore } from "./store.ts";

/** The call that starts a subagent is at the end of its parent's transcript, which may be a gigabyte long. */
const RECENT_BYTES = 4 * 2 ** 20;

/** The fields of a SubagentStart event that tracking needs. */
export interface AgentStart {
  agent_id: string;
  agent_type: string;
  session_id: string;
  cwd: string;
  transcript_path: string | null;
}

/**
 * Records a subagent's start, by default in `<cwd>/.claude/state/active-subagents.json`. The event does not say which
 * call it is for: if several fit, the prompt is left empty here and `loadAgentStartContext` finds it.
 */
export async function saveAgentStartContext(event: AgentStart, outputPath?: string): Promise<AgentStartContext> {
  const { agent_id: agentId, agent_type: agentType, session_id: sessionId, transcript_path: transcript } = event;
  const agentTranscriptPath = transcript ? await ownTranscript(transcript, agentId) : undefined;
  const timestamp = new Date().toISOString();
  const record = await withOwnPrompt(
    {
      agentId,
      agentType,
      sessionId,
      timestamp,
      prompt: "",
      toolUseId: "",
      agentTranscriptPath,
    },
    RECENT_BYTES,
  );
  const calls =
    transcript && !record.prompt ? await readAgentCalls(transcript, RECENT_BYTES).catch(skipUnreadable) : undefined;
  const waiting = (calls ?? []).filter(
    (call) => call.status === "active" && !call.agentId && call.subagentType === agentType,
  );

  return updateStore(outputPath ? resolve(outputPath) : storeIn(event.cwd), (active, stopped) => {
    const others = [...active.values(), ...stopped.values()].filter((other) => other.agentId !== agentId);
    const [call, rival] = waiting.filter(({ toolUseId }) => !others.some((other) => other.toolUseId === toolUseId));
    const saved = call && !rival ? { ...record, prompt: call.prompt, toolUseId: call.toolUseId } : record;
    active.set(agentId, saved);
    return saved;
  });
}

/** A subagent's record, with its own prompt, until a day after it began. It is still there once the subagent stops. */
export async function loadAgentStartContext(
  agentId: string,
  cwd: string,
  contextPath?: string,
): Promise<AgentStartContext | undefined> {
  for (const store of storesFor(cwd, contextPath).flatMap((active) => [active, stoppedStore(active)])) {
    const record = (await readRecords(store).catch(() => undefined))?.get(agentId);
    if (!record) continue;
    const recent = await withOwnPrompt(record, RECENT_BYTES);
    // The parent may have written much since.
    return recent.prompt || !existsSync(record.agentTranscriptPath ?? "") ? recent : withOwnPrompt(record, Infinity);
  }
  return undefined;
}

/** Takes a subagent off the active list, and leaves its record for other hooks. An unknown id is no error. */
export async function markAgentStopped(agentId: string, cwd: string, contextPath?: string): Promise<void> {
  const record = await loadAgentStartContext(agentId, cwd, contextPath);
  for (const store of storesFor(cwd, contextPath)) {
    await updateStore(store, (active, stopped) => {
      if (active.delete(agentId) && record) stopped.set(agentId, record);
    });
  }
}

/** Forgets a subagent at once. */
export async function removeAgentStartContext(agentId: string, cwd: string, contextPath?: string): Promise<void> {
  for (const store of storesFor(cwd, contextPath)) {
    await updateStore(store, (...lists) => {
      for (const records of lists) records.delete(agentId);
    });
  }
}

/** The record, corrected by the subagent's own files, which Claude Code writes only after the start hooks end. */
async function withOwnPrompt(record: AgentStartContext, lastBytes: number): Promise<AgentStartContext> {
  const path = record.agentTranscriptPath;
  const agent = path ? await identifySubagent(path, lastBytes).catch(skipUnreadable) : undefined;
  if (!agent?.prompt) return record;
  const toolUseId = agent.toolUseId ?? (agent.prompt === record.prompt ? record.toolUseId : "");
  return { ...record, prompt: agent.prompt, toolUseId };
}

/** The event names the subagent's own transcript, which ends in its id, or else its parent's. */
async function ownTranscript(transcript: string, agentId: string): Promise<string | undefined> {
  if (transcript.endsWith(`-${agentId}.jsonl`)) return transcript;
  const first = await firstRecord(transcript).catch(skipUnreadable);
  return writerOf(first ?? {}).subagentPath?.(transcript, agentId);
}
