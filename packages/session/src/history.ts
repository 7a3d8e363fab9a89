import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { userDirIn } from "@kit/shared";
import type { TextEvent, ToolEvent } from "@kit/transcripts";
import type { ClaudeAgentSDKClient } from "./client.ts";
import { todosAfter } from "./todos.ts";
import type { ChatMessage, Todo, ToolCall } from "./types.ts";

export interface History {
  messages: ChatMessage[];
  todos: readonly Todo[];
}

/**
 * The main agent's part of a saved conversation. The SDK's `getSessionMessages` would stop at the last compaction, and
 * look in this process's home folder rather than the client's.
 */
export async function readHistory(client: ClaudeAgentSDKClient, id: string): Promise<History> {
  const path = transcriptOf(client, id);
  if (!path) return { messages: [], todos: [] };
  const { streamTranscript } = await import("@kit/transcripts");
  const byLine = new Map<number, ChatMessage>();
  let todos: readonly Todo[] = [];

  for await (const event of streamTranscript(path)) {
    if (event.kind === "problem" || event.kind === "notice" || event.kind === "agent-end" || event.agentId) continue;
    const message = byLine.get(event.line) ?? messageAt(event);
    byLine.set(event.line, message);
    if (event.kind !== "tool") continue;
    const call = callOf(event);
    message.toolCalls.push(call);
    if (event.result?.status === "ok") todos = todosAfter(todos, call, event.result.response) ?? todos;
  }
  // The stream gives a call only once its result has been read.
  return { messages: [...byLine].toSorted(([a], [b]) => a - b).map(([, message]) => message), todos };
}

function transcriptOf({ options }: ClaudeAgentSDKClient, id: string): string | undefined {
  const projects = resolve(options.cwd, userDirIn(options.env), "projects");
  if (!/^[\w-]+$/.test(id) || !existsSync(projects)) return undefined;
  return readdirSync(projects)
    .map((folder) => join(projects, folder, `${id}.jsonl`))
    .find((path) => existsSync(path));
}

function messageAt(event: TextEvent | ToolEvent): ChatMessage {
  return {
    id: event.uuid ?? String(event.line),
    role: event.kind === "prompt" ? "user" : "assistant",
    content: event.kind === "tool" ? "" : event.text,
    toolCalls: [],
    attachments: [],
    timestamp: Date.parse(event.timestamp ?? "") || 0,
  };
}

function callOf({ tool_use_id: id, tool_name: name, tool_input: input, result }: ToolEvent): ToolCall {
  return { id, name, input, ...(result && { result: { content: result.text, isError: result.status !== "ok" } }) };
}
