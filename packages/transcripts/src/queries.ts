import { ignoreMissing, type TextEvent, type ToolResult } from "@kit/clients/sessions";
import { textOf } from "@kit/shared";
import type { ToolInput, ToolName } from "@kit/types";
import type { ToolInput as CodexToolInput, ToolName as CodexToolName } from "@kit/types/codex";
import type { AgentCall } from "./agent-calls.ts";
import type { AgentTranscript } from "./agents.ts";
import { netChanges } from "./edits/net-changes.ts";
import { streamTranscript } from "./read/stream.ts";

type InputOf<Name> = Name extends ToolName
  ? ToolInput<Name>
  : Name extends CodexToolName
    ? CodexToolInput<Name>
    : Record<string, unknown>;

/** A call and its result. */
export interface ToolUse<Name extends string = string> {
  id: string;
  name: Name;
  /** As the model wrote it: in a call that failed, it may not fit its type. */
  input: InputOf<Name>;
  messageUuid: string | undefined;
  timestamp: string | undefined;
  agentId?: string | undefined;
  result: ToolResult | undefined;
}

export interface SkillLoad {
  toolUseId: string;
  skillName: string;
  timestamp: string | undefined;
  agentId?: string | undefined;
}

/** One agent's calls, in the order made. */
export function getToolUses({ events }: AgentTranscript): ToolUse[] {
  return events
    .filter((event) => event.kind === "tool")
    .toSorted((a, b) => a.line - b.line)
    .map(({ tool_use_id, tool_name, tool_input, uuid, timestamp, agentId, result }) => ({
      id: tool_use_id,
      name: tool_name,
      input: tool_input,
      messageUuid: uuid,
      timestamp,
      agentId,
      result,
    }));
}

/** One agent's calls of one tool, typed for it. */
export function filterByToolName<Name extends ToolName | CodexToolName | (string & {})>(
  transcript: AgentTranscript,
  name: Name,
): ToolUse<Name>[] {
  return getToolUses(transcript).filter((use) => use.name === name) as ToolUse<Name>[];
}

/** The calls with which an agent started subagents. */
export function getAgentCalls(transcript: AgentTranscript): AgentCall[] {
  return transcript.agentCalls;
}

/** The skills that an agent loaded. Failed and denied calls are left out. */
export function getSkillLoads(transcript: AgentTranscript): SkillLoad[] {
  return getToolUses(transcript).flatMap(({ id, name, input, timestamp, agentId, result }) => {
    const skillName = textOf(input.skill ?? input.command);
    return name.toLowerCase() === "skill" && skillName && (result?.status ?? "ok") === "ok"
      ? [{ toolUseId: id, skillName, timestamp, agentId }]
      : [];
  });
}

/** The files that an agent made, and left. */
export function getNewFiles({ events }: AgentTranscript): string[] {
  return netChanges(events).newFiles;
}

/** The files that were there before an agent, and that it changed. */
export function getEditedFiles({ events }: AgentTranscript): string[] {
  return netChanges(events).editedFiles;
}

/** The files that were there before an agent, and that it removed or moved away. */
export function getDeletedFiles({ events }: AgentTranscript): string[] {
  return netChanges(events).deletedFiles;
}

/** The fields of a Stop or SubagentStop event that lead to the last message. */
export interface StopFields {
  last_assistant_message?: string | null | undefined;
  agent_transcript_path?: string | null | undefined;
  transcript_path?: string | null | undefined;
}

/**
 * What an agent said last, from a hook's event or a transcript's path. In a hook give the event: the file may be one
 * message behind. A missing file gives `undefined`.
 */
export async function getLastAssistantMessage(source: string | StopFields): Promise<string | undefined> {
  const event = typeof source === "string" ? { transcript_path: source } : source;
  if (typeof event.last_assistant_message === "string") return event.last_assistant_message;
  const path = event.agent_transcript_path ?? event.transcript_path;
  return path ? lastMessageIn(path).catch(ignoreMissing) : undefined;
}

async function lastMessageIn(path: string): Promise<string | undefined> {
  let last: TextEvent | undefined;
  let owner: { agentId: string | undefined } | undefined;
  for await (const event of streamTranscript(path)) {
    if (event.kind === "problem") continue;
    owner ??= event;
    if (event.kind !== "message" || event.agentId !== owner.agentId) continue;
    last =
      event.messageId && event.messageId === last?.messageId ? { ...last, text: `${last.text}\n${event.text}` } : event;
  }
  return last?.text;
}
