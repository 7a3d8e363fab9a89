import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { transcriptUsage } from "../../src/usage/index.ts";

const clients = join(import.meta.dirname, "../../../../../shared/clients");
const truthIn = (folder: string) => JSON.parse(readFileSync(join(folder, "truth.json"), "utf8"));

const renamed = (usage: Record<string, number>) => ({
  requests: usage.requests,
  inputTokens: usage.input_tokens,
  outputTokens: usage.output_tokens,
  cacheCreationTokens: usage.cache_creation_input_tokens,
  cacheReadTokens: usage.cache_read_input_tokens,
});

test("a recorded Claude Code session used what was served, agent by agent", async ({ skip }) => {
  skip(!existsSync(clients), "../shared/clients is absent");
  const folder = join(clients, "claude-code/transcripts");
  const truth = truthIn(folder);
  const usage = await transcriptUsage(join(folder, truth.main.transcriptPath));
  expect(usage.totals).toMatchObject({ ...renamed(truth.totalUsage), unloggedTokens: 0, costUSD: 0.0655592 });
  expect(usage.main).toMatchObject(renamed(truth.main.usage));
  expect(Object.keys(usage.subagents)).toHaveLength(2);
  for (const agent of truth.subagents) expect(usage.subagents[agent.id]).toMatchObject(renamed(agent.usage));
});

test.for(["direct-tools.jsonl", "code-mode.jsonl"])("Codex's %s used what was served", async (file, { skip }) => {
  skip(!existsSync(clients), "../shared/clients is absent");
  const folder = join(clients, "codex/transcripts");
  const { tokens, modelRequests, models } = truthIn(folder);
  const usage = await transcriptUsage(join(folder, file));
  expect(Object.keys(usage.models)).toEqual([models[file]]);
  expect(usage.totals).toMatchObject({
    requests: modelRequests,
    inputTokens: tokens.input_tokens - tokens.cached_input_tokens,
    cacheReadTokens: tokens.cached_input_tokens,
    outputTokens: tokens.output_tokens,
    totalTokens: tokens.total_tokens,
  });
});
