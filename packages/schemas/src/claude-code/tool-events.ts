import type { AnyToolEvent, HookInputMap, ToolEventName } from "@kit/types";
import { z } from "zod";
import { anyObject, checkKnownTool, open } from "../building.ts";
import { exact } from "../exact.ts";
import { event } from "./event.ts";
import { permissionUpdate } from "./permissions.ts";
import { toolSchemas } from "./tools/catalog.ts";

const call = {
  tool_name: z.string(),
  tool_input: anyObject,
  mcp_server: open({ name: z.string(), source: z.string(), built_in: z.literal(true).optional() }).optional(),
};
const identifiedCall = { ...call, tool_use_id: z.string() };
const finishedCall = { ...identifiedCall, duration_ms: z.number().optional() };

const anyTool: { [Event in ToolEventName]: z.ZodType<AnyToolEvent<Event>> } = {
  PreToolUse: exact(event("PreToolUse", identifiedCall)),
  PostToolUse: exact(event("PostToolUse", { ...finishedCall, tool_response: z.unknown() })),
  PostToolUseFailure: exact(
    event("PostToolUseFailure", { ...finishedCall, error: z.string(), is_interrupt: z.boolean().optional() }),
  ),
  PermissionRequest: exact(
    event("PermissionRequest", { ...call, permission_suggestions: z.array(permissionUpdate(open)).optional() }),
  ),
  PermissionDenied: exact(event("PermissionDenied", { ...identifiedCall, reason: z.string() })),
};

// The type lists known tools only, so that it narrows. The schema lets the others through, as the client does.
function toolEvent<Event extends ToolEventName>(name: Event): z.ZodType<HookInputMap[Event]> {
  const schema: z.ZodType<AnyToolEvent> = anyTool[name];
  return schema.superRefine(checkKnownTool(toolSchemas)) as z.ZodType as z.ZodType<HookInputMap[Event]>;
}

export const toolEventSchemas: { [Event in ToolEventName]: z.ZodType<HookInputMap[Event]> } = {
  PreToolUse: toolEvent("PreToolUse"),
  PostToolUse: toolEvent("PostToolUse"),
  PostToolUseFailure: toolEvent("PostToolUseFailure"),
  PermissionRequest: toolEvent("PermissionRequest"),
  PermissionDenied: toolEvent("PermissionDenied"),
};
