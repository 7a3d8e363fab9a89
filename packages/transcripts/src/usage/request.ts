import type { SessionFiles } from "../sessions/index.ts";
import type { Tokens } from "./types.ts";

export const UNKNOWN = "unknown";

/** One request to a model. */
export interface Request extends Tokens {
  session: SessionFiles;
  /** Unset for the main agent. */
  agentId: string | undefined;
  model: string;
  /** Milliseconds since 1970, or NaN. */
  time: number;
  /** The part of `cacheCreationTokens` that is kept for an hour, which costs more. */
  hourCacheTokens: number;
  webSearches: number;
  /** The client's own figure. */
  costUSD: number | undefined;
  /** Stands for all that the client's totals hold beyond the messages. */
  unlogged?: true;
}

export const TOKEN_KINDS: readonly (keyof Tokens)[] = [
  "inputTokens",
  "outputTokens",
  "cacheCreationTokens",
  "cacheReadTokens",
];

export function totalOf(tokens: Tokens): number {
  return tokens.inputTokens + tokens.outputTokens + tokens.cacheCreationTokens + tokens.cacheReadTokens;
}

/** Whether `part` is within `whole` in every count. */
export function fitsIn(part: Tokens, whole: Tokens): boolean {
  return TOKEN_KINDS.every((kind) => part[kind] <= whole[kind]);
}

export function minus(whole: Tokens, part: Tokens): Tokens {
  return {
    inputTokens: whole.inputTokens - part.inputTokens,
    outputTokens: whole.outputTokens - part.outputTokens,
    cacheCreationTokens: whole.cacheCreationTokens - part.cacheCreationTokens,
    cacheReadTokens: whole.cacheReadTokens - part.cacheReadTokens,
  };
}

export function amountOf(value: unknown): number | undefined {
  return typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : undefined;
}

export function countOf(value: unknown): number {
  return amountOf(value) ?? 0;
}

export function timeOf(value: unknown): number {
  return typeof value === "string" ? Date.parse(value) : Number.NaN;
}
