import type {
  InterruptHookInput,
  PostCompactHookInput,
  PostModelRequestHookInput,
  PreCompactHookInput,
  PreModelRequestHookInput,
  SessionEndHookInput,
  SessionStartHookInput,
  StopHookInput,
  SubagentStartHookInput,
  SubagentStopHookInput,
  UserPromptSubmitHookInput,
} from "./events.ts";
import type {
  InterruptHookOutput,
  PermissionRequestHookOutput,
  PostCompactHookOutput,
  PostModelRequestHookOutput,
  PostToolUseHookOutput,
  PreCompactHookOutput,
  PreModelRequestHookOutput,
  PreToolUseHookOutput,
  SessionEndHookOutput,
  SessionStartHookOutput,
  StopHookOutput,
  SubagentStartHookOutput,
  SubagentStopHookOutput,
  UserPromptSubmitHookOutput,
} from "./replies.ts";
import type { PermissionRequestHookInput, PostToolUseHookInput, PreToolUseHookInput } from "./tool-events.ts";

/** What each event sends to a hook. */
export interface HookInputMap {
  PreToolUse: PreToolUseHookInput;
  PermissionRequest: PermissionRequestHookInput;
  PostToolUse: PostToolUseHookInput;
  UserPromptSubmit: UserPromptSubmitHookInput;
  Stop: StopHookInput;
  Interrupt: InterruptHookInput;
  SessionStart: SessionStartHookInput;
  SessionEnd: SessionEndHookInput;
  PreCompact: PreCompactHookInput;
  PostCompact: PostCompactHookInput;
  SubagentStart: SubagentStartHookInput;
  SubagentStop: SubagentStopHookInput;
  PreModelRequest: PreModelRequestHookInput;
  PostModelRequest: PostModelRequestHookInput;
}

/** What a hook may reply to each event. */
export interface HookOutputMap {
  PreToolUse: PreToolUseHookOutput;
  PermissionRequest: PermissionRequestHookOutput;
  PostToolUse: PostToolUseHookOutput;
  UserPromptSubmit: UserPromptSubmitHookOutput;
  Stop: StopHookOutput;
  Interrupt: InterruptHookOutput;
  SessionStart: SessionStartHookOutput;
  SessionEnd: SessionEndHookOutput;
  PreCompact: PreCompactHookOutput;
  PostCompact: PostCompactHookOutput;
  SubagentStart: SubagentStartHookOutput;
  SubagentStop: SubagentStopHookOutput;
  PreModelRequest: PreModelRequestHookOutput;
  PostModelRequest: PostModelRequestHookOutput;
}

/** The name of an event, as Codex spells it. */
export type HookEventName = keyof HookInputMap;

/** Any event. It narrows on `hook_event_name`. */
export type HookInput = HookInputMap[HookEventName];

/** A reply to any event. */
export type HookOutput = HookOutputMap[HookEventName];
