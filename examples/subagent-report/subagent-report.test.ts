import { join } from "node:path";
import { buildEvent, testHook } from "@kit/testing";
import { expect, test, vi } from "vitest";
import subagentReport from "./subagent-report.ts";

const fixtures = join(import.meta.dirname, "../../packages/transcripts/test/fixtures");
vi.stubEnv("CLAUDE_CONFIG_DIR", join(fixtures, "claude-code"));

const report = (path: string) =>
  testHook(subagentReport, buildEvent("SubagentStop", { agent_transcript_path: join(fixtures, path) }), {
    projectDir: "/home/dev/project",
  });

test("names the task and the files", async () => {
  expect((await report("codex-subagent/child.jsonl")).warnings).toEqual([
    expect.stringContaining("default: Make the child file.\ncreated: child.txt"),
  ]);
});

test("says nothing of a subagent that wrote no transcript", async () => {
  expect(await report("session/subagents/agent-a1.jsonl")).toMatchObject({ outcome: "none", reply: "" });
});
