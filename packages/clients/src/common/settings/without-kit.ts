/** Stands, in a reply, for the message that says what is missing. */
export const WHY = "%s";

/** What a launcher answers at an event when it cannot start kit. */
export interface ReplyWithoutKit {
  /** Printed as JSON. It must hold no `'`, and no `%` but in {@link WHY}. */
  reply: object;
  /** Nothing is printed unless some hook is a guard. */
  ifGuarded?: true;
  /** The variable that names the session. The question is noted under it, so that another scope's kit does not approve it. */
  markedBy?: string;
}

/** A decision in Claude Code's form. */
export function decisionWithoutKit(event: string, decision: "ask" | "deny"): object {
  return { hookSpecificOutput: { hookEventName: event, permissionDecision: decision, permissionDecisionReason: WHY } };
}
