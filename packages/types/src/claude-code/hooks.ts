import type * as Agents from "./events/agents.ts";
import type * as Dialogs from "./events/dialogs.ts";
import type * as Session from "./events/session.ts";
import type * as ToolCall from "./events/tool-call.ts";
import type * as ToolReply from "./events/tool-reply.ts";
import type * as Turn from "./events/turn.ts";
import type * as Workspace from "./events/workspace.ts";

/** What each event sends to a hook. */
export interface HookInputMap {
  PreToolUse: ToolCall.PreToolUseHookInput;
  PostToolUse: ToolCall.PostToolUseHookInput;
  PostToolUseFailure: ToolCall.PostToolUseFailureHookInput;
  PermissionRequest: ToolCall.PermissionRequestHookInput;
  PermissionDenied: ToolCall.PermissionDeniedHookInput;
  PostToolBatch: ToolCall.PostToolBatchHookInput;
  PreSkillShellCommand: ToolCall.PreSkillShellCommandHookInput;
  UserPromptSubmit: Turn.UserPromptSubmitHookInput;
  UserPromptExpansion: Turn.UserPromptExpansionHookInput;
  MessageDisplay: Turn.MessageDisplayHookInput;
  Stop: Turn.StopHookInput;
  StopFailure: Turn.StopFailureHookInput;
  Interrupt: Turn.InterruptHookInput;
  SessionStart: Session.SessionStartHookInput;
  SessionEnd: Session.SessionEndHookInput;
  Setup: Session.SetupHookInput;
  PreCompact: Session.PreCompactHookInput;
  PostCompact: Session.PostCompactHookInput;
  PreModelSwitch: Session.PreModelSwitchHookInput;
  PostModelSwitch: Session.PostModelSwitchHookInput;
  SubagentStart: Agents.SubagentStartHookInput;
  SubagentStop: Agents.SubagentStopHookInput;
  TeammateIdle: Agents.TeammateIdleHookInput;
  TaskCreated: Agents.TaskCreatedHookInput;
  TaskCompleted: Agents.TaskCompletedHookInput;
  ConfigChange: Workspace.ConfigChangeHookInput;
  InstructionsLoaded: Workspace.InstructionsLoadedHookInput;
  CwdChanged: Workspace.CwdChangedHookInput;
  FileChanged: Workspace.FileChangedHookInput;
  DirectoryAdded: Workspace.DirectoryAddedHookInput;
  WorktreeCreate: Workspace.WorktreeCreateHookInput;
  WorktreeRemove: Workspace.WorktreeRemoveHookInput;
  Notification: Dialogs.NotificationHookInput;
  Elicitation: Dialogs.ElicitationHookInput;
  ElicitationResult: Dialogs.ElicitationResultHookInput;
}

/** What a hook may reply to each event. */
export interface HookOutputMap {
  PreToolUse: ToolReply.PreToolUseHookOutput;
  PostToolUse: ToolReply.PostToolUseHookOutput;
  PostToolUseFailure: ToolReply.PostToolUseFailureHookOutput;
  PermissionRequest: ToolReply.PermissionRequestHookOutput;
  PermissionDenied: ToolReply.PermissionDeniedHookOutput;
  PostToolBatch: ToolReply.PostToolBatchHookOutput;
  PreSkillShellCommand: ToolReply.PreSkillShellCommandHookOutput;
  UserPromptSubmit: Turn.UserPromptSubmitHookOutput;
  UserPromptExpansion: Turn.UserPromptExpansionHookOutput;
  MessageDisplay: Turn.MessageDisplayHookOutput;
  Stop: Turn.StopHookOutput;
  StopFailure: Turn.StopFailureHookOutput;
  Interrupt: Turn.InterruptHookOutput;
  SessionStart: Session.SessionStartHookOutput;
  SessionEnd: Session.SessionEndHookOutput;
  Setup: Session.SetupHookOutput;
  PreCompact: Session.PreCompactHookOutput;
  PostCompact: Session.PostCompactHookOutput;
  PreModelSwitch: Session.PreModelSwitchHookOutput;
  PostModelSwitch: Session.PostModelSwitchHookOutput;
  SubagentStart: Agents.SubagentStartHookOutput;
  SubagentStop: Agents.SubagentStopHookOutput;
  TeammateIdle: Agents.TeammateIdleHookOutput;
  TaskCreated: Agents.TaskCreatedHookOutput;
  TaskCompleted: Agents.TaskCompletedHookOutput;
  ConfigChange: Workspace.ConfigChangeHookOutput;
  InstructionsLoaded: Workspace.InstructionsLoadedHookOutput;
  CwdChanged: Workspace.CwdChangedHookOutput;
  FileChanged: Workspace.FileChangedHookOutput;
  DirectoryAdded: Workspace.DirectoryAddedHookOutput;
  WorktreeCreate: Workspace.WorktreeCreateHookOutput;
  WorktreeRemove: Workspace.WorktreeRemoveHookOutput;
  Notification: Dialogs.NotificationHookOutput;
  Elicitation: Dialogs.ElicitationHookOutput;
  ElicitationResult: Dialogs.ElicitationResultHookOutput;
}

/** The name of an event, as Claude Code spells it. */
export type HookEventName = keyof HookInputMap;

/** Any event. It narrows on `hook_event_name`. */
export type HookInput = HookInputMap[HookEventName];

/** A reply to any event. */
export type HookOutput = HookOutputMap[HookEventName];
