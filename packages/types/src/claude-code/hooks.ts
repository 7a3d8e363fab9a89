import type {
  SubagentStartHookInput,
  SubagentStartHookOutput,
  SubagentStopHookInput,
  SubagentStopHookOutput,
  TaskCompletedHookInput,
  TaskCompletedHookOutput,
  TaskCreatedHookInput,
  TaskCreatedHookOutput,
  TeammateIdleHookInput,
  TeammateIdleHookOutput,
} from "./events/agents.ts";
import type {
  ElicitationHookInput,
  ElicitationHookOutput,
  ElicitationResultHookInput,
  ElicitationResultHookOutput,
  NotificationHookInput,
  NotificationHookOutput,
} from "./events/dialogs.ts";
import type {
  PostCompactHookInput,
  PostCompactHookOutput,
  PostModelSwitchHookInput,
  PostModelSwitchHookOutput,
  PreCompactHookInput,
  PreCompactHookOutput,
  PreModelSwitchHookInput,
  PreModelSwitchHookOutput,
  SessionEndHookInput,
  SessionEndHookOutput,
  SessionStartHookInput,
  SessionStartHookOutput,
  SetupHookInput,
  SetupHookOutput,
} from "./events/session.ts";
import type {
  PermissionDeniedHookInput,
  PermissionRequestHookInput,
  PostToolBatchHookInput,
  PostToolUseFailureHookInput,
  PostToolUseHookInput,
  PreSkillShellCommandHookInput,
  PreToolUseHookInput,
} from "./events/tool-call.ts";
import type {
  PermissionDeniedHookOutput,
  PermissionRequestHookOutput,
  PostToolBatchHookOutput,
  PostToolUseFailureHookOutput,
  PostToolUseHookOutput,
  PreSkillShellCommandHookOutput,
  PreToolUseHookOutput,
} from "./events/tool-reply.ts";
import type {
  InterruptHookInput,
  InterruptHookOutput,
  MessageDisplayHookInput,
  MessageDisplayHookOutput,
  StopFailureHookInput,
  StopFailureHookOutput,
  StopHookInput,
  StopHookOutput,
  UserPromptExpansionHookInput,
  UserPromptExpansionHookOutput,
  UserPromptSubmitHookInput,
  UserPromptSubmitHookOutput,
} from "./events/turn.ts";
import type {
  ConfigChangeHookInput,
  ConfigChangeHookOutput,
  CwdChangedHookInput,
  CwdChangedHookOutput,
  DirectoryAddedHookInput,
  DirectoryAddedHookOutput,
  FileChangedHookInput,
  FileChangedHookOutput,
  InstructionsLoadedHookInput,
  InstructionsLoadedHookOutput,
  WorktreeCreateHookInput,
  WorktreeCreateHookOutput,
  WorktreeRemoveHookInput,
  WorktreeRemoveHookOutput,
} from "./events/workspace.ts";

/** What each event sends to a hook. */
export interface HookInputMap {
  PreToolUse: PreToolUseHookInput;
  PostToolUse: PostToolUseHookInput;
  PostToolUseFailure: PostToolUseFailureHookInput;
  PermissionRequest: PermissionRequestHookInput;
  PermissionDenied: PermissionDeniedHookInput;
  PostToolBatch: PostToolBatchHookInput;
  PreSkillShellCommand: PreSkillShellCommandHookInput;
  UserPromptSubmit: UserPromptSubmitHookInput;
  UserPromptExpansion: UserPromptExpansionHookInput;
  MessageDisplay: MessageDisplayHookInput;
  Stop: StopHookInput;
  StopFailure: StopFailureHookInput;
  Interrupt: InterruptHookInput;
  SessionStart: SessionStartHookInput;
  SessionEnd: SessionEndHookInput;
  Setup: SetupHookInput;
  PreCompact: PreCompactHookInput;
  PostCompact: PostCompactHookInput;
  PreModelSwitch: PreModelSwitchHookInput;
  PostModelSwitch: PostModelSwitchHookInput;
  SubagentStart: SubagentStartHookInput;
  SubagentStop: SubagentStopHookInput;
  TeammateIdle: TeammateIdleHookInput;
  TaskCreated: TaskCreatedHookInput;
  TaskCompleted: TaskCompletedHookInput;
  ConfigChange: ConfigChangeHookInput;
  InstructionsLoaded: InstructionsLoadedHookInput;
  CwdChanged: CwdChangedHookInput;
  FileChanged: FileChangedHookInput;
  DirectoryAdded: DirectoryAddedHookInput;
  WorktreeCreate: WorktreeCreateHookInput;
  WorktreeRemove: WorktreeRemoveHookInput;
  Notification: NotificationHookInput;
  Elicitation: ElicitationHookInput;
  ElicitationResult: ElicitationResultHookInput;
}

/** What a hook may reply to each event. */
export interface HookOutputMap {
  PreToolUse: PreToolUseHookOutput;
  PostToolUse: PostToolUseHookOutput;
  PostToolUseFailure: PostToolUseFailureHookOutput;
  PermissionRequest: PermissionRequestHookOutput;
  PermissionDenied: PermissionDeniedHookOutput;
  PostToolBatch: PostToolBatchHookOutput;
  PreSkillShellCommand: PreSkillShellCommandHookOutput;
  UserPromptSubmit: UserPromptSubmitHookOutput;
  UserPromptExpansion: UserPromptExpansionHookOutput;
  MessageDisplay: MessageDisplayHookOutput;
  Stop: StopHookOutput;
  StopFailure: StopFailureHookOutput;
  Interrupt: InterruptHookOutput;
  SessionStart: SessionStartHookOutput;
  SessionEnd: SessionEndHookOutput;
  Setup: SetupHookOutput;
  PreCompact: PreCompactHookOutput;
  PostCompact: PostCompactHookOutput;
  PreModelSwitch: PreModelSwitchHookOutput;
  PostModelSwitch: PostModelSwitchHookOutput;
  SubagentStart: SubagentStartHookOutput;
  SubagentStop: SubagentStopHookOutput;
  TeammateIdle: TeammateIdleHookOutput;
  TaskCreated: TaskCreatedHookOutput;
  TaskCompleted: TaskCompletedHookOutput;
  ConfigChange: ConfigChangeHookOutput;
  InstructionsLoaded: InstructionsLoadedHookOutput;
  CwdChanged: CwdChangedHookOutput;
  FileChanged: FileChangedHookOutput;
  DirectoryAdded: DirectoryAddedHookOutput;
  WorktreeCreate: WorktreeCreateHookOutput;
  WorktreeRemove: WorktreeRemoveHookOutput;
  Notification: NotificationHookOutput;
  Elicitation: ElicitationHookOutput;
  ElicitationResult: ElicitationResultHookOutput;
}

/** The name of an event, as Claude Code spells it. */
export type HookEventName = keyof HookInputMap;

/** Any event. It narrows on `hook_event_name`. */
export type HookInput = HookInputMap[HookEventName];

/** A reply to any event. */
export type HookOutput = HookOutputMap[HookEventName];
