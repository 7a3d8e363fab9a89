import { expect, test } from "vitest";
import { transcriptUsage } from "../../src/usage/index.ts";
import { at, report, write } from "./support.ts";

const line = (type: string, payload: object) => ({ timestamp: at(1), type, payload });
const meta = (id: string, more = {}) => line("session_meta", { id, cwd: "/p", ...more });
const turn = (model: string) => line("turn_context", { model });
const output = (output_tokens: number) => ({ output_tokens });
const count = (total: number, last: number) =>
  line("event_msg", {
    type: "token_count",
    info: { total_token_usage: output(total), last_token_usage: output(last) },
  });
const record = (response_id: string, total: number, last: number) =>
  line("token_usage_record", { response_id, usage: output(last), thread_token_usage: output(total) });

const older = [meta("parent"), count(40, 40), count(100, 60)];
const newer = [meta("parent"), record("r1", 40, 40), count(40, 40), record("r2", 100, 60), count(100, 60)];
const fork = meta("fork", { forked_from_id: "parent" });

test.for([
  ["inherits the total", older, [fork, count(150, 50)]],
  ["repeats the total", older, [fork, count(100, 60), count(150, 50)]],
  ["copies the history", older, [meta("fork"), ...older, count(150, 50)]],
  ["starts from zero", older, [fork, count(20, 20), count(50, 30)]],
  ["has records", newer, [fork, record("r3", 150, 50), count(150, 50)]],
  ["copies the records", newer, [fork, ...newer, record("r3", 150, 50), count(150, 50)]],
  ["copies only the counts", newer, [fork, ...older, record("r3", 150, 50), count(150, 50)]],
] as const)("a parent at 100 and a fork that %s add up to 150", async ([, parent, child]) => {
  const { groups } = await report({ fork: [...child], parent: [...parent] }, { by: "session" });
  expect(groups.map(({ key, outputTokens }) => `${key} ${outputTokens}`)).toEqual(["parent 100", "fork 50"]);
});

test("a subagent that starts from zero counts in full, even with its parent's figures", async () => {
  const [path] = write({ older, child: [meta("child", { parent_thread_id: "parent" }), ...older.slice(1)] });
  const { totals, subagents } = await transcriptUsage(path!);
  expect([totals.outputTokens, subagents.child?.outputTokens]).toEqual([200, 100]);
});

test("repeated, empty and restarted counts, and a change of model", async () => {
  const empty = line("event_msg", { type: "token_count", info: null });
  const lines = [meta("s"), turn("a"), empty, count(40, 40), count(40, 40), turn("b"), count(100, 60), count(5, 5)];
  const { models } = await transcriptUsage(write({ s: lines })[0]!);
  expect(models).toMatchObject({ a: { outputTokens: 40, requests: 1 }, b: { outputTokens: 65, requests: 2 } });
});

test("cached tokens are taken out of the input, and priced as cached", async () => {
  const usage = { input_tokens: 1000, cached_input_tokens: 400, output_tokens: 10, reasoning_output_tokens: 4 };
  const { totals } = await report({ s: [meta("s"), line("token_usage_record", { model: "gpt-5", usage })] });
  expect(totals).toMatchObject({ inputTokens: 600, cacheReadTokens: 400, outputTokens: 10, totalTokens: 1010 });
  expect(totals.costUSD).toBeCloseTo((600 * 1.25 + 400 * 0.125 + 10 * 10) / 1e6, 9);
});
