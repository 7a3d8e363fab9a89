import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacksClient, Project, tool } from "../../../../test-support/project.ts";
import { patchOf } from "../codex/rig/patch.ts";
import { copilotEvent, type CopilotEventName } from "./rig/events.ts";
import { runCopilot, type RunCopilotOptions } from "./rig/run-copilot.ts";

const bash = (command: string) => ({ tool: "Bash", input: { command } });

const run = ({ dir, home, env }: Project, options: Partial<RunCopilotOptions>) =>
  runCopilot({ cwd: dir, home, env, copilotBin: tool("copilot"), args: ["--allow-all-tools"], script: [], ...options });

/** A project in which a hand-written hook saves each payload of these events, in a file named after the event. */
function recording(events: readonly string[]) {
  const hooks = events.map((event) => [event, [{ type: "command", bash: `{ cat; echo; } >> ~/${event}` }]]);
  const project = new Project({
    ".github/hooks/record.json": { version: 1, hooks: Object.fromEntries(hooks) },
    "sub/a": "",
  });
  const sent = (event: string): object[] =>
    project
      .read(`../home/${event}`)
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { project, sent };
}

/** A value with each of its leaves replaced by its type. */
const shapeOf = (value: unknown): unknown =>
  typeof value === "object" && value !== null
    ? Object.fromEntries(Object.entries(value).map(([key, part]) => [key, shapeOf(part)]))
    : typeof value;

describe.skipIf(lacksClient("copilot"))("the real Copilot CLI", () => {
  test("gives each kind of call its result, and unpacks nothing into the home folder", async () => {
    const project = new Project();
    const file_path = project.path("a b.txt");
    const { toolResults, modelSaw, ...rest } = await run(project, {
      prompt: "--not-a-flag",
      script: [
        ["Two at once.", bash("echo hi"), bash("echo oops; exit 3")],
        { tool: "Write", input: { file_path, content: "one\n" } },
        { tool: "Edit", input: { file_path, old_string: "one", new_string: "two" } },
        { tool: "Read", input: { file_path } },
        { tool: "no_such_tool" },
      ],
    });
    expect(toolResults).toMatchObject([
      { ...bash("echo hi"), text: "hi", isError: false },
      { text: "oops", isError: true },
      { isError: false },
      { isError: false },
      { text: expect.stringContaining("two"), isError: false },
      { isError: true },
    ]);
    expect(modelSaw.split("--not-a-flag")).toHaveLength(2);
    expect(rest).toMatchObject({ exitCode: 0, transcriptPaths: [expect.stringContaining("events.jsonl")] });
    expect(existsSync(join(project.home, ".cache/copilot/pkg"))).toBe(false);
  });

  test("applies a patch for a model that writes them, and sends it to a hook as the builder does", async () => {
    const { project, sent } = recording(["PreToolUse"]);
    const input = { command: patchOf({ "b.txt": "one\n" }) };
    await run(project, { env: { ...project.env, COPILOT_MODEL: "gpt-5.4" }, script: [{ tool: "apply_patch", input }] });
    expect(project.read("b.txt")).toBe("one\n");
    const built = copilotEvent("PreToolUse", { tool_name: "apply_patch", tool_input: input, cwd: project.dir });
    expect(sent("PreToolUse")).toEqual([{ ...built, session_id: expect.any(String), timestamp: expect.any(String) }]);
  });

  test("sends events in the shapes that the builder gives them", async () => {
    const calls = ["PreToolUse", "PermissionRequest", "PostToolUse"] as const;
    const others = ["SessionStart", "UserPromptSubmit", "SubagentStart", "SubagentStop", "Stop", "SessionEnd"] as const;
    const { project, sent } = recording([...calls, ...others, "PostToolUseFailure"]);
    const write = { tool: "Write", input: { file_path: project.path("a.txt"), content: "one\n" } };
    const read = { tool: "Read", input: { file_path: project.path("missing.txt") } };
    const agent = { subagent_type: "explore", name: "look", description: "Look", prompt: "Look.", mode: "sync" };
    await run(project, { script: [bash("touch b"), write, read, { tool: "Agent", input: agent }] });

    const expectSent = (event: CopilotEventName, fields?: Record<string, unknown>) =>
      expect.soft(sent(event).map(shapeOf), event).toContainEqual(shapeOf(copilotEvent(event, fields)));
    for (const event of [...calls, ...others]) expectSent(event);
    for (const event of calls) expectSent(event, { tool_name: write.tool, tool_input: write.input });
    expectSent("PostToolUseFailure", { tool_name: read.tool, tool_input: read.input });
  });

  test("runs a project's hooks only if it is trusted, also from a subfolder", async () => {
    const { project } = recording(["SessionStart"]);
    await run(project, { trust: false });
    expect(project.has("../home/SessionStart")).toBe(false);
    await run(project, { cwd: project.path("sub") });
    expect(project.has("../home/SessionStart")).toBe(true);
  });

  test("a script that throws, and a missing client, are errors", async () => {
    const project = new Project();
    await expect(run(project, { script: [{ tool: "apply_patch" }] })).rejects.toThrow("input.command");
    await expect(run(project, { copilotBin: project.path("none") })).rejects.toThrow("@github/copilot");
  });
});
