/** `deny` stands for a block too. `allow` skips the user's permission prompt. */
export type Decision = "deny" | "defer" | "ask" | "allow";

/** What one hook, or all of them together, said about an event, in no client's words. */
export interface Verdict {
  decision?: Decision;
  reasons: string[];
  /** The tool's whole input after a rewrite. */
  input?: Record<string, unknown>;
  /** For the model. */
  contexts: string[];
  /** For the user. */
  warnings: string[];
  /** Reasons to end the turn. */
  halts: string[];
  /** Reply fields that no verb reaches. */
  native: Record<string, unknown>;
}

export function verdictOf(parts: Partial<Verdict> = {}): Verdict {
  return { reasons: [], contexts: [], warnings: [], halts: [], native: {}, ...parts };
}

/** The one word for a verdict in logs, reports and tests. */
export type Outcome = "halt" | "deny" | "block" | "defer" | "ask" | "allow" | "rewrite" | "context" | "warn" | "none";

export function outcomeOf(verdict: Verdict, event: { verbs: readonly string[] }): Outcome {
  if (verdict.halts.length > 0) return "halt";
  if (verdict.decision)
    return verdict.decision === "deny" && !event.verbs.includes("deny") ? "block" : verdict.decision;
  if (verdict.input) return "rewrite";
  if (verdict.contexts.length > 0) return "context";
  return verdict.warnings.length > 0 ? "warn" : "none";
}
