import type { AnyToolEvent, HookInputMap, ToolEventName } from "@kit/types/codex";
import { z } from "zod";
import { anyObject, open } from "../building.ts";
import { eventSchemas, withKnownTools } from "../events.ts";
import type { SchemasOf } from "../exact.ts";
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

// Few fields are common to all of Codex's events, so each event lists its own in full.
const noCommonFields = {};

const toolEvents: SchemasOf<{ [Event in ToolEventName]: AnyToolEvent<Event> }> = eventSchemas(noCommonFields, {
  PreToolUse: { ...identifiedCall, review_only: flag },
  PermissionRequest: call,
  PostToolUse: { ...identifiedCall, tool_response: z.unknown() },
});

const otherEvents: SchemasOf<Omit<HookInputMap, ToolEventName>> = eventSchemas(noCommonFields, {
  UserPromptSubmit: { ...acting, ...maybeSubagent, prompt: text },
  Stop: stopping,
  Interrupt: acting,
  SessionStart: {
    ...base,
    model: text,
    permission_mode: text,
    source: z.enum(["startup", "resume", "clear", "compact", "fork"]),
  },
  SessionEnd: { ...base, reason: z.enum(["other"]) },
  PreCompact: compaction,
  PostCompact: compaction,
  SubagentStart: { ...acting, ...subagent },
  SubagentStop: { ...stopping, ...subagent, agent_transcript_path: text.nullable() },
  PreModelRequest: modelRequest,
  PostModelRequest: {
    ...modelRequest,
    status: text,
    error: z.unknown(),
    token_usage: tokenUsage.nullable(),
    response_id: text.nullable(),
  },
});

/** The schema of each event. They keep unknown fields. */
export const hookInputSchemas: SchemasOf<HookInputMap> = {
  ...withKnownTools<Pick<HookInputMap, ToolEventName>>(toolEvents, toolSchemas),
  ...otherEvents,
};
