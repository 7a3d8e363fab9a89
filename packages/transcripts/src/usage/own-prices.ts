import { expectUtf8, isRecord, KitError, parseJson, readText, show, userDir } from "@kit/shared";
import type { Price } from "./rates.ts";

const RATES = ["input", "output", "cacheRead", "cacheWrite", "cacheWrite1h"];
const PRICE = { required: ["input", "output"], known: [...RATES, "longPrompt", "webSearch", "fast", "usOnly"] };
const LONG_PROMPT = { required: ["above", "input", "output"], known: [...RATES, "above"] };

const pricesPath = (): string => `${userDir()}/kit.prices.json`;
const example = (model: string): string => `{ ${JSON.stringify(model)}: { "input": …, "output": …, "cacheRead": … } }`;

/** A sentence that tells the user how to give one of these models a price. */
export function howToPrice([model = "my-model"]: readonly string[]): string {
  return `To set a price, write ${example(model)} in ${pricesPath()}, in dollars for a million tokens. Fast mode also needs "fast", its multiplier.`;
}

/** The prices that the user has set, by model name in lower case. */
export function readOwnPrices(): Map<string, Price> {
  const file = pricesPath();
  const text = readText(file) ?? "";
  expectUtf8(file, text);
  const prices = parseJson(text.trim() ? text : "{}", file);
  const fault = (message: string): KitError => new KitError("config", `${file}: ${message}`, { file });
  if (!isRecord(prices)) throw fault(`it must be an object such as ${example("my-model")}.`);

  function check(value: unknown, place: string, { required, known }: typeof PRICE): void {
    if (!isRecord(value)) throw fault(`${place} is ${show(value)}. Write it as in ${example("my-model")}.`);
    for (const [key, amount] of Object.entries(value)) {
      if (!known.includes(key))
        throw fault(`${place} has the unknown key ${JSON.stringify(key)}. Choose from: ${known.join(", ")}.`);
      if (key === "longPrompt") check(amount, `"longPrompt" of ${place}`, LONG_PROMPT);
      else if (typeof amount !== "number" || amount < 0 || amount === Infinity)
        throw fault(`"${key}" of ${place} is ${show(amount)}. Give a number from 0 up, without quotes, such as 2.5.`);
    }
    const missing = required.find((key) => !(key in value));
    if (missing) throw fault(`${place} has no "${missing}". Add it, as a number.`);
  }

  const byName = new Map<string, Price>();
  for (const [model, price] of Object.entries(prices)) {
    check(price, JSON.stringify(model), PRICE);
    const name = model.trim().toLowerCase();
    if (byName.has(name)) throw fault(`${JSON.stringify(model)} has two prices. Remove one.`);
    byName.set(name, price as Price);
  }
  return byName;
}
