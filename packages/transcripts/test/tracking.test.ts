import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  loadAgentStartContext,
  markAgentStopped,
  removeAgentStartContext,
  saveAgentStartContext,
} from "../src/index.ts";
import { scratch, use, user } from "./build-lines.ts";

const STORE = ".claude/state/active-subagents.json";

function project(...prompts: string[]) {
  const { dir, write } = scratch();
  const transcript_path = write(
    "s.jsonl",
    prompts.map((prompt) => use(`call-${prompt}`, "Agent", { prompt, subagent_type: "Plan" })),
  );
  const start = (agent_id: string) =>
    saveAgentStartContext({ agent_id, agent_type: "Plan", session_id: "s", cwd: dir, transcript_path });
  const active = () => Object.keys(JSON.parse(readFileSync(join(dir, STORE), "utf8"))).toSorted();
  return { dir, write, start, active };
}

test("a lone subagent has its prompt at once, also when looked up from a subfolder", async () => {
  const { dir, start } = project("A");
  const saved = await start("a");
  expect(saved).toMatchObject({ agentId: "a", agentType: "Plan", sessionId: "s", prompt: "A", toolUseId: "call-A" });
  expect(await loadAgentStartContext("a", join(dir, "src"))).toEqual(saved);
  expect(statSync(join(dir, STORE)).mode & 0o777).toBe(0o600);
  await removeAgentStartContext("a", dir);
  expect(await loadAgentStartContext("a", dir)).toBeUndefined();
});

test("parallel subagents get their own prompts, a stray stop is harmless, and a lost one expires", async () => {
  const { dir, write, start, active } = project("A", "B");
  expect(await Promise.all([start("b"), start("a")])).toMatchObject([{ prompt: "" }, { prompt: "" }]);
  write("s/subagents/agent-a.jsonl", [user("A")]);
  write("s/subagents/agent-b.jsonl", [user("B")]);
  await markAgentStopped("b", dir);
  await markAgentStopped("stray", dir);
  expect(active()).toEqual(["a"]);
  expect(await loadAgentStartContext("a", dir)).toMatchObject({ prompt: "A", toolUseId: "call-A" });
  expect(await loadAgentStartContext("b", dir)).toMatchObject({ prompt: "B", toolUseId: "call-B" });

  vi.setSystemTime(Date.now() + 25 * 60 * 60 * 1000);
  onTestFinished(() => void vi.useRealTimers());
  expect(await loadAgentStartContext("a", dir)).toBeUndefined();
  await start("c");
  expect(active()).toEqual(["c"]);
});

test("a start reads only the end of the parent's transcript", async () => {
  const { write, start } = project();
  const call = (prompt: string) => use(`call-${prompt}`, "Agent", { prompt, subagent_type: "Plan" });
  // Read whole, the call that was never answered would be a rival.
  write("s.jsonl", [call("old"), user("x".repeat(5e6)), call("new")]);
  expect(await start("a")).toMatchObject({ prompt: "new", toolUseId: "call-new" });
});

test("a record can be loaded at every moment of the clean-up", async () => {
  const { dir, start } = project("A");
  await start("a");
  const stopping = markAgentStopped("a", dir);
  for (let tries = 0; tries < 50; tries++) expect(await loadAgentStartContext("a", dir)).toMatchObject({ prompt: "A" });
  await stopping;
});

test("a damaged file is set aside, not overwritten", async () => {
  const { dir, write, start, active } = project();
  const store = write(STORE, '{"a": {');
  expect(await loadAgentStartContext("a", dir)).toBeUndefined();
  await start("b");
  expect([active(), readFileSync(`${store}.damaged`, "utf8")]).toEqual([["b"], '{"a": {']);
});
