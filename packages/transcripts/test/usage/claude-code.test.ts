import * as fc from "fast-check";
import { expect, test } from "vitest";
import { transcriptUsage } from "../../src/usage/index.ts";
import { at, opening, reply, report, write } from "./support.ts";

test("a reply on three lines, copied into a second session, counts once with its final figures", async () => {
  const lines = [2, 2, 150].map((output) => reply("m1", output));
  const files = { fork: [opening("fork", at(2)), ...lines], parent: [opening("parent", at(1)), ...lines] };
  const { totals, groups } = await report(files, { by: "session" });
  expect(totals).toMatchObject({ outputTokens: 150, requests: 1 });
  expect(groups.map(({ key }) => key)).toEqual(["parent"]);
});

test("a copy taken half-way through a reply does not lower it", async () => {
  const files = { a: [opening("a", at(1)), reply("m1", 150)], b: [opening("b", at(2)), reply("m1", 2)] };
  expect((await report(files)).totals.outputTokens).toBe(150);
});

test("subagents are told apart, whether inline, beside the session or below it", async () => {
  const inline = (uuid: string, parentUuid: string | null) => ({ isSidechain: true, uuid, parentUuid });
  const [path] = write({
    s: [
      opening("s", at(1)),
      reply("m0", 1),
      { type: "user", ...inline("x", null) },
      { type: "user", ...inline("y", null) },
      reply("m1", 10, inline("x1", "x")),
      reply("m2", 100, inline("y1", "y")),
      { type: "user", ...inline("x2", "x1") },
      reply("m3", 10, inline("x3", "x2")),
    ],
    "agent-beside": [opening("s", at(1)), reply("m4", 1000)],
    "agent-other": [opening("another", at(1)), reply("m5", 5)],
    "s/subagents/agent-below": [reply("m6", 10_000, { model: "claude-haiku-4-5" })],
  });
  const { totals, main, subagents, models } = await transcriptUsage(path!);
  const outputs = (by: typeof models) => Object.entries(by).map(([key, usage]) => [key, usage.outputTokens]);
  expect([totals.outputTokens, main.outputTokens]).toEqual([11_121, 1]);
  expect(Object.fromEntries(outputs(subagents))).toEqual({ x: 20, y: 100, beside: 1000, below: 10_000 });
  expect(Object.fromEntries(outputs(models))).toEqual({ "claude-sonnet-4-5": 1121, "claude-haiku-4-5": 10_000 });
});

test("given a subagent's own file, that agent is the main one", async () => {
  const [path] = write({ "agent-x": [reply("m", 7, { isSidechain: true, agentId: "x" })] });
  const { main, subagents } = await transcriptUsage(path!);
  expect([main.outputTokens, subagents]).toEqual([7, {}]);
});

test("a damaged line is reported with its number and costs only itself", async () => {
  const torn = JSON.stringify(reply("m3", 100)).slice(0, 40);
  const { totals, problems } = await report({ s: [reply("m1", 1), "", "nonsense", reply("m2", 10), torn] });
  expect(totals.outputTokens).toBe(11);
  expect(problems.map(({ line }) => line)).toEqual([3, 5]);
});

test("days are local, and `since` goes by when a request was made", async () => {
  const files = { s: [1, 2, 3].map((day) => reply(`m${day}`, day, { timestamp: at(day) })) };
  const { groups, totals } = await report(files, { since: new Date(2026, 2, 2) });
  expect(groups.map(({ key }) => key)).toEqual(["2026-03-02", "2026-03-03"]);
  expect(totals.outputTokens).toBe(5);
});

/** JSON with its keys in any order, any spacing, and some letters of names escaped. */
function respelled(value: unknown, pick: () => number): string {
  const gap = () => ["", "", " ", "\t "][pick() % 4];
  if (typeof value === "string" && /^[a-z]/.test(value) && pick() % 9 === 0) {
    return `"\\u00${value.charCodeAt(0).toString(16)}${JSON.stringify(value.slice(1)).slice(1)}`;
  }
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => ({
    order: pick(),
    text: `${gap()}${respelled(key, pick)}${gap()}:${gap()}${respelled(field, pick)}${gap()}`,
  }));
  const sorted = fields.toSorted((a, b) => a.order - b.order);
  return `${gap()}{${sorted.map(({ text }) => text).join(",")}}${gap()}`;
}

test("skipping lines gives the same answer as parsing all of them", async () => {
  const replies = fc.tuple(fc.nat(5), fc.nat(500)).map(([id, output]) => reply(`m${id}`, output, { text: "é→" }));
  const lines = fc.oneof(
    { arbitrary: replies, weight: 3 },
    replies.map(({ message }) => ({ type: "api-request-blob", message })),
    replies.map((message) => ({ type: "progress", data: { message } })),
    replies.map((line) => ({ type: "user", message: { content: JSON.stringify(line) }, toolUseResult: line.message })),
    fc.string({ unit: "grapheme" }).map((content) => ({ type: "user", message: { content } })),
  );
  const choices = fc.array(fc.nat(999), { minLength: 101, maxLength: 101 });
  const property = fc.asyncProperty(fc.array(lines), choices, async (all, picks) => {
    let next = 0;
    const texts = all.map((line) => respelled(line, () => picks[next++ % picks.length]!));
    const finals = new Map<string, number>();
    for (const { type, message } of texts.map((text) => JSON.parse(text))) {
      if (type !== "assistant") continue;
      finals.set(message.id, Math.max(finals.get(message.id) ?? 0, message.usage.output_tokens));
    }
    const { totals, problems } = await report({ s: texts });
    expect(problems).toEqual([]);
    expect(totals.outputTokens).toBe([...finals.values()].reduce((sum, count) => sum + count, 0));
  });
  await fc.assert(property, { seed: 21, numRuns: 200 });
});

test("a count written as text is counted, and one that is no count is reported", async () => {
  const counts = ["120", " 3 ", null, "1,200", "1.200", -5, "many", {}];
  const { totals, problems } = await report({
    s: counts.map((input_tokens, index) => reply(`m${index}`, 1, { usage: { input_tokens } })),
  });
  expect([totals.inputTokens, totals.requests]).toEqual([123, 3]);
  expect(problems.map(({ line }) => line)).toEqual([4, 5, 6, 7, 8]);
  expect(problems[0]?.message).toBe('The line has "1,200" for a count of tokens.');
});
