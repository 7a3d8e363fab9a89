import type { InTurn, MaybeInSubagent, WithPermissions } from "./base.ts";
import type { ToolInput, ToolName, ToolResponse } from "./tools.ts";

type Call = {
  /** Pairs the events of one call with each other and with the rollout file. */
  tool_use_id: string;
  /** The shell call that this patch was found in. */
  parent_tool_use_id?: string;
  /** The session's folder, sent with a patch that was found in a shell call. */
  workspace_cwd?: string;
  /** The call acts on another machine, so its paths mean nothing here. */
  tool_target_is_remote?: boolean;
};

type ToolEventFields = {
  PreToolUse: Call & { review_only?: boolean };
  PermissionRequest: unknown;
  PostToolUse: Call;
};

/** The events that are about one tool call. */
export type ToolEventName = keyof ToolEventFields;

type ToolEvent<Event extends ToolEventName, Name, Input, Response> = InTurn &
  WithPermissions &
  MaybeInSubagent & {
    hook_event_name: Event;
    /** Comparing it with a name narrows the event to that tool. An edit is `apply_patch`, never `Write` or `Edit`. */
    tool_name: Name;
    /** The call's arguments. */
    tool_input: Input;
  } & ToolEventFields[Event] &
  (Event extends "PostToolUse" ? { tool_response: Response } : unknown);

type ForEachTool<Event extends ToolEventName, Name extends ToolName> = {
  [N in Name]: ToolEvent<Event, N, ToolInput<N>, ToolResponse<N>>;
}[Name];

/** A tool event for any tool at all, MCP tools included. It does not narrow on `tool_name`. */
export type AnyToolEvent<Event extends ToolEventName = ToolEventName> = {
  [E in Event]: ToolEvent<E, string, Record<string, unknown>, unknown>;
}[Event];

/** A tool is about to run. When the model writes JavaScript that calls tools, each inner call fires it. */
export type PreToolUseHookInput<Name extends ToolName = ToolName> = ForEachTool<"PreToolUse", Name>;

/** A call needs approval. Calls that don't never get here, so it is no place for a guard. It has no `tool_use_id`. */
export type PermissionRequestHookInput<Name extends ToolName = ToolName> = ForEachTool<"PermissionRequest", Name>;

/** A tool has run. A command that exited with an error fires it too; a failed patch or MCP call fires nothing. */
export type PostToolUseHookInput<Name extends ToolName = ToolName> = ForEachTool<"PostToolUse", Name>;
