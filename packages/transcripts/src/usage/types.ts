import type { Tokens, UsageProblem } from "@kit/clients/sessions";
import type { ClientName } from "@kit/types/config";

/** What a set of model requests used. */
export interface Usage extends Tokens {
  /** The sum of the four counts. */
  totalTokens: number;
  requests: number;
  /**
   * Tokens that the client's own totals hold and no message shows, such as a compaction's. They are part of the cost,
   * and of no other count.
   */
  unloggedTokens: number;
  /** In US dollars. `null` when some of it is unknown. */
  costUSD: number | null;
  /** The part of the cost that is known. */
  knownCostUSD: number;
  /** The models whose cost is missing. */
  unpricedModels: string[];
}

/** The usage of one session with its subagents. */
export interface TranscriptUsage {
  client: ClientName;
  sessionId: string;
  totals: Usage;
  /** By model name. */
  models: Record<string, Usage>;
  /** The share of the agent whose transcript this is, with whatever no message shows. */
  main: Usage;
  /** By agent id. */
  subagents: Record<string, Usage>;
  problems: UsageProblem[];
}

export type UsageGrouping = "day" | "project" | "session" | "model";

/** One row of a report. */
export interface UsageGroup extends Usage {
  /** A date such as `2026-03-01`, a folder, a session id or a model name. `unknown` where the transcript has none. */
  key: string;
  models: string[];
}

/** The usage of many sessions. */
export interface UsageReport {
  by: UsageGrouping;
  totals: Usage;
  /** Days in order; anything else with the most tokens first. */
  groups: UsageGroup[];
  problems: UsageProblem[];
}

/** The usage of many sessions, by day and model. A group's `key` is a model's name. */
export interface DailyUsage {
  totals: Usage;
  models: UsageGroup[];
  /** In order. `day` is a local date such as `2026-03-01`, or `unknown`. */
  days: { day: string; totals: Usage; models: UsageGroup[] }[];
  problems: UsageProblem[];
}

/** The input of one request, cached or not. */
export interface ContextSize {
  /** Unset for the main agent. */
  agentId: string | undefined;
  /** Milliseconds since 1970. */
  time: number;
  tokens: number;
}
