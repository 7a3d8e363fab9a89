import { textOf } from "./json.ts";
import { textIn } from "./read/content.ts";
import type { AgentStatus, ToolEvent, TranscriptEvent } from "./read/events.ts";
import { streamTranscript } from "./read/stream.ts";

/** A call that starts a subagent. */
export interface AgentCall {
  toolUseId: string;
  /** Unset until the transcript ties a subagent to the call. */
  agentId: string | undefined;
  subagentType: string;
  description: string;
  prompt: string;
  model?: string | undefined;
  timestamp: string | undefined;
  status: AgentStatus;
  /** The subagent's report, or the error. */
  result?: string | undefined;
}

/** The tools that start a subagent, and the type that it has if the call names none. */
const DEFAULT_TYPES = new Map([
  ["Agent", "general-purpose"],
  ["Task", "general-purpose"],
  ["collaborationspawn_agent", "default"],
  ["spawn_agent", "default"],
]);

export function startsAgent(event: ToolEvent): boolean {
  return DEFAULT_TYPES.has(event.tool_name);
}

export function agentCallsOf(events: readonly TranscriptEvent[]): AgentCall[] {
  const ends = new Map(
    events.flatMap((event) => (event.kind === "agent-end" ? [[event.endedAgentId, event] as const] : [])),
  );
  const calls = events.filter((event) => event.kind === "tool").filter(startsAgent);
  return calls
    .toSorted((a, b) => a.line - b.line)
    .map(({ tool_use_id, tool_name, tool_input: input, timestamp, result }) => {
      const end = ends.get(result?.agentId ?? "");
      return {
        toolUseId: tool_use_id,
        agentId: result?.agentId,
        subagentType: textOf(input.subagent_type ?? input.agent_type) ?? DEFAULT_TYPES.get(tool_name) ?? "",
        description: textIn(input.description ?? input.task_name),
        prompt: textIn(input.prompt ?? input.message),
        model: textOf(input.model),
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

/** The subagent calls in a file, holding nothing else of it. */
export async function readAgentCalls(path: string): Promise<AgentCall[]> {
  const events: TranscriptEvent[] = [];
  for await (const event of streamTranscript(path)) {
    if (event.kind === "agent-end" || (event.kind === "tool" && startsAgent(event))) events.push(event);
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
