import type { TranscriptEvent } from "@kit/clients/sessions";
import type { MessageLine } from "@kit/schemas/transcripts";

/** An event in the shape of Claude Code's messages, so that code written for those reads any client's transcript. */
export function messagesOf(event: TranscriptEvent): MessageLine[] {
  const { timestamp, cwd, agentId } = event;
  const origin = { timestamp, cwd, agentId, isSidechain: agentId !== undefined };
  if (event.kind === "agent-end") return [];
  if (event.kind !== "tool") {
    const content = [{ type: "text", text: event.text }];
    if (event.kind === "message")
      return [{ type: "assistant", ...origin, message: { role: "assistant", id: event.messageId, content } }];
    return [{ type: "user", ...origin, isMeta: event.kind === "notice", message: { role: "user", content } }];
  }
  const { tool_use_id, tool_name, tool_input, result } = event;
  const use = { type: "tool_use", id: tool_use_id, name: tool_name, input: tool_input };
  const call: MessageLine = { type: "assistant", ...origin, message: { role: "assistant", content: [use] } };
  if (!result) return [call];
  const answer = { type: "tool_result", tool_use_id, content: result.text, is_error: result.status !== "ok" };
  return [call, { type: "user", ...origin, timestamp: result.timestamp, message: { role: "user", content: [answer] } }];
}
