import type { SDKResultMessage } from "@anthropic-ai/claude-agent-sdk";
import type { Usage } from "./types.ts";

const COUNTERS = [
  "inputTokens",
  "outputTokens",
  "cacheReadInputTokens",
  "cacheCreationInputTokens",
  "costUSD",
] as const;
type Totals = Record<(typeof COUNTERS)[number], number>;

const totalsOf = (value: (key: keyof Totals) => number): Totals =>
  Object.fromEntries(COUNTERS.map((key) => [key, value(key)])) as Totals;
const ZERO = totalsOf(() => 0);

/** Follows the client's running totals, which drop after `/clear` and when a client dies before saving them. */
export class UsageMeter {
  #reported = ZERO;
  /** What a new process starts from. */
  #saved = ZERO;
  #forgotten = ZERO;
  #contextWindow = 0;
  #restarted = false;

  get usage(): Usage {
    const sum = totalsOf((key) => this.#reported[key] + this.#forgotten[key]);
    return {
      totalTokens: tokensIn(sum),
      inputTokens: sum.inputTokens,
      outputTokens: sum.outputTokens,
      cacheReadTokens: sum.cacheReadInputTokens,
      cacheWriteTokens: sum.cacheCreationInputTokens,
      totalCost: sum.costUSD,
      contextWindow: this.#contextWindow,
    };
  }

  record({ modelUsage, usage }: SDKResultMessage, model?: string): void {
    const models = Object.values(modelUsage);
    const totals = totalsOf((key) => models.reduce((sum, one) => sum + one[key], 0));
    // A failed start reports zeros.
    if (tokensIn(totals) === 0) return;
    const thisTurn =
      usage.input_tokens + usage.output_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens;
    if (this.#restarted && tokensIn(totals) - thisTurn < tokensIn(this.#reported)) this.#fallBackTo(this.#saved);
    this.#restarted = false;
    this.#reported = totals;
    this.#contextWindow = (modelUsage[model ?? ""] ?? models[0])?.contextWindow ?? 0;
  }

  /** The process has gone. One that was asked to leave has saved its totals. */
  ended(asked: boolean): void {
    if (asked && !this.#restarted) this.#saved = this.#reported;
    this.#restarted = true;
  }

  cleared(): void {
    this.#saved = ZERO;
    this.#fallBackTo(ZERO);
  }

  #fallBackTo(base: Totals): void {
    this.#forgotten = totalsOf((key) => this.#forgotten[key] + this.#reported[key] - base[key]);
    this.#reported = base;
  }
}

function tokensIn(totals: Totals): number {
  return totals.inputTokens + totals.outputTokens + totals.cacheReadInputTokens + totals.cacheCreationInputTokens;
}
