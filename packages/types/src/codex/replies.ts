// Codex throws away a whole reply over one key that it does not expect, and carries on as if the hook had said nothing.
// These types therefore hold only what it obeys, which is less than its own JSON Schemas allow.
import type { Only } from "../only.ts";

/** The one field that every reply may carry. */
export type BaseHookOutput = {
  /** A warning for the user. The model never sees it, and `codex exec` does not show it. */
  systemMessage?: string;
};

type Reply<Fields = unknown> = Only<BaseHookOutput & Fields>;

/** A reply of `Fields`, which may also object. A block without a reason is thrown away. */
type Blockable<Fields> = Reply<Fields> | Reply<Fields & { decision: "block"; reason: string }>;

type Haltable = {
  /** `false` ends the turn. */
  continue?: boolean;
  /** Goes with `continue: false`. */
  stopReason?: string;
};

type Context = {
  /** Text for the model. Past about 2,500 tokens, its middle is cut out and the whole saved to a file. */
  additionalContext?: string;
};

type Specific<Event extends string, Fields> = Only<{ hookEventName: Event } & Fields>;

type WithContext<Event extends string> = { hookSpecificOutput?: Specific<Event, Context> };

/** A verdict on a call. There is no `ask`, `defer` or `continue: false`: given one, Codex **runs the tool**. */
export type PreToolUseHookOutput = Blockable<{
  hookSpecificOutput?:
    | Specific<"PreToolUse", Context>
    | Specific<"PreToolUse", Context & { permissionDecision: "deny"; permissionDecisionReason: string }>
    | Specific<
        "PreToolUse",
        Context & {
          /** Only marks a rewrite. It grants nothing: approval is still asked for. */
          permissionDecision: "allow";
          permissionDecisionReason?: string;
          /** Replaces the arguments whole. */
          updatedInput: Record<string, unknown>;
        }
      >;
}>;

/** An answer to a request for approval. It cannot change the input, add rules or end the turn. */
export type PermissionRequestDecision = Only<{ behavior: "allow" }> | Only<{ behavior: "deny"; message?: string }>;

/** Answers in the user's place. `decision` is an object, and sits inside `hookSpecificOutput`. */
export type PermissionRequestHookOutput = Reply<{
  hookSpecificOutput?: Specific<"PermissionRequest", { decision: PermissionRequestDecision }>;
}>;

/**
 * Feedback on a finished call. A block's `reason` **replaces the tool's result**. So does `stopReason`, and
 * `continue: false` does not end the turn. `additionalContext` is the way to comment and keep the result.
 */
export type PostToolUseHookOutput = Blockable<Haltable & WithContext<"PostToolUse">>;

/** A block drops the prompt. `codex exec` then exits with 0 and does not say why. */
export type UserPromptSubmitHookOutput = Blockable<Haltable & WithContext<"UserPromptSubmit">>;

/** `continue: false` ends the turn before the model is called. */
export type SessionStartHookOutput = Reply<Haltable & WithContext<"SessionStart">>;

/** Context for the subagent, which cannot be stopped from here. */
export type SubagentStartHookOutput = Reply<WithContext<"SubagentStart">>;

/** A block makes the model go on, with `reason` as its prompt. There is no `additionalContext`. */
export type StopHookOutput = Blockable<Haltable>;

/** A block makes the subagent go on. */
export type SubagentStopHookOutput = Blockable<Haltable>;

/** `continue: false` is the only way to cancel the compaction, and it ends the turn too. */
export type PreCompactHookOutput = Reply<Haltable>;

/** `continue: false` ends the turn. */
export type PostCompactHookOutput = Reply<Haltable>;

/** A warning at most. */
export type InterruptHookOutput = Reply;

type NoReply = Record<string, never>;

/** Codex defines no reply to this event. */
export type SessionEndHookOutput = NoReply;

/** Codex defines no reply to this event. */
export type PreModelRequestHookOutput = NoReply;

/** Codex defines no reply to this event. */
export type PostModelRequestHookOutput = NoReply;
