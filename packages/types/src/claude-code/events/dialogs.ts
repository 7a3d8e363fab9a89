import type { BaseHookInput } from "../base.ts";
import type { Blockable, Context, Reply, Specific } from "../reply.ts";

/** Claude Code wants the user's attention. */
export type NotificationHookInput = BaseHookInput & {
  hook_event_name: "Notification";
  message: string;
  title?: string;
  /** Such as `permission_prompt`, `idle_prompt` or `elicitation_response`. */
  notification_type: string;
};

/** A notification cannot be suppressed. */
export type NotificationHookOutput = Reply<Specific<"Notification", Context>>;

/** How a question from an MCP server is answered. */
export type ElicitationAction = "accept" | "decline" | "cancel";

type ElicitationFields = { mcp_server_name: string; mode?: "form" | "url"; elicitation_id?: string };

type ElicitationAnswer = {
  action?: ElicitationAction;
  /** The form's values, to go with `accept`. */
  content?: Record<string, unknown>;
};

/** An MCP server has a question for the user. */
export type ElicitationHookInput = BaseHookInput &
  ElicitationFields & {
    hook_event_name: "Elicitation";
    message: string;
    /** The page to visit, in `url` mode. */
    url?: string;
    /** The JSON Schema of the answer, in `form` mode. */
    requested_schema?: Record<string, unknown>;
  };

/** Answers in the user's place. Blocking declines. */
export type ElicitationHookOutput = Reply<Blockable & Specific<"Elicitation", ElicitationAnswer>>;

/** An answer is about to go back to the MCP server. */
export type ElicitationResultHookInput = BaseHookInput &
  ElicitationFields & {
    hook_event_name: "ElicitationResult";
    action: ElicitationAction;
    content?: Record<string, unknown>;
  };

/** Replaces the answer. Blocking declines. */
export type ElicitationResultHookOutput = Reply<Blockable & Specific<"ElicitationResult", ElicitationAnswer>>;
