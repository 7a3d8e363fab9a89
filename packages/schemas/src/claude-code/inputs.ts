import type { AnyToolEvent, HookInputMap, ToolEventName } from "@kit/types";
import { z } from "zod";
import { anyObject, open } from "../building.ts";
import { eventSchemas, withKnownTools } from "../events.ts";
import type { SchemasOf } from "../exact.ts";
import { permissionUpdate } from "./permissions.ts";
import { toolSchemas } from "./tools/catalog.ts";

const commonFields = {
  session_id: z.string(),
  transcript_path: z.string(),
  cwd: z.string(),
  prompt_id: z.string().optional(),
  permission_mode: z.string().optional(),
  agent_id: z.string().optional(),
  agent_type: z.string().optional(),
  effort: open({ level: z.string() }).optional(),
  model: z.string().optional(),
  context_window: open({ context_window_size: z.number() }).optional(),
};

const call = {
  tool_name: z.string(),
  tool_input: anyObject,
  mcp_server: open({ name: z.string(), source: z.string(), built_in: z.literal(true).optional() }).optional(),
};
const identifiedCall = { ...call, tool_use_id: z.string() };
const finishedCall = { ...identifiedCall, duration_ms: z.number().optional() };

const batchedToolCall = open({
  tool_name: z.string(),
  tool_input: z.unknown(),
  tool_use_id: z.string(),
  tool_response: z.unknown().optional(),
});

const backgroundTask = open({
  id: z.string(),
  type: z.string(),
  status: z.string(),
  description: z.string(),
  command: z.string().optional(),
  agent_type: z.string().optional(),
  server: z.string().optional(),
  tool: z.string().optional(),
  name: z.string().optional(),
});

const sessionCron = open({ id: z.string(), schedule: z.string(), recurring: z.boolean(), prompt: z.string() });

const stopFields = {
  stop_hook_active: z.boolean(),
  last_assistant_message: z.string().optional(),
  background_tasks: z.array(backgroundTask).optional(),
  session_crons: z.array(sessionCron).optional(),
};

const modelSwitchFields = {
  from_model: z.string(),
  to_model: z.string(),
  requested_model: z.string().nullable(),
  context_tokens: z.number(),
  prompt_cache_warm: z.boolean(),
  cache_ttl: z.enum(["5m", "1h"]),
  estimated_cache_write_usd: z.number(),
  pricing: z.enum(["configured", "catalog", "default"]),
};

const taskFields = {
  task_id: z.string(),
  task_subject: z.string(),
  task_description: z.string().optional(),
  teammate_name: z.string().optional(),
  team_name: z.string().optional(),
};

const elicitationFields = {
  mcp_server_name: z.string(),
  mode: z.enum(["form", "url"]).optional(),
  elicitation_id: z.string().optional(),
};

const elicitationAction = z.enum(["accept", "decline", "cancel"]);

const toolEvents: SchemasOf<{ [Event in ToolEventName]: AnyToolEvent<Event> }> = eventSchemas(commonFields, {
  PreToolUse: identifiedCall,
  PostToolUse: { ...finishedCall, tool_response: z.unknown() },
  PostToolUseFailure: { ...finishedCall, error: z.string(), is_interrupt: z.boolean().optional() },
  PermissionRequest: { ...call, permission_suggestions: z.array(permissionUpdate(open)).optional() },
  PermissionDenied: { ...identifiedCall, reason: z.string() },
});

const otherEvents: SchemasOf<Omit<HookInputMap, ToolEventName>> = eventSchemas(commonFields, {
  PostToolBatch: { tool_calls: z.array(batchedToolCall) },
  PreSkillShellCommand: {
    tool_name: z.string(),
    tool_input: open({ command: z.string() }),
    tool_use_id: z.string(),
    command_name: z.string(),
    command_source: z.string().optional(),
    invoked_by: z.enum(["user", "claude", "other"]),
  },
  UserPromptSubmit: {
    prompt: z.string(),
    source: z.enum(["user", "sdk", "system", "loop_wakeup", "schedule_wakeup", "poll_event"]).optional(),
    session_title: z.string().optional(),
    attachments: z
      .array(
        open({
          type: z.enum(["image", "document"]),
          media_type: z.string().optional(),
          file_path: z.string().optional(),
        }),
      )
      .optional(),
  },
  UserPromptExpansion: {
    expansion_type: z.enum(["slash_command", "mcp_prompt"]),
    command_name: z.string(),
    command_args: z.string(),
    command_source: z.string().optional(),
    prompt: z.string(),
  },
  MessageDisplay: {
    turn_id: z.string(),
    message_id: z.string(),
    index: z.number(),
    final: z.boolean(),
    delta: z.string(),
  },
  Stop: stopFields,
  StopFailure: {
    error: z.enum([
      "account_on_hold",
      "authentication_failed",
      "billing_error",
      "cloud_credential_error",
      "invalid_request",
      "max_output_tokens",
      "model_not_found",
      "oauth_org_not_allowed",
      "overloaded",
      "rate_limit",
      "server_error",
      "unknown",
      "verification_required",
    ]),
    error_details: z.string().optional(),
    last_assistant_message: z.string().optional(),
  },
  Interrupt: {
    source: z.enum(["user", "session", "system"]),
    reason: z.enum(["stop", "permission_denied", "rewind", "other"]),
    via: z.enum(["terminal", "client"]).optional(),
  },
  SessionStart: {
    source: z.enum(["startup", "resume", "clear", "compact", "fork"]),
    session_title: z.string().optional(),
    seconds_since_last_response: z.number().optional(),
    context_tokens: z.number().optional(),
    prompt_cache_likely_expired: z.boolean().optional(),
    estimated_cache_write_usd: z.number().optional(),
  },
  SessionEnd: { reason: z.enum(["clear", "resume", "logout", "prompt_input_exit", "other"]) },
  Setup: { trigger: z.enum(["init", "maintenance"]) },
  PreCompact: { trigger: z.enum(["manual", "auto"]), custom_instructions: z.string().nullable() },
  PostCompact: { trigger: z.enum(["manual", "auto"]), compact_summary: z.string() },
  PreModelSwitch: { ...modelSwitchFields, source: z.enum(["command", "picker", "sdk"]) },
  PostModelSwitch: { ...modelSwitchFields, source: z.enum(["command", "picker", "sdk", "auto", "resume"]) },
  SubagentStart: { agent_id: z.string(), agent_type: z.string() },
  SubagentStop: {
    ...stopFields,
    agent_id: z.string(),
    agent_type: z.string(),
    agent_transcript_path: z.string(),
  },
  TeammateIdle: { teammate_name: z.string(), team_name: z.string() },
  TaskCreated: taskFields,
  TaskCompleted: taskFields,
  ConfigChange: {
    source: z.enum(["user_settings", "project_settings", "local_settings", "policy_settings", "skills"]),
    file_path: z.string().optional(),
  },
  InstructionsLoaded: {
    file_path: z.string(),
    memory_type: z.enum(["User", "Project", "Local", "Managed"]),
    load_reason: z.enum(["session_start", "nested_traversal", "path_glob_match", "include", "compact"]),
    globs: z.array(z.string()).optional(),
    trigger_file_path: z.string().optional(),
    parent_file_path: z.string().optional(),
  },
  CwdChanged: { old_cwd: z.string(), new_cwd: z.string() },
  FileChanged: { file_path: z.string(), event: z.enum(["change", "add", "unlink"]) },
  DirectoryAdded: { directory: z.string(), source: z.enum(["slash_command", "register_repo_root"]) },
  WorktreeCreate: { name: z.string() },
  WorktreeRemove: { worktree_path: z.string() },
  Notification: { message: z.string(), title: z.string().optional(), notification_type: z.string() },
  Elicitation: {
    ...elicitationFields,
    message: z.string(),
    url: z.string().optional(),
    requested_schema: anyObject.optional(),
  },
  ElicitationResult: { ...elicitationFields, action: elicitationAction, content: anyObject.optional() },
});

/** The schema of each event. Declared fields are checked strictly, and unknown ones are kept. */
export const hookInputSchemas: SchemasOf<HookInputMap> = {
  ...withKnownTools<Pick<HookInputMap, ToolEventName>>(toolEvents, toolSchemas),
  ...otherEvents,
};
