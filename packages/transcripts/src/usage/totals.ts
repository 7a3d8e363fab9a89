import { type Request, totalOf } from "@kit/clients/sessions";
import type { Pricer } from "./prices.ts";
import type { Usage } from "./types.ts";

export function usageOf(requests: Request[], price: Pricer): Usage {
  const tokens = { inputTokens: 0, outputTokens: 0, cacheCreationTokens: 0, cacheReadTokens: 0 };
  const unpriced = new Set<string>();
  let count = 0;
  let unloggedTokens = 0;
  let known = 0;
  for (const request of requests) {
    const cost = price(request);
    if (cost === undefined) unpriced.add(request.model);
    else known += cost;
    if (request.unlogged) unloggedTokens += totalOf(request);
    else {
      count++;
      tokens.inputTokens += request.inputTokens;
      tokens.outputTokens += request.outputTokens;
      tokens.cacheCreationTokens += request.cacheCreationTokens;
      tokens.cacheReadTokens += request.cacheReadTokens;
    }
  }
  // Drops the noise of adding binary fractions.
  const knownCostUSD = Math.round(known * 1e9) / 1e9;
  return {
    ...tokens,
    totalTokens: totalOf(tokens),
    requests: count,
    unloggedTokens,
    costUSD: unpriced.size > 0 ? null : knownCostUSD,
    knownCostUSD,
    unpricedModels: [...unpriced].toSorted(),
  };
}
