import { calcPrice } from "@pydantic/genai-prices";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { UsageReport } from "../../src/usage/index.ts";
import measured from "../../src/usage/rates.json" with { type: "json" };
import { shippedPrice } from "../../src/usage/shipped-prices.ts";
import { scratch } from "../build-lines.ts";
import { at, opening, reply, report } from "./support.ts";

const costs = ({ groups }: UsageReport) => Object.fromEntries(groups.map(({ key, costUSD }) => [key, costUSD]));

describe("from the price list", () => {
  test("cache writes cost more than input, and more again when kept for an hour", async () => {
    const usage = { cache_creation_input_tokens: 30_000, cache_creation: { ephemeral_1h_input_tokens: 10_000 } };
    const { totals } = await report({ s: [reply("m", 0, { usage })] });
    expect(totals.costUSD).toBeCloseTo(0.02 * 3.75 + 0.01 * 6, 9);
  });

  test("equals the package's own sum, for long prompts and across a change of price too", async () => {
    const models = ["claude-opus-4-6", "claude-sonnet-4-5-20250929", "gpt-5.5"];
    const count = fc.nat(150_000);
    const inputs = fc.tuple(fc.constantFrom(...models), fc.constantFrom(1, 20), count, count, count, count, fc.nat(2));
    const property = fc.asyncProperty(inputs, async ([model, day, input, output, write, read, searches]) => {
      const usage = {
        input_tokens: input,
        cache_creation_input_tokens: write,
        cache_read_input_tokens: read,
        server_tool_use: { web_search_requests: searches },
      };
      const { totals } = await report({ s: [reply("m", output + 1, { model, usage, timestamp: at(day) })] });
      const counts = { input_tokens: input + write + read, cache_write_tokens: write, cache_read_tokens: read };
      const all = { ...counts, output_tokens: output + 1, web_searches: searches };
      expect(totals.costUSD).toBeCloseTo(calcPrice(all, model, { timestamp: new Date(at(day)) })!.total_price, 8);
    });
    await fc.assert(property, { seed: 21 });
  });

  test("an unknown model makes the total unknown, and an error's empty reply does not", async () => {
    const lines = [reply("a", 1000), reply("b", 5, { model: "__proto__" }), reply("c", 0, { model: "<synthetic>" })];
    const { totals } = await report({ s: lines });
    expect(totals).toMatchObject({ costUSD: null, knownCostUSD: 0.015, unpricedModels: ["__proto__"], requests: 2 });
  });
});

describe("beyond the price list", () => {
  test("an advisor is a request of its own model, once", async () => {
    const own = { input_tokens: 1000, output_tokens: 200 };
    const advisor = { type: "advisor_message", model: "claude-opus-4-7", input_tokens: 100_000, output_tokens: 4000 };
    const said = (...iterations: object[]) =>
      reply("m", 200, { model: "claude-sonnet-4-6", usage: { ...own, iterations } });
    const whole = said({ type: "message", ...own }, advisor);
    const result = await report({ s: [said(), whole, whole] }, { by: "model" });
    expect(costs(result)).toEqual({ "claude-opus-4-7": 0.6, "claude-sonnet-4-6": 0.006 });
    expect(result.totals.totalTokens).toBe(105_200);
  });

  test.for<[string, object, number | null]>([
    ["claude-opus-4-6", { speed: "fast" }, 30],
    ["claude-opus-4-6", { inference_geo: "us" }, 5.5],
    ["claude-3-haiku", { speed: "fast" }, null],
    ["anthropic/claude-opus-4.6", {}, 5],
    ["claude-opus-4.6", {}, 5],
    ["claude-opus-5-6[1m]", {}, 4],
    ["claude-sonnet-4-5@20250929", {}, 6],
    ["openai/gpt-6.3-astra", {}, 16],
    ["us.anthropic.claude-sonnet-4-5-20250929-v1:0", { input_tokens: 100_000 }, 0.33],
    ["us.anthropic.claude-sonnet-4-5-20250929-v1:0", {}, 6.6],
    ["global.anthropic.claude-sonnet-4-5-20250929-v1:0", {}, 6],
    ["global.anthropic.claude-opus-5-6", {}, 4],
  ])("input to %s with %j", async ([model, more, cost]) => {
    const line = reply("m", 0, { model, usage: { input_tokens: 1e6, ...more }, timestamp: at(20) });
    expect((await report({ s: [line] })).totals.costUSD).toBe(cost);
  });

  test("the list agrees with every rate that was measured in Claude Code", () => {
    for (const [model, price] of Object.entries(measured).filter(([name]) => name.startsWith("claude-")))
      expect({ [model]: shippedPrice(model, Date.now()) }).toMatchObject({ [model]: price });
  });
});

describe("from the user's prices", () => {
  function costWith(prices: string, model = "In-House") {
    scratch().write(".claude/kit.prices.json", prices);
    const usage = { input_tokens: 1e6, cache_read_input_tokens: 1e6 };
    return report({ s: [reply("m", 1e6, { model, usage })] }).then(({ totals }) => totals.costUSD);
  }

  test("they price an unknown model, and come before the list", async () => {
    expect(await costWith('\uFEFF{"in-house": {"input": 1, "output": 5}}\r\n')).toBe(7);
    expect(await costWith('{"gpt-5.5": {"input": 0, "output": 0}}', "openai/gpt-5.5")).toBe(0);
    expect(await costWith("")).toBeNull();
  });

  test.for([
    ['{"a": {"input": 1,}}', "kit.prices.json:1 is not valid JSON"],
    ["[]", "must be an object"],
    ['{"a": 3}', '"a" is 3'],
    ['{"a": {"input": 1}}', '"a" has no "output"'],
    ['{"a": {"input": "$1", "output": 1}}', "Give a number"],
    ['{"a": {"cache_read": 1}}', 'unknown key "cache_read"'],
    ['{"a": {"longPrompt": {"input": 1, "output": 1}}}', 'has no "above"'],
  ])("%s is refused", async ([prices, message]) => {
    await expect(costWith(prices!)).rejects.toThrow(message);
  });
});

describe("from the client's record", () => {
  const model = "claude-next";
  const said = (id: string, output: number, day: number) => reply(id, output, { model, timestamp: at(day, 1) });
  const state = (outputTokens: number, costUSD: number, more = {}) => ({
    type: "cost-state",
    startTime: 1,
    modelUsage: { [`${model}[1m]`]: { outputTokens, costUSD } },
    ...more,
  });
  const parent = [opening("parent", at(1)), said("a", 100, 1), state(100, 1)];

  test("a message's own costUSD counts once", async () => {
    const line = reply("m", 10, { costUSD: 2 });
    expect((await report({ s: [line, line] })).totals.costUSD).toBe(2);
  });

  test("each run of a resumed session pays on its own day, subagents included", async () => {
    const files = {
      parent: [...parent, said("b", 50, 2), state(200, 4)],
      "parent/subagents/agent-x": [said("c", 50, 3)],
    };
    expect(costs(await report(files))).toEqual({ "2026-03-01": 1, "2026-03-02": 1.5, "2026-03-03": 1.5 });
  });

  test("a fork pays for what it added, also when the parent went on", async () => {
    const files = {
      fork: [opening("fork", at(2)), said("a", 100, 1), said("f", 50, 2), state(150, 3)],
      parent: [...parent, opening("parent", at(3)), state(110, 1.25)],
    };
    const result = await report(files, { by: "session" });
    expect(costs(result)).toEqual({ parent: 1.25, fork: 2 });
    expect(result.totals).toMatchObject({ outputTokens: 150, unloggedTokens: 10 });
    expect(costs(await report(files))).toEqual({ "2026-03-01": 1, "2026-03-02": 2, "2026-03-03": 0.25 });
  });

  test("a fork of a session that was still running does not pay for the parent", async () => {
    const files = {
      fork: [opening("fork", at(2)), said("a", 100, 1), said("f", 50, 2), state(150, 1.5)],
      parent: [opening("parent", at(1)), said("a", 100, 1), said("b", 100, 3), state(200, 2)],
    };
    expect(costs(await report(files, { by: "session" }))).toEqual({ parent: 2, fork: 0.5 });
  });

  test("totals that start again are added", async () => {
    const files = { parent: [...parent, said("b", 300, 2), state(300, 3, { startTime: 2 })] };
    expect((await report(files)).totals.costUSD).toBe(4);
  });

  test("a run that crashed, or is still going, is not covered", async () => {
    const files = { parent: [...parent, said("b", 70, 2), said("c", 50, 3), state(150, 2), said("d", 1, 4)] };
    expect(Object.values(costs(await report(files)))).toEqual([1, null, 1, null]);
  });

  test("a price that the client guessed is not taken", async () => {
    const files = { s: [said("a", 100, 1), state(100, 1, { hasUnknownModelCost: true })] };
    expect((await report(files)).totals.costUSD).toBeNull();
  });
});
