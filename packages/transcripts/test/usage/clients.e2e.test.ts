import { existsSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Project } from "../../../../test-support/project.ts";
import { transcriptUsage } from "../../src/usage/index.ts";

test("a session on Claude Code's default model costs the same before the client has written its own figure", async () => {
  const advisor = { type: "advisor_message", model: "claude-opus-4-7", input_tokens: 100_000, output_tokens: 4000 };
  const cached = { cache_creation_input_tokens: 0, cache_read_input_tokens: 0 };
  const usages = [
    { cache_creation: { ephemeral_1h_input_tokens: 100 }, speed: "fast" },
    { iterations: [{ ...advisor, ...cached }], inference_geo: "us", speed: "fast" },
    { input_tokens: 300_000, server_tool_use: { web_search_requests: 2 } },
  ];
  const echo = { tool: "Bash", input: { command: "echo hi" } };
  const run = await new Project().claude({ script: { main: [echo, echo], usage: () => usages.shift() ?? {} } });
  const [path = ""] = run.transcriptPaths;
  const lines = readFileSync(path, "utf8").split("\n");
  const own = JSON.parse(lines.findLast((line) => line.includes('"cost-state"'))!).totalCostUSD;
  expect((await transcriptUsage(path)).totals).toMatchObject({ costUSD: expect.closeTo(own, 8), unloggedTokens: 0 });

  writeFileSync(path, lines.filter((line) => !line.includes('"cost-state"')).join("\n"));
  expect((await transcriptUsage(path)).totals).toMatchObject({ costUSD: expect.closeTo(own, 8), requests: 4 });
});

test("Codex's default model has a cost, higher in fast mode, and a rollout reads the same once compressed", async () => {
  const project = new Project();
  const script = [{ tool: "Bash", input: { command: "echo hi" } }];
  const [path = ""] = (await project.codex({ script })).transcriptPaths;
  const { totals, sessionId } = await transcriptUsage(path);
  expect(totals.costUSD).toBeGreaterThan(0);
  const account = await project.kitOk("transcript", sessionId);

  // Codex compresses old rollouts while a later session runs.
  utimesSync(path, 1, 1);
  const waitForIt = async () => {
    await vi.waitUntil(() => !existsSync(path), 30_000);
    return script[0]!;
  };
  const args = ["--enable", "local_thread_store_compression", "-c", 'service_tier="fast"'];
  const [fast = ""] = (await project.codex({ script: [waitForIt], args })).transcriptPaths;
  expect((await transcriptUsage(fast)).totals.costUSD).toBeCloseTo(2 * totals.costUSD!, 8);

  const { groups } = JSON.parse(await project.kitOk("usage", "--by", "session", "--json"));
  expect(groups).toContainEqual(expect.objectContaining({ key: sessionId, ...totals }));
  for (const name of [sessionId, path]) expect(await project.kitOk("transcript", name)).toBe(account);

  writeFileSync(`${path}.zst`, "damaged");
  const { code, stderr } = await project.kit(["usage", "--all"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`Cannot read ${path}.zst`)]);
});
