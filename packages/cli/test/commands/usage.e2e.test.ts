import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import type { ClaudeRun } from "@kit/testing";
import { expect, test } from "vitest";
import { Project } from "../../../../test-support/project.ts";

const usageOf = async (project: Project, ...args: string[]) =>
  JSON.parse(await project.kitOk("usage", "--json", ...args));

function served(...runs: ClaudeRun[]) {
  const usages = runs.flatMap(({ requests }) => requests.flatMap(({ reply }) => reply?.usage ?? []));
  const sum = (kind: keyof (typeof usages)[number]) => usages.reduce((total, usage) => total + usage[kind], 0);
  return {
    requests: usages.length,
    inputTokens: sum("input_tokens"),
    outputTokens: sum("output_tokens"),
    cacheCreationTokens: sum("cache_creation_input_tokens"),
    cacheReadTokens: sum("cache_read_input_tokens"),
  };
}

test("the real Claude Code used what was served, with a subagent, a resume, a fork and a compaction", async () => {
  const project = new Project();
  const id = "11111111-1111-4111-8111-111111111111";
  const agent = { tool: "Agent", input: { description: "Look", prompt: "Look around.", run_in_background: false } };
  const script = { main: [["Starting.", agent]], subagents: { "Look around.": ["Nothing here."] } };
  const first = await project.claude({ args: ["--session-id", id], script });
  const resumed = await project.claude({ args: ["--resume", id], script: [] });
  const fork = await project.claude({ args: ["--resume", id, "--fork-session"], script: [] });
  const compaction = await project.claude({
    args: ["--resume", id],
    prompt: "/compact",
    script: ["<summary>Short.</summary>"],
  });
  expect(first.requests.map(({ thread }) => thread)).toContain("Look around.");

  const { totals, groups } = await usageOf(project, "--by", "session");
  const { requests, ...unlogged } = served(compaction);
  expect(requests).toBe(1);
  expect(totals).toMatchObject(served(first, resumed, fork));
  expect(totals.unloggedTokens).toBe(Object.values(unlogged).reduce((sum, count) => sum + count));
  expect(groups).toMatchObject([{ key: id, ...served(first, resumed) }, served(fork)]);

  const reported = (run: ClaudeRun) => Number(/"total_cost_usd":([\d.]+)/.exec(JSON.stringify(run.events.at(-1)))?.[1]);
  expect(groups[0].costUSD).toBeCloseTo(reported(compaction), 8);
  expect(groups[1].costUSD).toBeCloseTo(reported(fork) - reported(resumed), 8);
});

test("the public transcripts hold 183,391 output tokens", async ({ skip }) => {
  const transcripts = join(import.meta.dirname, "../../../../../shared/data/transcripts");
  skip(!existsSync(transcripts), "../shared/data/transcripts is absent");
  const project = new Project();
  mkdirSync(join(project.home, ".claude"));
  symlinkSync(transcripts, join(project.home, ".claude/projects"));
  expect(await usageOf(project, "--all")).toMatchObject({ totals: { outputTokens: 183_391 }, problems: [] });
});

function addSession(project: Project, cwd: string, model: string, ending = "") {
  const message = { id: model, model, usage: { input_tokens: 1000, output_tokens: 100_000 } };
  const line = JSON.stringify({ type: "assistant", cwd, timestamp: "2026-03-01T12:00:00Z", message });
  const path = join(project.home, ".claude/projects", cwd.replaceAll(/[^a-z\d]/gi, "-"), "s.jsonl");
  project.write({ [path]: `${line}\n${ending}` });
  return path;
}

test("the table covers this project or all, says what it cannot price, and names a damaged line", async () => {
  const project = new Project();
  expect(await project.kitOk("usage")).toContain("kit usage --all");
  addSession(project, project.dir, "claude-sonnet-4-5");
  const path = addSession(project, "/elsewhere", "new\u001B[2J", '{"type":"assis');
  expect((await usageOf(project)).totals).toMatchObject({ outputTokens: 100_000, costUSD: 1.503 });

  const { stdout, stderr, code } = await project.kit(["usage", "--all", "--by", "model"]);
  expect(stdout.split("\n")).toEqual([
    "MODEL              REQUESTS  INPUT   OUTPUT  CACHE WRITE  CACHE READ             COST",
    "claude-sonnet-4-5         1  1,000  100,000            0           0            $1.50",
    "new\\u{1b}[2J              1  1,000  100,000            0           0          unknown",
    "Total                     2  2,000  200,000            0           0  $1.50 + unknown",
    "",
    "The cost leaves out models with no known price: new\\u{1b}[2J.",
    expect.stringMatching(/^To set a price, write \{ "new\\u001b\[2J": .* in .*\/\.claude\/kit\.prices\.json,/),
    "",
  ]);
  expect(stderr).toContain(`${path}:2: The line is damaged`);
  expect(code).toBe(0);
});

test("--since takes a date or an age, and bad options are refused", async () => {
  const project = new Project();
  addSession(project, project.dir, "claude-sonnet-4-5");
  const requestsSince = async (since: string) => (await usageOf(project, "--since", since)).totals.requests;
  expect(await Promise.all(["2026-02-28", "2026-03-03", "9999w", "1h"].map(requestsSince))).toEqual([1, 0, 1, 0]);
  for (const [option, value] of Object.entries({ "--since": "2026-02-30", "--by": "week" })) {
    const { stderr, code } = await project.kit(["usage", option, value]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^kit: .*${option}.*${value}.*\n$`))]);
  }
});
