import type { HookEventName, HookOutputMap } from "@kit/types/codex";
import { z } from "zod";
import { anyObject } from "../building.ts";
import { exactEach, type SchemasOf } from "../exact.ts";

const text = z.string().optional();
const reason = z.string().regex(/\S/, "must not be blank");

const haltable = { continue: z.boolean().optional(), stopReason: text };
const context = { additionalContext: text };

function reply<Shape extends z.ZodRawShape>(fields: Shape) {
  return z.strictObject({ systemMessage: text, ...fields });
}

function blockable<Shape extends z.ZodRawShape>(fields: Shape) {
  return z.discriminatedUnion(
    "decision",
    [
      reply({ ...fields, decision: z.undefined().optional() }),
      reply({ ...fields, decision: z.literal("block"), reason }),
    ],
    { error: (issue) => (issue.code === "invalid_union" ? 'expected "block"' : undefined) },
  );
}

function specific<Name extends HookEventName, Shape extends z.ZodRawShape>(name: Name, fields: Shape) {
  return z.strictObject({ hookEventName: z.literal(name), ...fields });
}

function withContext<Name extends HookEventName>(name: Name) {
  return { hookSpecificOutput: specific(name, context).optional() };
}

const verdict = z.discriminatedUnion(
  "permissionDecision",
  [
    specific("PreToolUse", { ...context, permissionDecision: z.undefined().optional() }),
    specific("PreToolUse", { ...context, permissionDecision: z.literal("deny"), permissionDecisionReason: reason }),
    specific("PreToolUse", {
      ...context,
      permissionDecision: z.literal("allow"),
      permissionDecisionReason: text,
      updatedInput: anyObject,
    }),
  ],
  { error: (issue) => (issue.code === "invalid_union" ? 'expected "deny", or "allow" with updatedInput' : undefined) },
);

const permissionAnswer = z.discriminatedUnion("behavior", [
  z.strictObject({ behavior: z.literal("allow") }),
  z.strictObject({ behavior: z.literal("deny"), message: text }),
]);

/** The schema of each event's reply. They accept only what Codex obeys, which is less than its own schemas allow. */
export const hookOutputSchemas: SchemasOf<HookOutputMap> = exactEach({
  PreToolUse: blockable({ hookSpecificOutput: verdict.optional() }),
  PermissionRequest: reply({
    hookSpecificOutput: specific("PermissionRequest", { decision: permissionAnswer }).optional(),
  }),
  PostToolUse: blockable({ ...haltable, ...withContext("PostToolUse") }),
  UserPromptSubmit: blockable({ ...haltable, ...withContext("UserPromptSubmit") }),
  Stop: blockable(haltable),
  Interrupt: reply({}),
  SessionStart: reply({ ...haltable, ...withContext("SessionStart") }),
  SessionEnd: z.strictObject({}),
  PreCompact: reply(haltable),
  PostCompact: reply(haltable),
  SubagentStart: reply(withContext("SubagentStart")),
  SubagentStop: blockable(haltable),
  PreModelRequest: z.strictObject({}),
  PostModelRequest: z.strictObject({}),
});
