import type { BaseHookInput } from "../base.ts";
import type { PermissionUpdate } from "../permissions.ts";
import type { ToolInput, ToolName, ToolResponse } from "../tools/catalog.ts";

/** The MCP server behind a tool. Use it rather than splitting `tool_name`, which is ambiguous and rewrites punctuation. */
export type McpServerInfo = {
  /** As spelled in the configuration. */
  name: string;
  /** Where it was configured, such as `project`, `local`, `user`, `plugin` or `sdk`. More values may appear. */
  source: string;
  /** The host app claims the server as its own. That does not make its tools harmless. */
  built_in?: true;
};

type CallId = {
  /** Pairs the events of one call with each other and with the transcript. */
  tool_use_id: string;
};

type Timed = {
  /** How long the tool itself ran, without hooks or the wait for permission. */
  duration_ms?: number;
};

type ToolEventFields = {
  PreToolUse: CallId;
  PostToolUse: CallId & Timed;
  PostToolUseFailure: CallId & Timed & { error: string; is_interrupt?: boolean };
  PermissionRequest: {
    /** The "always allow" choices that the prompt would offer. They can be sent back as `updatedPermissions`. */
    permission_suggestions?: PermissionUpdate[];
  };
  PermissionDenied: CallId & { reason: string };
};

/** The events that are about one tool call. */
export type ToolEventName = keyof ToolEventFields;

type ToolEvent<Event extends ToolEventName, Name, Input, Response> = BaseHookInput & {
  hook_event_name: Event;
  /** Comparing it with a name narrows the event to that tool. */
  tool_name: Name;
  /** The call's arguments. */
  tool_input: Input;
  /** Set for MCP tools. */
  mcp_server?: McpServerInfo;
} & ToolEventFields[Event] &
  (Event extends "PostToolUse" ? { tool_response: Response } : unknown);

type ForEachTool<Event extends ToolEventName, Name extends ToolName> = {
  [N in Name]: ToolEvent<Event, N, ToolInput<N>, ToolResponse<N>>;
}[Name];

/**
 * A tool event for any tool at all, including MCP tools that {@link Tools} does not list. Every tool event is
 * assignable to it. It does not narrow on `tool_name`.
 */
export type AnyToolEvent<Event extends ToolEventName = ToolEventName> = {
  [E in Event]: ToolEvent<E, string, Record<string, unknown>, unknown>;
}[Event];

/** A tool is about to run, and permissions have not been checked yet. A call with invalid arguments never gets here. */
export type PreToolUseHookInput<Name extends ToolName = ToolName> = ForEachTool<"PreToolUse", Name>;

/** A tool succeeded. A shell command that exits with an error fires PostToolUseFailure instead. */
export type PostToolUseHookInput<Name extends ToolName = ToolName> = ForEachTool<"PostToolUse", Name>;

/** A tool ran and failed. Denied calls and calls with invalid arguments do not count. */
export type PostToolUseFailureHookInput<Name extends ToolName = ToolName> = ForEachTool<"PostToolUseFailure", Name>;

/**
 * The user is about to be asked for permission, or would be if the run were not headless. Calls that a rule or the
 * mode settles never get here, so it is no place for a guard. It has no `tool_use_id`.
 */
export type PermissionRequestHookInput<Name extends ToolName = ToolName> = ForEachTool<"PermissionRequest", Name>;

/** Claude Code refused a call by itself. A hook's denial does not fire it. */
export type PermissionDeniedHookInput<Name extends ToolName = ToolName> = ForEachTool<"PermissionDenied", Name>;

/** One call of a batch. It may have failed validation, so its arguments can be anything. */
export type BatchedToolCall = {
  tool_name: string;
  tool_input: unknown;
  tool_use_id: string;
  /** What the model is shown, not the structured response that PostToolUse has. */
  tool_response?: unknown;
};

/** All calls of one model message are over. It is the only event that reports calls with invalid arguments. */
export type PostToolBatchHookInput = BaseHookInput & {
  hook_event_name: "PostToolBatch";
  tool_calls: BatchedToolCall[];
};

/** A shell command embedded in a skill or slash command is about to run, as part of loading it. */
export type PreSkillShellCommandHookInput = BaseHookInput & {
  hook_event_name: "PreSkillShellCommand";
  /** `Bash` or `PowerShell`. */
  tool_name: string;
  /** The command, with the skill's arguments already substituted. */
  tool_input: { command: string };
  /** Matches nothing in the transcript. */
  tool_use_id: string;
  /** The skill or slash command being loaded. */
  command_name: string;
  command_source?: string;
  invoked_by: "user" | "claude" | "other";
};
