import { isRecord, type JsonObject } from "@kit/shared";
import { decodePayload, isStopFeedback } from "../../common/wire/reply-parts.ts";
import type { Payload } from "../../contract.ts";
import { copilotHome } from "../paths.ts";
import { profile } from "../profile.ts";
import { toKitCall, toKitResponse } from "./tools.ts";

/** Most events come with Claude Code's keys. PermissionRequest, SubagentStart and Notification come with these. */
const KEYS = Object.entries({
  sessionId: "session_id",
  transcriptPath: "transcript_path",
  toolName: "tool_name",
  toolInput: "tool_input",
  permissionSuggestions: "permission_suggestions",
});

export function decode(payload: unknown): Payload {
  if (!isRecord(payload)) return decodePayload(payload, profile.events);
  const { hookName, tool_result: result, ...event } = payload;
  for (const [own, kits] of KEYS) {
    if (own in event) event[kits] = event[own];
    delete event[own];
  }
  event.hook_event_name = eventName(event, hookName);
  // A subagent has a session of its own here. In kit's vocabulary it belongs to its parent's.
  if (typeof event.parent_agent_id === "string") event.session_id = event.parent_agent_id;
  event.transcript_path ??= `${copilotHome()}/session-state/${String(event.session_id)}/events.jsonl`;
  if (event.source === "new") event.source = "startup";

  if (typeof event.tool_name === "string") {
    const call = toKitCall(event.tool_name, event.tool_input, typeof event.cwd === "string" ? event.cwd : "");
    Object.assign(event, call);
    const text = isRecord(result) ? result.text_result_for_llm : undefined;
    if (result) event.tool_response = toKitResponse(call, typeof text === "string" ? text : "");
  }
  return decodePayload(event, profile.events);
}

/** Copilot also fires Stop and UserPromptSubmit for what is neither the main agent's stop nor the user's prompt. */
function eventName(event: JsonObject, hookName: unknown): unknown {
  const unnamed =
    hookName === "permissionRequest" ? "PermissionRequest" : event.agentName ? "SubagentStart" : undefined;
  const name = event.hook_event_name ?? unnamed;
  const inSubagent = event.agent_id !== undefined;
  if (name === "Stop" && inSubagent) return "StopInSubagent";
  if (name === "UserPromptSubmit" && (inSubagent || isStopFeedback(event.prompt))) return "PromptNotFromUser";
  return name;
}
