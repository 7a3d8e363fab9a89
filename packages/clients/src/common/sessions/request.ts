import { TranscriptError } from "./errors.ts";
import type { SessionFiles } from "./contract.ts";

/** Four counts that do not overlap. */
export interface Tokens {
  /** Input that was neither read from the cache nor written to it. */
  inputTokens: number;
  /** Reasoning included. */
  outputTokens: number;
  cacheCreationTokens: number;
  cacheReadTokens: number;
}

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
  /** Served in fast mode, which costs more. */
  fast?: boolean;
  /** Kept in the United States, which costs more. */
  usOnly?: boolean;
  /** Made by the server in the course of another request, as an advisor's is. It is not the agent's own context. */
  inner?: true;
  /** The client's own figure. */
  costUSD: number | undefined;
  /** Not one request, but the tokens in the client's totals that no message accounts for. */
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

/** A number, or one written as text, as some gateways pass counts on. */
export function amountOf(value: unknown): number | undefined {
  const amount = typeof value === "string" && /^\s*\d+(?:\.\d+)?\s*$/.test(value) ? Number(value) : value;
  return typeof amount === "number" && amount >= 0 && amount <= Number.MAX_SAFE_INTEGER ? amount : undefined;
}

/** An absent count is 0. Anything else that is no count throws, as does `"1.234"`, which may be a thousand. */
export function countOf(value: unknown): number {
  const count = amountOf(value ?? 0);
  if (count !== undefined && (typeof value !== "string" || !value.includes("."))) return count;
  const shown = typeof value === "object" ? "a list or object" : JSON.stringify(value).slice(0, 40);
  throw new TranscriptError("damaged", `The line has ${shown} for a count of tokens.`);
}

export function timeOf(value: unknown): number {
  return typeof value === "string" ? Date.parse(value) : Number.NaN;
}
