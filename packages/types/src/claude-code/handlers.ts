import type {
  PermissionDeniedHookInput,
  PermissionRequestHookInput,
  PostToolUseFailureHookInput,
  PostToolUseHookInput,
  PreToolUseHookInput,
} from "./events/tool-call.ts";
import type { HookEventName, HookInput, HookInputMap, HookOutput, HookOutputMap } from "./hooks.ts";
import type { ToolName } from "./tools/catalog.ts";

/** A hook as a function, sync or async. Returning nothing means that it has no opinion. */
export type HookHandler<Input = HookInput, Output = HookOutput> = (
  input: Input,
) => Output | void | Promise<Output | void>;

/** A hook function for the event named `Event`. */
export type HookHandlerFor<Event extends HookEventName> = HookHandler<HookInputMap[Event], HookOutputMap[Event]>;

/** Hook functions by event name. */
export type HookRegistry = { [Event in HookEventName]?: HookHandlerFor<Event> };

/**
 * Judges a tool call before it runs.
 *
 * @example
 * const hook: PreToolUseHook = (input) => {
 *   if (input.tool_name === "Write" && input.tool_input.file_path.endsWith(".env")) {
 *     return { decision: "block", reason: "Secrets are edited by hand." };
 *   }
 * };
 */
export type PreToolUseHook<Name extends ToolName = ToolName> = HookHandler<
  PreToolUseHookInput<Name>,
  HookOutputMap["PreToolUse"]
>;
/** Runs after a tool call succeeds. */
export type PostToolUseHook<Name extends ToolName = ToolName> = HookHandler<
  PostToolUseHookInput<Name>,
  HookOutputMap["PostToolUse"]
>;
/** Runs after a tool call fails. */
export type PostToolUseFailureHook<Name extends ToolName = ToolName> = HookHandler<
  PostToolUseFailureHookInput<Name>,
  HookOutputMap["PostToolUseFailure"]
>;
/** Answers a permission prompt in the user's place. */
export type PermissionRequestHook<Name extends ToolName = ToolName> = HookHandler<
  PermissionRequestHookInput<Name>,
  HookOutputMap["PermissionRequest"]
>;
/** Runs after Claude Code refuses a call. */
export type PermissionDeniedHook<Name extends ToolName = ToolName> = HookHandler<
  PermissionDeniedHookInput<Name>,
  HookOutputMap["PermissionDenied"]
>;
/** Runs once all calls of a message are over. */
export type PostToolBatchHook = HookHandlerFor<"PostToolBatch">;
/** Judges a shell command embedded in a skill. */
export type PreSkillShellCommandHook = HookHandlerFor<"PreSkillShellCommand">;
/** Blocks a prompt or adds context to it. */
export type UserPromptSubmitHook = HookHandlerFor<"UserPromptSubmit">;
/** Judges a slash command before it is expanded. */
export type UserPromptExpansionHook = HookHandlerFor<"UserPromptExpansion">;
/** Changes how the model's text is shown. */
export type MessageDisplayHook = HookHandlerFor<"MessageDisplay">;
/** Decides whether the agent may finish. */
export type StopHook = HookHandlerFor<"Stop">;
/** Runs when an API error ends the turn. */
export type StopFailureHook = HookHandlerFor<"StopFailure">;
/** Runs when the turn is cut short. */
export type InterruptHook = HookHandlerFor<"Interrupt">;
/** Prepares a new, resumed, cleared or compacted session. */
export type SessionStartHook = HookHandlerFor<"SessionStart">;
/** Cleans up after a session. */
export type SessionEndHook = HookHandlerFor<"SessionEnd">;
/** Sets up or maintains a project. */
export type SetupHook = HookHandlerFor<"Setup">;
/** Decides whether the conversation may be compacted. */
export type PreCompactHook = HookHandlerFor<"PreCompact">;
/** Runs after a compaction. */
export type PostCompactHook = HookHandlerFor<"PostCompact">;
/** Judges a request for another model. */
export type PreModelSwitchHook = HookHandlerFor<"PreModelSwitch">;
/** Runs after the model changes. */
export type PostModelSwitchHook = HookHandlerFor<"PostModelSwitch">;
/** Briefs a subagent. */
export type SubagentStartHook = HookHandlerFor<"SubagentStart">;
/** Decides whether a subagent may finish. */
export type SubagentStopHook = HookHandlerFor<"SubagentStop">;
/** Decides whether a teammate may rest. */
export type TeammateIdleHook = HookHandlerFor<"TeammateIdle">;
/** Judges a new item on the task list. */
export type TaskCreatedHook = HookHandlerFor<"TaskCreated">;
/** Decides whether a task counts as done. */
export type TaskCompletedHook = HookHandlerFor<"TaskCompleted">;
/** Judges a change of settings. */
export type ConfigChangeHook = HookHandlerFor<"ConfigChange">;
/** Runs when an instructions file is loaded. */
export type InstructionsLoadedHook = HookHandlerFor<"InstructionsLoaded">;
/** Runs when the agent changes folder. */
export type CwdChangedHook = HookHandlerFor<"CwdChanged">;
/** Runs when a watched file changes. */
export type FileChangedHook = HookHandlerFor<"FileChanged">;
/** Runs when the agent is given another folder. */
export type DirectoryAddedHook = HookHandlerFor<"DirectoryAdded">;
/** Creates a worktree in git's place. */
export type WorktreeCreateHook = HookHandlerFor<"WorktreeCreate">;
/** Removes a worktree. */
export type WorktreeRemoveHook = HookHandlerFor<"WorktreeRemove">;
/** Runs when Claude Code wants the user's attention. */
export type NotificationHook = HookHandlerFor<"Notification">;
/** Answers an MCP server's question. */
export type ElicitationHook = HookHandlerFor<"Elicitation">;
/** Reviews an answer to an MCP server. */
export type ElicitationResultHook = HookHandlerFor<"ElicitationResult">;
