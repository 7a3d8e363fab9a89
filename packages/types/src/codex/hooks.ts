import type * as Events from "./events.ts";
import type * as Replies from "./replies.ts";
import type * as ToolEvents from "./tool-events.ts";

/** What each event sends to a hook. */
export interface HookInputMap {
  PreToolUse: ToolEvents.PreToolUseHookInput;
  PermissionRequest: ToolEvents.PermissionRequestHookInput;
  PostToolUse: ToolEvents.PostToolUseHookInput;
  UserPromptSubmit: Events.UserPromptSubmitHookInput;
  Stop: Events.StopHookInput;
  Interrupt: Events.InterruptHookInput;
  SessionStart: Events.SessionStartHookInput;
  SessionEnd: Events.SessionEndHookInput;
  PreCompact: Events.PreCompactHookInput;
  PostCompact: Events.PostCompactHookInput;
  SubagentStart: Events.SubagentStartHookInput;
  SubagentStop: Events.SubagentStopHookInput;
  PreModelRequest: Events.PreModelRequestHookInput;
  PostModelRequest: Events.PostModelRequestHookInput;
}

/** What a hook may reply to each event. */
export interface HookOutputMap {
  PreToolUse: Replies.PreToolUseHookOutput;
  PermissionRequest: Replies.PermissionRequestHookOutput;
  PostToolUse: Replies.PostToolUseHookOutput;
  UserPromptSubmit: Replies.UserPromptSubmitHookOutput;
  Stop: Replies.StopHookOutput;
  Interrupt: Replies.InterruptHookOutput;
  SessionStart: Replies.SessionStartHookOutput;
  SessionEnd: Replies.SessionEndHookOutput;
  PreCompact: Replies.PreCompactHookOutput;
  PostCompact: Replies.PostCompactHookOutput;
  SubagentStart: Replies.SubagentStartHookOutput;
  SubagentStop: Replies.SubagentStopHookOutput;
  PreModelRequest: Replies.PreModelRequestHookOutput;
  PostModelRequest: Replies.PostModelRequestHookOutput;
}

/** The name of an event, as Codex spells it. */
export type HookEventName = keyof HookInputMap;

/** Any event. It narrows on `hook_event_name`. */
export type HookInput = HookInputMap[HookEventName];

/** A reply to any event. */
export type HookOutput = HookOutputMap[HookEventName];
