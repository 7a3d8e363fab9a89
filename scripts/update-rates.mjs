// Writes the rates that kit ships beside the price list, which lags the clients. It needs a build.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { measureRates } from "./measure-rates.mjs";

const RATES = "packages/transcripts/src/usage/rates.json";
// Codex and Gemini CLI work out no cost. pi does, from these tables.
const TABLES = "test-support/clients/node_modules/@earendil-works/pi-ai/dist/providers/data";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const modelsOf = (maker) =>
  Object.values(read(`${TABLES}/${maker}.json`))
    .flatMap((models) => Object.entries(models))
    .flatMap(([key, model]) => (key.startsWith("chat:") && model.cost.input > 0 ? model : []));

/** The tables have 0 where there is no rate. */
function ratesOf({ input, output, cacheRead, cacheWrite }) {
  return { input, output, cacheRead: cacheRead || undefined, cacheWrite: cacheWrite || undefined };
}

/** Codex's fast mode is OpenAI's priority tier. pi has its price in code: see `getServiceTierCostMultiplier`. */
const priorityFactor = (id) => (id === "gpt-5.5" ? 2.5 : 2);

// A model that has been retired keeps its rates, for the sessions that used it.
const rates = read(RATES);
for (const { id, cost } of [...modelsOf("openai"), ...modelsOf("google")]) {
  if (!/^(?:gpt|gemini)-\d/.test(id) || /\d{4}/.test(id)) continue;
  const [tier] = cost.tiers ?? [];
  const longPrompt = tier && { above: tier.inputTokensAbove, ...ratesOf(tier) };
  rates[id] = { ...ratesOf(cost), longPrompt, fast: id.startsWith("gpt-") ? priorityFactor(id) : undefined };
}
Object.assign(rates, await measureRates(modelsOf("anthropic").map(({ id }) => id)));

const rows = Object.keys(rates)
  .toSorted()
  .map((model) => `"${model}": ${JSON.stringify(rates[model])}`);
writeFileSync(RATES, `{\n${rows.join(",\n")}\n}\n`);
execFileSync("oxfmt", [RATES], { stdio: "inherit" });
