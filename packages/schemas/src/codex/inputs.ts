import type { AnyToolEvent, HookEventName, HookInputMap, ToolEventName } from "@kit/types/codex";
import { z } from "zod";
import { anyObject, checkKnownTool, open } from "../building.ts";
import { exact } from "../exact.ts";
import { toolSchemas } from "./tools.ts";

const text = z.string();
const flag = z.boolean().optional();

const base = { session_id: text, transcript_path: text.nullable(), cwd: text };
const inTurn = { ...base, turn_id: text, model: text };
const acting = { ...inTurn, permission_mode: text };
const subagent = { agent_id: text, agent_type: text };
const maybeSubagent = { agent_id: text.optional(), agent_type: text.optional() };
const stopping = { ...acting, stop_hook_active: z.boolean(), last_assistant_message: text.nullable() };
const compaction = { ...inTurn, ...maybeSubagent, trigger: z.enum(["manual", "auto"]) };
const modelRequest = { ...inTurn, kind: text, request_id: text, attempt_number: z.number(), thread_id: text };
const call = { ...acting, ...maybeSubagent, tool_name: text, tool_input: anyObject };
const identifiedCall = {
  ...call,
  tool_use_id: text,
  parent_tool_use_id: text.optional(),
  workspace_cwd: text.optional(),
  tool_target_is_remote: flag,
};
const tokenUsage = open({
  input_tokens: z.number(),
  cached_input_tokens: z.number(),
  cache_write_input_tokens: z.number(),
  output_tokens: z.number(),
  reasoning_output_tokens: z.number(),
  total_tokens: z.number(),
});

function event<Name extends HookEventName, Shape extends z.ZodRawShape>(name: Name, fields: Shape) {
  return open({ hook_event_name: z.literal(name), ...fields });
}

const anyTool: { [Event in ToolEventName]: z.ZodType<AnyToolEvent<Event>> } = {
  PreToolUse: exact(event("PreToolUse", { ...identifiedCall, review_only: flag })),
  PermissionRequest: exact(event("PermissionRequest", call)),
  PostToolUse: exact(event("PostToolUse", { ...identifiedCall, tool_response: z.unknown() })),
};

// The type lists known tools only, so that it narrows. The schema lets the others through, as the client does.
function toolEvent<Event extends ToolEventName>(name: Event): z.ZodType<HookInputMap[Event]> {
  const schema: z.ZodType<AnyToolEvent> = anyTool[name];
  return schema.superRefine(checkKnownTool(toolSchemas)) as z.ZodType as z.ZodType<HookInputMap[Event]>;
}

/** The schema of each event. They keep unknown fields. */
export const hookInputSchemas: { readonly [Event in HookEventName]: z.ZodType<HookInputMap[Event]> } = {
  PreToolUse: toolEvent("PreToolUse"),
  PermissionRequest: toolEvent("PermissionRequest"),
  PostToolUse: toolEvent("PostToolUse"),
  UserPromptSubmit: exact(event("UserPromptSubmit", { ...acting, ...maybeSubagent, prompt: text })),
  Stop: exact(event("Stop", stopping)),
  Interrupt: exact(event("Interrupt", acting)),
  SessionStart: exact(
    event("SessionStart", {
      ...base,
      model: text,
      permission_mode: text,
      source: z.enum(["startup", "resume", "clear", "compact", "fork"]),
    }),
  ),
  SessionEnd: exact(event("SessionEnd", { ...base, reason: z.enum(["other"]) })),
  PreCompact: exact(event("PreCompact", compaction)),
  PostCompact: exact(event("PostCompact", compaction)),
  SubagentStart: exact(event("SubagentStart", { ...acting, ...subagent })),
  SubagentStop: exact(event("SubagentStop", { ...stopping, ...subagent, agent_transcript_path: text.nullable() })),
  PreModelRequest: exact(event("PreModelRequest", modelRequest)),
  PostModelRequest: exact(
    event("PostModelRequest", {
      ...modelRequest,
      status: text,
      error: z.unknown(),
      token_usage: tokenUsage.nullable(),
      response_id: text.nullable(),
    }),
  ),
};
