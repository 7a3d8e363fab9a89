import { calcPrice, type ModelPrice } from "@pydantic/genai-prices";
import { plainName, type Price, type Rates } from "./rates.ts";
// Written by `npm run update-clients`.
import table from "./rates.json" with { type: "json" };

const FROM_CLIENTS = new Map<string, Price>(Object.entries(table));
const BEDROCK = /(?:^|[./])(?:anthropic|openai)\./;

/** The price list's rates at that time. The clients' own fill in what it lacks: the newest models, and fast mode. */
export function shippedPrice(model: string, time: number): Price | undefined {
  const name = plainName(model);
  const fromClient = FROM_CLIENTS.get(name);

  function listed(spelling: string, providerId?: string): Price | undefined {
    const found = calcPrice({}, spelling, { providerId, timestamp: time ? new Date(time) : undefined });
    // The list matches names loosely, and can take a new model for the one before it.
    if (!found || (fromClient && plainName(found.model.id) !== name)) return undefined;
    return found.model_price.input_mtok === undefined ? undefined : fromList(found.model_price);
  }

  const onBedrock = BEDROCK.test(model);
  const list = (onBedrock ? undefined : listed(model)) ?? listed(name);
  const maker = list ? { fast: fromClient?.fast, usOnly: fromClient?.usOnly, ...list } : fromClient;
  const bedrock = onBedrock ? listed(model, "aws") : undefined;
  if (!bedrock || !maker?.longPrompt || bedrock.longPrompt) return bedrock ? { ...maker, ...bedrock } : maker;
  // The list has no rates for a long prompt on Bedrock. They are the maker's, with the same mark-up as the rest.
  const { above, ...rates } = maker.longPrompt;
  const raised = Object.entries(rates).map(([kind, rate]) => [kind, rate && (rate * bedrock.input) / maker.input]);
  return { ...maker, ...bedrock, longPrompt: { above, ...(Object.fromEntries(raised) as Rates) } };
}

function fromList(prices: ModelPrice): Price {
  const rate = (price: ModelPrice[string], long = false): number | undefined =>
    typeof price === "object" ? ((long ? price.tiers.at(-1)?.price : undefined) ?? price.base) : price;
  const rates = (long: boolean): Rates => ({
    input: rate(prices.input_mtok, long) ?? 0,
    output: rate(prices.output_mtok, long) ?? 0,
    cacheRead: rate(prices.cache_read_mtok, long),
    cacheWrite: rate(prices.cache_write_mtok, long),
    cacheWrite1h: rate(prices.cache_write_1h_mtok, long),
  });
  const above = typeof prices.input_mtok === "object" ? prices.input_mtok.tiers.at(-1)?.start : undefined;
  return {
    ...rates(false),
    ...(above !== undefined && { longPrompt: { above, ...rates(true) } }),
    webSearch: (rate(prices.web_searches_kcount) ?? 0) / 1000,
  };
}
