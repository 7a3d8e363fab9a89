import type { Request } from "@kit/clients/sessions";
import type { calcPrice, ModelPrice } from "@pydantic/genai-prices";

/** A request's cost in US dollars, or nothing if it is unknown. */
export type Pricer = (request: Request) => number | undefined;

const DAY = 86_400_000;

/** Prices by the client's own record, else by the list that the price package ships. Nothing is fetched. */
export async function pricerFor(requests: Request[]): Promise<Pricer> {
  if (requests.every(({ costUSD }) => costUSD !== undefined)) return ({ costUSD }) => costUSD;
  const { calcPrice } = await import("@pydantic/genai-prices");
  // Asking the package takes longer than reading the request did, and the prices change only between days.
  const lists = new Map<string, ModelPrice | undefined>();
  return (request) => {
    if (request.costUSD !== undefined) return request.costUSD;
    const key = `${Math.floor(request.time / DAY)} ${request.model}`;
    if (!lists.has(key)) lists.set(key, pricesOf(request, calcPrice));
    const prices = lists.get(key);
    return prices && costOf(request, prices);
  };
}

function pricesOf({ model, time }: Request, lookUp: typeof calcPrice): ModelPrice | undefined {
  const providerId = /(^|\.)anthropic\./.test(model) ? "aws" : undefined;
  const prices = lookUp({}, model, { providerId, timestamp: time ? new Date(time) : undefined })?.model_price;
  return prices?.input_mtok === undefined ? undefined : prices;
}

function costOf(request: Request, prices: ModelPrice): number {
  const { inputTokens, outputTokens, cacheCreationTokens, cacheReadTokens, hourCacheTokens, webSearches } = request;
  // A long prompt raises the rates of its whole request. Unlogged tokens come from many requests.
  const prompt = request.unlogged ? 0 : inputTokens + cacheCreationTokens + cacheReadTokens;
  const rate = (price: ModelPrice[string] = 0): number =>
    typeof price === "number" ? price : (price.tiers.findLast(({ start }) => prompt > start)?.price ?? price.base);
  const write = prices.cache_write_mtok ?? prices.input_mtok;
  const millionths =
    inputTokens * rate(prices.input_mtok) +
    outputTokens * rate(prices.output_mtok) +
    cacheReadTokens * rate(prices.cache_read_mtok ?? prices.input_mtok) +
    (cacheCreationTokens - hourCacheTokens) * rate(write) +
    hourCacheTokens * rate(prices.cache_write_1h_mtok ?? write);
  return millionths / 1e6 + (webSearches * rate(prices.web_searches_kcount)) / 1000;
}
