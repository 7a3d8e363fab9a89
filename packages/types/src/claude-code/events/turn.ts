import type { BaseHookInput } from "../base.ts";
import type { Blockable, Context, Reply, Specific } from "../reply.ts";

/** A prompt is about to reach the model. Not every prompt was typed: a subagent's `<task-notification>` is one too. */
export type UserPromptSubmitHookInput = BaseHookInput & {
  hook_event_name: "UserPromptSubmit";
  prompt: string;
  /** Who wrote it. Often left out, so its absence does not mean `user`. */
  source?: "user" | "sdk" | "system" | "loop_wakeup" | "schedule_wakeup" | "poll_event";
  session_title?: string;
  /** What was pasted or uploaded, not files mentioned by path. Only images have a `file_path`, and not always. */
  attachments?: { type: "image" | "document"; media_type?: string; file_path?: string }[];
};

type PromptFields = Context & {
  /** The message about a blocked prompt quotes that prompt unless this is set. Set it when blocking a secret. */
  suppressOriginalPrompt?: boolean;
};

/** A blocked prompt never reaches the model. A headless run still exits with 0. */
export type UserPromptSubmitHookOutput = Reply<
  {
    /** `approve` is the same as saying nothing. */
    decision?: "approve" | "block";
    /** Tells the user why the prompt was blocked. */
    reason?: string;
  } & Specific<"UserPromptSubmit", PromptFields & { sessionTitle?: string }>
>;

/** A slash command or MCP prompt is about to be expanded. */
export type UserPromptExpansionHookInput = BaseHookInput & {
  hook_event_name: "UserPromptExpansion";
  expansion_type: "slash_command" | "mcp_prompt";
  /** Without the slash. */
  command_name: string;
  command_args: string;
  command_source?: string;
  /** The line as typed, not its expansion. */
  prompt: string;
};

/** Blocking keeps the command from being expanded. */
export type UserPromptExpansionHookOutput = Reply<Blockable & Specific<"UserPromptExpansion", PromptFields>>;

/** A piece of the model's message is about to be shown. One message can fire it many times. */
export type MessageDisplayHookInput = BaseHookInput & {
  hook_event_name: "MessageDisplay";
  turn_id: string;
  /** Shared by the pieces of one message. It is not the API's message id. */
  message_id: string;
  /** The piece's position, from 0. */
  index: number;
  /** Marks the last piece, whose `delta` can be empty. */
  final: boolean;
  /** The new text only, in whole lines until the last piece. */
  delta: string;
};

/** `displayContent` is shown instead of `delta`. */
export type MessageDisplayHookOutput = Reply<Specific<"MessageDisplay", { displayContent?: string }>>;

/** Work that goes on after the agent stops. Its texts are cut at 1,000 characters. */
export type BackgroundTask = {
  id: string;
  /** Such as `shell`, `subagent`, `monitor` or `workflow`. It decides which optional fields are set. */
  type: string;
  status: string;
  description: string;
  command?: string;
  agent_type?: string;
  server?: string;
  tool?: string;
  name?: string;
};

/** A prompt that will wake the session, at the time of the cron expression in `schedule`. */
export type SessionCron = { id: string; schedule: string; recurring: boolean; prompt: string };

/** What Stop and SubagentStop share. */
export type StopFields = {
  /** True once a hook has already sent the agent back to work. Check it, or a blocking hook may never let go. */
  stop_hook_active: boolean;
  last_assistant_message?: string;
  /** If there are any, the agent is waiting rather than finished. */
  background_tasks?: BackgroundTask[];
  session_crons?: SessionCron[];
};

/** The main agent has finished its answer. Its subagents may still be working. */
export type StopHookInput = BaseHookInput & StopFields & { hook_event_name: "Stop" };

/** Blocking sends the agent back to work with `reason` as its instruction. So does `additionalContext`, by itself. */
export type StopHookOutput = Reply<Blockable & Specific<"Stop", Context>>;

/** An API error ended the turn. Stop does not fire in that case. */
export type StopFailureHookInput = BaseHookInput & {
  hook_event_name: "StopFailure";
  error:
    | "account_on_hold"
    | "authentication_failed"
    | "billing_error"
    | "cloud_credential_error"
    | "invalid_request"
    | "max_output_tokens"
    | "model_not_found"
    | "oauth_org_not_allowed"
    | "overloaded"
    | "rate_limit"
    | "server_error"
    | "unknown"
    | "verification_required";
  error_details?: string;
  /** The error as the user saw it. */
  last_assistant_message?: string;
};

/** The turn is over, and no reply can resume it. */
export type StopFailureHookOutput = Reply;

/** The turn was cut short. */
export type InterruptHookInput = BaseHookInput & {
  hook_event_name: "Interrupt";
  /** `system` covers hooks and permission checks, `session` is another agent, and `user` is also the fallback. */
  source: "user" | "session" | "system";
  reason: "stop" | "permission_denied" | "rewind" | "other";
  via?: "terminal" | "client";
};

/** An interruption cannot be refused. */
export type InterruptHookOutput = Reply;
