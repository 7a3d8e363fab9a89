import { join } from "node:path";
import * as fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import {
  callDiffs,
  contextSizes,
  dailyUsage,
  readStep,
  sessionAt,
  sessionTimeline,
  sessionTitle,
  streamTranscript,
  type ToolEvent,
  usageReport,
} from "../src/index.ts";
import { scratch } from "./build-lines.ts";

const CLAUDE = "claude-code/projects/-home-dev-project/cfcd82b6-6b4b-462f-95bf-eb073a8dbf7d.jsonl";
const RECORDED = [CLAUDE, "codex/code-mode.jsonl", "codex/direct-tools.jsonl", "codex-subagent/parent.jsonl"];
const recorded = (path: string) => sessionAt(join(import.meta.dirname, "fixtures", path));
const call = (tool_name: string, tool_input: ToolEvent["tool_input"]): ToolEvent => {
  const origin = { line: 1, timestamp: undefined, cwd: "/app", agentId: undefined };
  return { kind: "tool", ...origin, tool_use_id: "1", tool_name, tool_input, result: undefined };
};
beforeEach(() => void scratch());

test.each(RECORDED)("%s: every event is a step, and reads back whole from its address", async (path) => {
  const session = await recorded(path);
  const streamed = [];
  for (const file of [session, ...session.subagents]) {
    for await (const event of streamTranscript(file.path)) if (event.kind !== "agent-end") streamed.push(event);
  }
  const { lanes, steps } = await sessionTimeline(session);
  const read = await Promise.all(steps.map((step) => readStep(session, { ...step, ...lanes[step.lane] })));
  expect(read).toHaveLength(streamed.length);
  expect(read).toEqual(expect.arrayContaining(streamed));
  expect(steps.map(({ time }) => time)).toEqual(steps.map(({ time }) => time).toSorted((a, b) => a - b));
  expect(await sessionTitle(session)).toBe(steps.find(({ kind }) => kind === "prompt")?.summary);
  expect(await readStep(session, { line: 1e6 })).toBeUndefined();
});

test("days and models add up as in the report, and context is all the input", async () => {
  const sessions = await Promise.all(RECORDED.map(recorded));
  const { totals, models, days } = await dailyUsage(sessions);
  expect(models).toEqual((await usageReport(sessions, { by: "model" })).groups);
  expect((await usageReport(sessions)).groups).toMatchObject(days.map((one) => ({ key: one.day, ...one.totals })));
  expect(days.flatMap((day) => day.models).reduce((sum, one) => sum + one.totalTokens, 0)).toBe(totals.totalTokens);
  const sizes = (await Promise.all(sessions.map(contextSizes))).flat();
  expect(sizes.reduce((sum, { tokens }) => sum + tokens, 0)).toBe(totals.totalTokens - totals.outputTokens);
});

test("an edit's diff holds the old text and the new", async () => {
  const lines = fc.array(fc.constantFrom("a", "b", "+c", "-d", " ", "\\ e"), { maxLength: 4 });
  await fc.assert(
    fc.property(lines, lines, (before, after) => {
      fc.pre(before.join() !== after.join());
      const input = { file_path: "a.txt", old_string: before.join("\n"), new_string: after.join("\n") };
      const shown = callDiffs(call("Edit", input)).flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));
      const without = (kind: string) => shown.filter((line) => line.kind !== kind).map(({ text }) => text);
      expect([without("add"), without("remove")]).toEqual([before, after]);
    }),
    { seed: 1 },
  );
});

test("a patch gives a diff for each file", () => {
  const command =
    "*** Begin Patch\n*** Add File: a\n+1\n*** Update File: b\n*** Move to: c\n@@\n-2\n+3\n*** Delete File: d\n*** End Patch";
  expect(callDiffs(call("apply_patch", { command }))).toMatchObject([
    { path: "/app/a", kind: "create", hunks: [{ lines: [{ kind: "add", text: "1" }] }] },
    { path: "/app/b", movedTo: "/app/c", hunks: [{ lines: [{ text: "2" }, { text: "3" }] }] },
    { path: "/app/d", kind: "delete" },
  ]);
  expect(callDiffs(call("Read", { file_path: "a" }))).toEqual([]);
});
