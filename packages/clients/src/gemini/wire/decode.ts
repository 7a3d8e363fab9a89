import { fieldsOf, isRecord, type JsonObject } from "@kit/shared";
import { decodePayload, isStopFeedback } from "../../common/wire/reply-parts.ts";
import type { Payload } from "../../contract.ts";
import { profile } from "../profile.ts";
import { toKitEvent } from "./events.ts";
import { lastPrompt, withoutContext } from "./prompts.ts";
import { readOutput, textOfParts, toKitResponse } from "./results.ts";
import { toKitCall } from "./tools.ts";

export function decode(payload: unknown): Payload {
  const own = fieldsOf(payload).hook_event_name;
  if (!isRecord(payload) || typeof own !== "string") return decodePayload(payload, profile.events);
  return decodePayload({ ...payload, hook_event_name: toKitEvent(own), ...restored(own, payload) }, profile.events);
}

/** The fields that must change for an event to mean what it does on Claude Code. */
function restored(own: string, payload: JsonObject): JsonObject | undefined {
  switch (own) {
    case "BeforeTool":
    case "AfterTool":
      return toolFields(payload);
    case "BeforeAgent":
      if (isStopFeedback(payload.prompt)) return { hook_event_name: "PromptNotFromUser" };
      return { prompt: withoutContext(String(payload.prompt)) };
    case "AfterAgent":
      return {
        last_assistant_message: payload.prompt_response,
        // Gemini forgets a blocked stop as soon as the model calls a tool.
        stop_hook_active: payload.stop_hook_active || isStopFeedback(lastPrompt(payload.transcript_path)?.text),
      };
    case "PreCompress":
      // It fires before every request to the model, and does not say whether anything will be compressed.
      return payload.trigger === "manual" ? undefined : { hook_event_name: "CompactionConsidered" };
    case "Notification":
      return payload.notification_type === "ToolPermission" ? { notification_type: "permission_prompt" } : undefined;
    case "SessionEnd":
      return payload.reason === "exit" ? { reason: "other" } : undefined;
    default:
      return undefined;
  }
}

function toolFields({
  tool_name: name,
  tool_input: input,
  tool_response: response,
  cwd,
  mcp_context,
}: JsonObject): JsonObject {
  if (typeof name !== "string" || !isRecord(input)) return {};
  const call = toKitCall(name, input, String(cwd), fieldsOf(mcp_context));
  if (!isRecord(response)) return { ...call };
  const { text, exitCode } = readOutput(name, textOfParts(response.llmContent));
  const error = response.error
    ? (fieldsOf(response.error).message ?? text)
    : exitCode && `Exit code ${exitCode}\n${text}`;
  if (!error) return { ...call, tool_response: toKitResponse(call, text, response.returnDisplay) };
  return { ...call, hook_event_name: "PostToolUseFailure", error, tool_response: undefined };
}
