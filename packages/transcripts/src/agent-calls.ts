import {
  type AgentStatus,
  SESSIONS,
  type SubagentTask,
  type ToolEvent,
  type TranscriptEvent,
} from "@kit/clients/sessions";
import { textOf } from "@kit/shared";
import { latestEvents } from "./read/latest-calls.ts";

/** A call that starts a subagent. */
export interface AgentCall extends SubagentTask {
  toolUseId: string;
  /** Unset until the transcript ties a subagent to the call. */
  agentId: string | undefined;
  model?: string | undefined;
  timestamp: string | undefined;
  status: AgentStatus;
  /** The subagent's report, or the error. */
  result?: string | undefined;
}

/** What a call tells a subagent to do, if it starts one. */
export function taskOf(call: ToolEvent): SubagentTask | undefined {
  for (const client of SESSIONS.values()) {
    const task = client.subagentTask?.(call);
    if (task) return task;
  }
  return undefined;
}

export function agentCallsOf(events: readonly TranscriptEvent[]): AgentCall[] {
  const ends = new Map(
    events.flatMap((event) => (event.kind === "agent-end" ? [[event.endedAgentId, event] as const] : [])),
  );
  const calls = events.filter((event) => event.kind === "tool").toSorted((a, b) => a.line - b.line);
  return calls.flatMap((call) => {
    const task = taskOf(call);
    if (!task) return [];
    const { tool_use_id, tool_input, timestamp, result } = call;
    const end = ends.get(result?.agentId ?? "");
    return {
      toolUseId: tool_use_id,
      agentId: result?.agentId,
      ...task,
      model: textOf(tool_input.model),
      timestamp,
      status: end?.status ?? statusOf(result),
      result: result?.background ? end?.text : result?.text,
    };
  });
}

function statusOf(result: ToolEvent["result"]): AgentStatus {
  if (!result || result.background) return "active";
  if (result.status === "ok") return "completed";
  return result.status === "denied" || result.text.startsWith("[Request interrupted") ? "cancelled" : "failed";
}

/** The subagent calls in a file, or in its last bytes. Nothing else of it is kept in memory. */
export async function readAgentCalls(path: string, lastBytes: number = Infinity): Promise<AgentCall[]> {
  const events: TranscriptEvent[] = [];
  for await (const event of latestEvents(path, lastBytes)) {
    if (event.kind === "agent-end" || (event.kind === "tool" && taskOf(event))) events.push(event);
  }
  return agentCallsOf(events);
}

/** The call that started a subagent: by an id where there is one, else by the prompt. Never by time or type. */
export function callOf(
  agent: { agentId: string; toolUseId?: string | undefined; prompt?: string | undefined },
  calls: readonly AgentCall[],
): AgentCall | undefined {
  const alike = calls.filter(({ agentId, prompt }) => agentId === undefined && prompt === agent.prompt);
  return (
    calls.find(({ toolUseId }) => toolUseId === agent.toolUseId) ??
    calls.find(({ agentId }) => agentId === agent.agentId) ??
    alike.find(({ status }) => status === "completed" || status === "active") ??
    alike[0]
  );
}
