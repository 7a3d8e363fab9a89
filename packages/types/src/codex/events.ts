import type { BaseHookInput, InTurn, MaybeInSubagent, WithPermissions } from "./base.ts";

/** A session began, or goes on after a break. It has no `turn_id`. */
export type SessionStartHookInput = BaseHookInput &
  WithPermissions & {
    hook_event_name: "SessionStart";
    model: string;
    source: "startup" | "resume" | "clear" | "compact" | "fork";
  };

/** The session is over. Its hooks get three seconds at most. */
export type SessionEndHookInput = BaseHookInput & { hook_event_name: "SessionEnd"; reason: "other" };

/** A prompt is about to go to the model. */
export type UserPromptSubmitHookInput = InTurn &
  WithPermissions &
  MaybeInSubagent & { hook_event_name: "UserPromptSubmit"; prompt: string };

type Stopping = InTurn &
  WithPermissions & {
    /** A hook has already blocked this stop. Codex sets **no limit** on how often that can happen. */
    stop_hook_active: boolean;
    last_assistant_message: string | null;
  };

/** The model has finished its turn. */
export type StopHookInput = Stopping & { hook_event_name: "Stop" };

/** The user cut the turn short, so Stop will not fire. Its hooks get three seconds at most. */
export type InterruptHookInput = InTurn & WithPermissions & { hook_event_name: "Interrupt" };

type Subagent = { agent_id: string; agent_type: string };

/** A subagent has started. */
export type SubagentStartHookInput = InTurn & WithPermissions & Subagent & { hook_event_name: "SubagentStart" };

/** A subagent has finished. Here `transcript_path` is the parent's. */
export type SubagentStopHookInput = Stopping &
  Subagent & { hook_event_name: "SubagentStop"; agent_transcript_path: string | null };

type Compaction = InTurn & MaybeInSubagent & { trigger: "manual" | "auto" };

/** The conversation is about to be compacted. */
export type PreCompactHookInput = Compaction & { hook_event_name: "PreCompact" };

/** The conversation was compacted. The summary is not included. */
export type PostCompactHookInput = Compaction & { hook_event_name: "PostCompact" };

type ModelRequest = InTurn & {
  /** What the request is for, such as `sampling`. */
  kind: string;
  request_id: string;
  /** Counts from 1. */
  attempt_number: number;
  thread_id: string;
};

/** A request is about to go to the model. Codex publishes no schema for this event, so it may change. */
export type PreModelRequestHookInput = ModelRequest & { hook_event_name: "PreModelRequest" };

/** The tokens of one request. Cached ones are part of `input_tokens`, and reasoning ones of `output_tokens`. */
export type TokenUsage = {
  input_tokens: number;
  cached_input_tokens: number;
  cache_write_input_tokens: number;
  output_tokens: number;
  reasoning_output_tokens: number;
  total_tokens: number;
};

/** A request to the model is over. Codex publishes no schema for this event, so it may change. */
export type PostModelRequestHookInput = ModelRequest & {
  hook_event_name: "PostModelRequest";
  /** `completed` when all went well. */
  status: string;
  /** `null` when all went well. */
  error: unknown;
  token_usage: TokenUsage | null;
  response_id: string | null;
};
