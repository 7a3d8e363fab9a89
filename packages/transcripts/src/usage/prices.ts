import type { Request } from "@kit/clients/sessions";
import { readOwnPrices } from "./own-prices.ts";
import { costAt, plainName, type Price } from "./rates.ts";

/** A request's cost in US dollars, or nothing if it is unknown. */
export type Pricer = (request: Request) => number | undefined;

const DAY = 86_400_000;

/** Prices by the client's own record, else by the user's prices, else by those that kit ships. Nothing is fetched. */
export async function pricerFor(requests: Request[]): Promise<Pricer> {
  if (requests.every(({ costUSD }) => costUSD !== undefined)) return ({ costUSD }) => costUSD;
  const own = readOwnPrices();
  const { shippedPrice } = await import("./shipped-prices.ts");
  // Looking a price up takes longer than reading the request did, and prices change only between days.
  const prices = new Map<string, Price | undefined>();
  return (request) => {
    const { costUSD, model, time } = request;
    if (costUSD !== undefined) return costUSD;
    const key = `${Math.floor(time / DAY)} ${model}`;
    if (!prices.has(key))
      prices.set(key, own.get(model.toLowerCase()) ?? own.get(plainName(model)) ?? shippedPrice(model, time));
    const price = prices.get(key);
    return price && costAt(price, request);
  };
}
