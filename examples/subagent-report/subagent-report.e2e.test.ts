import { expect, test } from "vitest";
import { copyExample } from "../copy-example.ts";

test("the user is told a subagent's task and files", async () => {
  const example = await copyExample(import.meta.dirname);
  await example.shell("touch old.md");
  const input = {
    description: "Notes",
    prompt: "Replace the notes.",
    subagent_type: "general-purpose",
    run_in_background: false,
  };
  const run = await example.claude({
    args: ["--permission-mode", "acceptEdits", "--include-hook-events"],
    script: {
      main: [{ tool: "Agent", input }],
      subagents: { [input.prompt]: [example.write("new.md"), { tool: "Bash", input: { command: "rm old.md" } }] },
    },
  });
  const report = "general-purpose: Replace the notes.\ncreated: new.md\ndeleted: old.md";
  expect(run.events).toContainEqual(
    expect.objectContaining({ hook_event: "SubagentStop", stdout: expect.stringContaining(JSON.stringify(report)) }),
  );
});

test("a compaction, which ends like a subagent with no type, is passed over in silence", async () => {
  const example = await copyExample(import.meta.dirname);
  await example.shell("kit install subagent-state");
  await example.claude({ script: ["Hello."] });
  await example.claude({ args: ["--continue"], prompt: "/compact", script: ["<summary>Short.</summary>"] });
  const runs: { event: string; hooks: object[] }[] = JSON.parse(await example.shell("kit logs --json"));
  const stop = runs.find(({ event }) => event === "SubagentStop");
  const silent = { scope: "project", ms: expect.any(Number), verdict: "none" };
  expect(stop?.hooks).toEqual([
    { name: "subagent-report", ...silent },
    { name: "subagent-state", ...silent },
  ]);
});
