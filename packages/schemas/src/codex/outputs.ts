import type { HookEventName, HookOutputMap } from "@kit/types/codex";
import { z } from "zod";
import { anyObject } from "../building.ts";
import { exact } from "../exact.ts";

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
export const hookOutputSchemas: { readonly [Event in HookEventName]: z.ZodType<HookOutputMap[Event]> } = {
  PreToolUse: exact(blockable({ hookSpecificOutput: verdict.optional() })),
  PermissionRequest: exact(
    reply({ hookSpecificOutput: specific("PermissionRequest", { decision: permissionAnswer }).optional() }),
  ),
  PostToolUse: exact(blockable({ ...haltable, ...withContext("PostToolUse") })),
  UserPromptSubmit: exact(blockable({ ...haltable, ...withContext("UserPromptSubmit") })),
  Stop: exact(blockable(haltable)),
  Interrupt: exact(reply({})),
  SessionStart: exact(reply({ ...haltable, ...withContext("SessionStart") })),
  SessionEnd: exact(z.strictObject({})),
  PreCompact: exact(reply(haltable)),
  PostCompact: exact(reply(haltable)),
  SubagentStart: exact(reply(withContext("SubagentStart"))),
  SubagentStop: exact(blockable(haltable)),
  PreModelRequest: exact(z.strictObject({})),
  PostModelRequest: exact(z.strictObject({})),
};
