import type { HookEventName, HookInputMap } from "@kit/types";
import { hookInputSchemas } from "./inputs.ts";

/** Whether `input` is a valid event of that name. All of it is checked, not only the name. */
export function isHookInputOfType<Event extends HookEventName>(
  input: unknown,
  eventName: Event,
): input is HookInputMap[Event] {
  return isHookEventName(eventName) && hookInputSchemas[eventName].safeParse(input).success;
}

/** Whether `value` names an event, in the exact letter case. */
export function isHookEventName(value: unknown): value is HookEventName {
  return typeof value === "string" && Object.hasOwn(hookInputSchemas, value);
}

type Guard<Event extends HookEventName> = (input: unknown) => input is HookInputMap[Event];

function guard<Event extends HookEventName>(eventName: Event): Guard<Event> {
  return (input) => isHookInputOfType(input, eventName);
}

/** Whether a value is a valid PreToolUse event. */
export const isPreToolUseInput: Guard<"PreToolUse"> = guard("PreToolUse");
/** Whether a value is a valid PostToolUse event. */
export const isPostToolUseInput: Guard<"PostToolUse"> = guard("PostToolUse");
/** Whether a value is a valid PostToolUseFailure event. */
export const isPostToolUseFailureInput: Guard<"PostToolUseFailure"> = guard("PostToolUseFailure");
/** Whether a value is a valid PermissionRequest event. */
export const isPermissionRequestInput: Guard<"PermissionRequest"> = guard("PermissionRequest");
/** Whether a value is a valid PermissionDenied event. */
export const isPermissionDeniedInput: Guard<"PermissionDenied"> = guard("PermissionDenied");
/** Whether a value is a valid PostToolBatch event. */
export const isPostToolBatchInput: Guard<"PostToolBatch"> = guard("PostToolBatch");
/** Whether a value is a valid PreSkillShellCommand event. */
export const isPreSkillShellCommandInput: Guard<"PreSkillShellCommand"> = guard("PreSkillShellCommand");
/** Whether a value is a valid UserPromptSubmit event. */
export const isUserPromptSubmitInput: Guard<"UserPromptSubmit"> = guard("UserPromptSubmit");
/** Whether a value is a valid UserPromptExpansion event. */
export const isUserPromptExpansionInput: Guard<"UserPromptExpansion"> = guard("UserPromptExpansion");
/** Whether a value is a valid MessageDisplay event. */
export const isMessageDisplayInput: Guard<"MessageDisplay"> = guard("MessageDisplay");
/** Whether a value is a valid Stop event. */
export const isStopInput: Guard<"Stop"> = guard("Stop");
/** Whether a value is a valid StopFailure event. */
export const isStopFailureInput: Guard<"StopFailure"> = guard("StopFailure");
/** Whether a value is a valid Interrupt event. */
export const isInterruptInput: Guard<"Interrupt"> = guard("Interrupt");
/** Whether a value is a valid SessionStart event. */
export const isSessionStartInput: Guard<"SessionStart"> = guard("SessionStart");
/** Whether a value is a valid SessionEnd event. */
export const isSessionEndInput: Guard<"SessionEnd"> = guard("SessionEnd");
/** Whether a value is a valid Setup event. */
export const isSetupInput: Guard<"Setup"> = guard("Setup");
/** Whether a value is a valid PreCompact event. */
export const isPreCompactInput: Guard<"PreCompact"> = guard("PreCompact");
/** Whether a value is a valid PostCompact event. */
export const isPostCompactInput: Guard<"PostCompact"> = guard("PostCompact");
/** Whether a value is a valid PreModelSwitch event. */
export const isPreModelSwitchInput: Guard<"PreModelSwitch"> = guard("PreModelSwitch");
/** Whether a value is a valid PostModelSwitch event. */
export const isPostModelSwitchInput: Guard<"PostModelSwitch"> = guard("PostModelSwitch");
/** Whether a value is a valid SubagentStart event. */
export const isSubagentStartInput: Guard<"SubagentStart"> = guard("SubagentStart");
/** Whether a value is a valid SubagentStop event. */
export const isSubagentStopInput: Guard<"SubagentStop"> = guard("SubagentStop");
/** Whether a value is a valid TeammateIdle event. */
export const isTeammateIdleInput: Guard<"TeammateIdle"> = guard("TeammateIdle");
/** Whether a value is a valid TaskCreated event. */
export const isTaskCreatedInput: Guard<"TaskCreated"> = guard("TaskCreated");
/** Whether a value is a valid TaskCompleted event. */
export const isTaskCompletedInput: Guard<"TaskCompleted"> = guard("TaskCompleted");
/** Whether a value is a valid ConfigChange event. */
export const isConfigChangeInput: Guard<"ConfigChange"> = guard("ConfigChange");
/** Whether a value is a valid InstructionsLoaded event. */
export const isInstructionsLoadedInput: Guard<"InstructionsLoaded"> = guard("InstructionsLoaded");
/** Whether a value is a valid CwdChanged event. */
export const isCwdChangedInput: Guard<"CwdChanged"> = guard("CwdChanged");
/** Whether a value is a valid FileChanged event. */
export const isFileChangedInput: Guard<"FileChanged"> = guard("FileChanged");
/** Whether a value is a valid DirectoryAdded event. */
export const isDirectoryAddedInput: Guard<"DirectoryAdded"> = guard("DirectoryAdded");
/** Whether a value is a valid WorktreeCreate event. */
export const isWorktreeCreateInput: Guard<"WorktreeCreate"> = guard("WorktreeCreate");
/** Whether a value is a valid WorktreeRemove event. */
export const isWorktreeRemoveInput: Guard<"WorktreeRemove"> = guard("WorktreeRemove");
/** Whether a value is a valid Notification event. */
export const isNotificationInput: Guard<"Notification"> = guard("Notification");
/** Whether a value is a valid Elicitation event. */
export const isElicitationInput: Guard<"Elicitation"> = guard("Elicitation");
/** Whether a value is a valid ElicitationResult event. */
export const isElicitationResultInput: Guard<"ElicitationResult"> = guard("ElicitationResult");
