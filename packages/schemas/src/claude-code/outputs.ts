import type { HookEventName, HookOutputMap } from "@kit/types";
import { z } from "zod";
import { anyObject } from "../building.ts";
import { exactEach, type SchemasOf } from "../exact.ts";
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
export const hookOutputSchemas: SchemasOf<HookOutputMap> = exactEach({
  PreToolUse: reply({
    ...approvable,
    ...specific("PreToolUse", { ...verdict, ...context, updatedInput: anyObject.optional() }),
  }),
  PostToolUse: reply({
    ...blockable,
    ...specific("PostToolUse", {
      ...context,
      classifierContext: text,
      updatedToolOutput: z.unknown().optional(),
      updatedMCPToolOutput: z.unknown().optional(),
    }),
  }),
  PostToolUseFailure: reply({ ...blockable, ...specific("PostToolUseFailure", context) }),
  PermissionRequest: reply(specific("PermissionRequest", { decision: permissionAnswer })),
  PermissionDenied: reply(specific("PermissionDenied", { retry: flag })),
  PostToolBatch: reply({ ...blockable, ...specific("PostToolBatch", context) }),
  PreSkillShellCommand: reply({ ...blockable, ...specific("PreSkillShellCommand", verdict) }),
  UserPromptSubmit: reply({ ...approvable, ...specific("UserPromptSubmit", { ...prompt, sessionTitle: text }) }),
  UserPromptExpansion: reply({ ...blockable, ...specific("UserPromptExpansion", prompt) }),
  MessageDisplay: reply(specific("MessageDisplay", { displayContent: text })),
  Stop: reply({ ...blockable, ...specific("Stop", context) }),
  StopFailure: reply({}),
  Interrupt: reply({}),
  SessionStart: reply(
    specific("SessionStart", {
      ...context,
      ...watch,
      initialUserMessage: text,
      sessionTitle: text,
      reloadSkills: flag,
    }),
  ),
  SessionEnd: reply({}),
  Setup: reply(specific("Setup", context)),
  PreCompact: reply(blockable),
  PostCompact: reply({}),
  PreModelSwitch: reply({
    ...blockable,
    ...specific("PreModelSwitch", {
      permissionDecision: z.enum(["allow", "deny", "ask"]).optional(),
      permissionDecisionReason: text,
    }),
  }),
  PostModelSwitch: reply(specific("PostModelSwitch", context)),
  SubagentStart: reply(specific("SubagentStart", context)),
  SubagentStop: reply({ ...blockable, ...specific("SubagentStop", context) }),
  TeammateIdle: reply(blockable),
  TaskCreated: reply(blockable),
  TaskCompleted: reply(blockable),
  ConfigChange: reply(blockable),
  InstructionsLoaded: reply({}),
  CwdChanged: reply(specific("CwdChanged", watch)),
  FileChanged: reply(specific("FileChanged", watch)),
  DirectoryAdded: reply({}),
  WorktreeCreate: reply(specific("WorktreeCreate", { worktreePath: z.string() })),
  WorktreeRemove: reply({}),
  Notification: reply(specific("Notification", context)),
  Elicitation: reply({ ...blockable, ...specific("Elicitation", answer) }),
  ElicitationResult: reply({ ...blockable, ...specific("ElicitationResult", answer) }),
});
