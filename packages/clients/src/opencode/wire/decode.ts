import { resolve } from "node:path";
import { fieldsOf, isRecord } from "@kit/shared";
import { decodePayload } from "../../common/wire/reply-parts.ts";
import type { Payload } from "../../contract.ts";
import { profile } from "../profile.ts";
import { toKitCall, toKitResponse } from "./tools.ts";

/** The shim's glue names the event and the session as kit does, and passes a call and its result on as they are. */
export function decode(payload: unknown): Payload {
  if (!isRecord(payload)) return decodePayload(payload, profile.events);
  const { mcp_servers: servers, tool_result: result, shell, ...event } = payload;
  // It keeps sessions in a database.
  event.transcript_path ??= "";
  const { tool_name: name, tool_input: input } = event;
  if (typeof name !== "string" || !isRecord(input)) return decodePayload(event, profile.events);

  const cwd = typeof event.cwd === "string" ? event.cwd : "";
  const call = toKitCall(name, input, cwd, Array.isArray(servers) ? servers.map(String) : []);
  // The tool is named bash whichever shell runs it.
  if (name === "bash" && (shell === "pwsh" || shell === "powershell")) call.tool_name = "PowerShell";
  Object.assign(event, call);
  if (name === "bash") {
    const { workdir, ...tool_input } = input;
    const moved = typeof workdir === "string" && { workdir, cwd: resolve(cwd, workdir) };
    Object.assign(event, { tool_input }, moved);
  }
  if (isRecord(result))
    event.tool_response = Array.isArray(result.content)
      ? result.content
      : toKitResponse(call, typeof result.output === "string" ? result.output : "", fieldsOf(result.metadata));
  return decodePayload(event, profile.events);
}
