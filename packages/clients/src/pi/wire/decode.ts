import { isRecord } from "@kit/shared";
import { textIn } from "../../common/sessions/content.ts";
import { decodePayload } from "../../common/wire/reply-parts.ts";
import type { Payload } from "../../contract.ts";
import { profile } from "../profile.ts";
import { readFailure, toKitCall, toKitResponse } from "./tools.ts";

/** The shim's glue names the event and the session as kit does, and passes a call and its result on as they are. */
export function decode(payload: unknown): Payload {
  if (!isRecord(payload) || typeof payload.tool_name !== "string" || !isRecord(payload.tool_input))
    return decodePayload(payload, profile.events);
  const { tool_result: result, ...event } = payload;
  const call = toKitCall(payload.tool_name, payload.tool_input, typeof event.cwd === "string" ? event.cwd : "");
  if (isRecord(result) && event.hook_event_name === "PostToolUseFailure") {
    const { text, exitCode } = readFailure(textIn(result.content));
    event.error = exitCode ? `Exit code ${exitCode}\n${text}` : text;
  } else if (isRecord(result)) {
    const isMcp = call.tool_name.startsWith("mcp__");
    event.tool_response = isMcp ? result.content : toKitResponse(call, textIn(result.content), result.created === true);
  }
  return decodePayload({ ...event, ...call }, profile.events);
}
