import type { PermissionDecision, PermissionUpdate } from "../permissions.ts";
import type { Only } from "../../only.ts";
import type { Blockable, Context, Reply, Specific } from "../reply.ts";

/** A verdict on a call that has not run yet. Return nothing to leave it to the user's permissions. */
export type PreToolUseHookOutput = Reply<
  {
    /**
     * The older spelling of `permissionDecision`: `block` denies, and `approve` **skips the user's permission prompt**.
     * If the two disagree, the call is stopped.
     */
    decision?: "approve" | "block";
    /** Goes with `decision`. */
    reason?: string;
  } & Specific<
    "PreToolUse",
    Context & {
      /** `allow` **skips the user's permission prompt**, though not a deny or ask rule in their settings. */
      permissionDecision?: PermissionDecision;
      /** The model reads it after a denial, and never after `allow`. */
      permissionDecisionReason?: string;
      /** Replaces the arguments whole, so copy the ones that stay. Permission rules then judge the new ones. */
      updatedInput?: Record<string, unknown>;
    }
  >
>;

/** Feedback on a finished call. Blocking undoes and hides nothing: the model gets the output and the reason. */
export type PostToolUseHookOutput = Reply<
  Blockable &
    Specific<
      "PostToolUse",
      Context & {
        /** Up to 2,000 characters for auto mode's permission classifier, which trusts them. Never put tool output here. */
        classifierContext?: string;
        /**
         * What the model gets in place of the output. For a built-in tool it must be shaped like `tool_response`:
         * a plain string is ignored, **and the original gets through**. MCP tools take a string or content blocks.
         */
        updatedToolOutput?: unknown;
        /** Like `updatedToolOutput`, but without effect on built-in tools. */
        updatedMCPToolOutput?: unknown;
      }
    >
>;

/** Feedback for the model on a failed call. */
export type PostToolUseFailureHookOutput = Reply<Blockable & Specific<"PostToolUseFailure", Context>>;

/** Feedback on a whole batch, ahead of the next request to the model. */
export type PostToolBatchHookOutput = Reply<Blockable & Specific<"PostToolBatch", Context>>;

/** An answer to the permission prompt, given in the user's place. */
export type PermissionRequestDecision =
  | Only<{
      /** Also satisfies an ask rule in the user's settings. */
      behavior: "allow";
      /** Replaces the arguments whole. */
      updatedInput?: Record<string, unknown>;
      updatedPermissions?: PermissionUpdate[];
    }>
  | Only<{
      behavior: "deny";
      /** Tells the model why. */
      message?: string;
      /** Ends the turn as well. */
      interrupt?: boolean;
    }>;

/** Answers the prompt. Unlike on other events, `decision` is an object and sits inside `hookSpecificOutput`. */
export type PermissionRequestHookOutput = Reply<Specific<"PermissionRequest", { decision: PermissionRequestDecision }>>;

/** `retry` lets the model know that it may try again. The refusal itself stands. */
export type PermissionDeniedHookOutput = Reply<Specific<"PermissionDenied", { retry?: boolean }>>;

/** A verdict on a skill's command. It cannot be rewritten: Claude Code takes any `updatedInput` as a refusal. */
export type PreSkillShellCommandHookOutput = Reply<
  Blockable &
    Specific<
      "PreSkillShellCommand",
      {
        /** Nobody is prompted here: `ask` and `defer` refuse just as `deny` does, and `allow` changes nothing. */
        permissionDecision?: PermissionDecision;
        permissionDecisionReason?: string;
      }
    >
>;
