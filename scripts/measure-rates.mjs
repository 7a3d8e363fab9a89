// Claude Code works out a cost from the tokens that a model reports, so a scripted model can ask it for each rate.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { claudeEnv, startScriptedModel } from "../packages/testing/dist/index.js";

const CLAUDE = resolve("test-support/node_modules/@anthropic-ai/claude-code/bin/claude.exe");
const NOTHING = { input_tokens: 0, output_tokens: 0, cache_creation_input_tokens: 0, cache_read_input_tokens: 0 };
/** A thousand tokens of each kind. */
const SAMPLES = {
  input: { input_tokens: 1000 },
  output: { output_tokens: 1000 },
  cacheRead: { cache_read_input_tokens: 1000 },
  cacheWrite: { cache_creation_input_tokens: 1000 },
  cacheWrite1h: { cache_creation_input_tokens: 1000, cache_creation: { ephemeral_1h_input_tokens: 1000 } },
};
const SURCHARGES = { fast: { speed: "fast" }, usOnly: { inference_geo: "us" } };
const LONGEST = 900_000;

const rounded = (value) => Number(value.toFixed(6));

/** The rates of each model that Claude Code offers, and of those `others` that it has a price for. */
export async function measureRates(others) {
  let usage = {};
  const server = await startScriptedModel({ usage: () => ({ ...NOTHING, ...usage }) });
  const home = mkdtempSync(join(tmpdir(), "kit-rates-"));
  const claude = startClaude(home, server.url);
  const spend = async (tokens) => {
    usage = tokens;
    await claude.say("/clear");
    return Object.values((await claude.say("Go.")).modelUsage)[0];
  };
  try {
    const offered = (await claude.control({ subtype: "initialize" })).models.map((model) => model.resolvedModel);
    const measured = {};
    for (const model of new Set([...offered, ...others])) {
      await claude.control({ subtype: "set_model", model });
      const { canonicalModel, costBasis } = (await spend(SAMPLES.input)) ?? {};
      if (costBasis !== "list" && offered.includes(model)) throw new Error(`Claude Code gave no cost for ${model}.`);
      // A retired model is answered by its successor, and is not measured twice.
      if (costBasis !== "list" || measured[canonicalModel]) continue;
      console.log(`Measuring ${canonicalModel}`);
      measured[canonicalModel] = await priceOf(async (tokens) => (await spend(tokens)).costUSD);
    }
    return measured;
  } finally {
    await claude.end();
    await server.close();
    rmSync(home, { recursive: true });
  }
}

async function priceOf(cost) {
  const price = await ratesAfter(0, cost);
  price.webSearch = rounded(
    (await cost({ ...SAMPLES.input, server_tool_use: { web_search_requests: 1 } })) - price.input / 1000,
  );

  const isLong = async (tokens) => rounded(((await cost({ input_tokens: tokens })) / tokens) * 1e6) !== price.input;
  if (await isLong(LONGEST)) {
    let [short, long] = [1000, LONGEST];
    while (long - short > 1) {
      const middle = (short + long) >> 1;
      if (await isLong(middle)) long = middle;
      else short = middle;
    }
    price.longPrompt = { above: short, ...(await ratesAfter(LONGEST, cost)) };
  }

  for (const [name, flag] of Object.entries(SURCHARGES)) {
    const factor = rounded(((await cost({ ...SAMPLES.input, ...flag })) * 1000) / price.input);
    if (factor === 1) continue;
    price[name] = factor;
    const mixed = { ...Object.assign({}, ...Object.values(SAMPLES)), input_tokens: LONGEST };
    if (rounded((await cost({ ...mixed, ...flag })) / (await cost(mixed))) !== factor)
      throw new Error(`"${name}" no longer multiplies every rate alike. Give it rates of its own in kit's prices.`);
  }
  return price;
}

/** What a million tokens of each kind add to a prompt of this length. */
async function ratesAfter(prompt, cost) {
  const base = prompt && (await cost({ input_tokens: prompt }));
  const rates = {};
  for (const [name, sample] of Object.entries(SAMPLES)) {
    rates[name] = rounded(
      ((await cost({ ...sample, input_tokens: prompt + (sample.input_tokens ?? 0) })) - base) * 1000,
    );
  }
  return rates;
}

function startClaude(home, url) {
  const args = ["--print", "--verbose", "--input-format=stream-json", "--output-format=stream-json", "--tools="];
  const env = { ...claudeEnv({ home, url }), DISABLE_COMPACT: "1" };
  const child = spawn(CLAUDE, args, { cwd: home, env, stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(child, "close");
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function ask(message, answer) {
    child.stdin.write(`${JSON.stringify(message)}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const event = JSON.parse(line.value);
      if (event.type === answer) return event;
    }
    throw new Error("Claude Code ended before it answered.");
  }
  return {
    say: (content) => ask({ type: "user", message: { role: "user", content } }, "result"),
    async control(request) {
      const message = { type: "control_request", request_id: crypto.randomUUID(), request };
      const { response } = await ask(message, "control_response");
      if (response.error) throw new Error(`Claude Code refused ${JSON.stringify(request)}: ${response.error}`);
      return response.response;
    },
    end() {
      child.stdin.end();
      return closed;
    },
  };
}
