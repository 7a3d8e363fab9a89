import type { HookEventName, HookOutputMap } from "@kit/types";
import { z } from "zod";
import { anyObject } from "../building.ts";
import { exact } from "../exact.ts";
import { permissionUpdate } from "./permissions.ts";

const text = z.string().optional();
const flag = z.boolean().optional();

const common = { continue: flag, stopReason: text, suppressOutput: flag, systemMessage: text, terminalSequence: text };
const blockable = { decision: z.literal("block").optional(), reason: text };
const approvable = { decision: z.enum(["approve", "block"]).optional(), reason: text };
const context = { additionalContext: text };
const watch = { watchPaths: z.array(z.string()).optional() };
const prompt = { ...context, suppressOriginalPrompt: flag };
const answer = { action: z.enum(["accept", "decline", "cancel"]).optional(), content: anyObject.optional() };
const verdict = {
  permissionDecision: z.enum(["allow", "deny", "ask", "defer"]).optional(),
  permissionDecisionReason: text,
};

const permissionAnswer = z.discriminatedUnion("behavior", [
  z.strictObject({
    behavior: z.literal("allow"),
    updatedInput: anyObject.optional(),
    updatedPermissions: z.array(permissionUpdate(z.strictObject)).optional(),
  }),
  z.strictObject({ behavior: z.literal("deny"), message: text, interrupt: flag }),
]);

function reply<Shape extends z.ZodRawShape>(fields: Shape) {
  return z.strictObject({ ...common, ...fields });
}

function specific<Name extends HookEventName, Shape extends z.ZodRawShape>(name: Name, fields: Shape) {
  return { hookSpecificOutput: z.strictObject({ hookEventName: z.literal(name), ...fields }).optional() };
}

/** The schema of each event's reply. Unknown and misplaced keys are refused, because Claude Code would ignore them. */
export const hookOutputSchemas: { readonly [Event in HookEventName]: z.ZodType<HookOutputMap[Event]> } = {
  PreToolUse: exact(
    reply({ ...approvable, ...specific("PreToolUse", { ...verdict, ...context, updatedInput: anyObject.optional() }) }),
  ),
  PostToolUse: exact(
    reply({
      ...blockable,
      ...specific("PostToolUse", {
        ...context,
        classifierContext: text,
        updatedToolOutput: z.unknown().optional(),
        updatedMCPToolOutput: z.unknown().optional(),
      }),
    }),
  ),
  PostToolUseFailure: exact(reply({ ...blockable, ...specific("PostToolUseFailure", context) })),
  PermissionRequest: exact(reply(specific("PermissionRequest", { decision: permissionAnswer }))),
  PermissionDenied: exact(reply(specific("PermissionDenied", { retry: flag }))),
  PostToolBatch: exact(reply({ ...blockable, ...specific("PostToolBatch", context) })),
  PreSkillShellCommand: exact(reply({ ...blockable, ...specific("PreSkillShellCommand", verdict) })),
  UserPromptSubmit: exact(reply({ ...approvable, ...specific("UserPromptSubmit", { ...prompt, sessionTitle: text }) })),
  UserPromptExpansion: exact(reply({ ...blockable, ...specific("UserPromptExpansion", prompt) })),
  MessageDisplay: exact(reply(specific("MessageDisplay", { displayContent: text }))),
  Stop: exact(reply({ ...blockable, ...specific("Stop", context) })),
  StopFailure: exact(reply({})),
  Interrupt: exact(reply({})),
  SessionStart: exact(
    reply(
      specific("SessionStart", {
        ...context,
        ...watch,
        initialUserMessage: text,
        sessionTitle: text,
        reloadSkills: flag,
      }),
    ),
  ),
  SessionEnd: exact(reply({})),
  Setup: exact(reply(specific("Setup", context))),
  PreCompact: exact(reply(blockable)),
  PostCompact: exact(reply({})),
  PreModelSwitch: exact(
    reply({
      ...blockable,
      ...specific("PreModelSwitch", {
        permissionDecision: z.enum(["allow", "deny", "ask"]).optional(),
        permissionDecisionReason: text,
      }),
    }),
  ),
  PostModelSwitch: exact(reply(specific("PostModelSwitch", context))),
  SubagentStart: exact(reply(specific("SubagentStart", context))),
  SubagentStop: exact(reply({ ...blockable, ...specific("SubagentStop", context) })),
  TeammateIdle: exact(reply(blockable)),
  TaskCreated: exact(reply(blockable)),
  TaskCompleted: exact(reply(blockable)),
  ConfigChange: exact(reply(blockable)),
  InstructionsLoaded: exact(reply({})),
  CwdChanged: exact(reply(specific("CwdChanged", watch))),
  FileChanged: exact(reply(specific("FileChanged", watch))),
  DirectoryAdded: exact(reply({})),
  WorktreeCreate: exact(reply(specific("WorktreeCreate", { worktreePath: z.string() }))),
  WorktreeRemove: exact(reply({})),
  Notification: exact(reply(specific("Notification", context))),
  Elicitation: exact(reply({ ...blockable, ...specific("Elicitation", answer) })),
  ElicitationResult: exact(reply({ ...blockable, ...specific("ElicitationResult", answer) })),
};
