import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { startUi } from "../../../../test-support/browser.ts";
import { hook, lacksClient, Project, tool } from "../../../../test-support/project.ts";
import { patchOf } from "../codex/rig/patch.ts";
import { runCopilot, type RunCopilotOptions } from "./rig/run-copilot.ts";

const bash = (command: string) => ({ tool: "Bash", input: { command } });

const run = ({ dir, home, env }: Project, options: Pick<RunCopilotOptions, "script"> & Partial<RunCopilotOptions>) =>
  runCopilot({ cwd: dir, home, env, copilotBin: tool("copilot"), args: ["--allow-all-tools"], ...options });

const kitJson = async (project: Project, ...args: string[]) => JSON.parse(await project.kitOk(...args, "--json"));

/** Saves what it is given, denies one command, and blocks the first stop. */
const recorder = hook(
  `on: ["UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop"], run(event) {
    const { hook_event_name, prompt, tool_name, tool_input, tool_response, agent_type } = event;
    if (hook_event_name === "Stop") return event.stop_hook_active ? undefined : block("Keep going.");
    appendFileSync(process.env.HOME + "/seen", JSON.stringify({ hook_event_name, prompt, tool_name, tool_input, tool_response, agent_type }) + "\\n");
    if (tool_input?.command === "touch refused") return deny("No.");
  }`,
  `import { appendFileSync } from "node:fs";`,
);

describe.skipIf(lacksClient("copilot"))("a session that the real Copilot CLI has just run", () => {
  test("is read by kit transcript, usage, replay and ui", async () => {
    const project = new Project({ ".claude/hooks/recorder.ts": recorder, "old.txt": "one\n", "gone.txt": "" });
    await project.kitOk("init", "--client", "copilot");
    await project.kitOk("install", ".claude/hooks/recorder.ts");
    const agent = {
      subagent_type: "general-purpose",
      name: "look",
      description: "Look",
      prompt: "Look.",
      mode: "sync",
    };
    const { transcriptPaths } = await run(project, {
      prompt: "Tidy up.",
      script: [
        { tool: "Write", input: { file_path: "new.txt", content: "new\n" } },
        { tool: "Edit", input: { file_path: "old.txt", old_string: "one", new_string: "two" } },
        { tool: "Read", input: { file_path: "missing.txt" } },
        bash("echo oops; exit 3"),
        bash("touch refused"),
        { tool: "Agent", input: agent },
        bash("rm gone.txt"),
        "Removed.",
      ],
    });

    const outline = await kitJson(project, "transcript");
    expect(outline).toMatchObject({
      client: "copilot",
      cwd: project.dir,
      problems: [],
      files: {
        newFiles: [project.path("new.txt")],
        editedFiles: [project.path("old.txt")],
        deletedFiles: [project.path("gone.txt")],
      },
      subagents: [{ subagentType: "general-purpose", prompt: "Look.", status: "completed" }],
    });
    expect(outline.main.events.filter(({ kind }: { kind: string }) => kind !== "agent-end")).toMatchObject([
      { kind: "prompt", text: "Tidy up." },
      { tool_name: "Write", result: { status: "ok", created: true } },
      { tool_name: "Edit", result: { status: "ok" } },
      { tool_name: "Read", result: { status: "failed" } },
      { tool_name: "Bash", result: { status: "failed", exitCode: 3 } },
      { tool_name: "Bash", result: { status: "denied" } },
      { tool_name: "Agent", result: { text: "Removed." } },
      { kind: "message" },
      { kind: "notice", text: expect.stringContaining("Keep going.") },
      { kind: "message" },
    ]);

    // The client's own totals, which kit does not read.
    const lines = readFileSync(transcriptPaths[0]!, "utf8").trim().split("\n");
    const shutdown = lines.map((line) => JSON.parse(line)).findLast(({ type }) => type === "session.shutdown");
    const { requests, usage } = shutdown.data.modelMetrics.scripted;
    const { totals } = await kitJson(project, "usage");
    expect(totals).toMatchObject({ requests: requests.count, totalTokens: usage.inputTokens + usage.outputTokens });
    expect(outline.usage.subagents[outline.subagents[0].agentId].requests).toBe(2);

    // A replay gives a hook the events that it was given live.
    const seen = () => project.read("../home/seen").split("\n").filter(Boolean).toSorted();
    const live = seen();
    project.write({ "../home/seen": "" });
    await project.kitOk("replay", "recorder");
    expect(live).toHaveLength(13);
    expect(seen()).toEqual(live);

    const { port, token } = await startUi(project);
    const get = async (path: string) => {
      const headers = { authorization: `Bearer ${token}` };
      return (await fetch(`http://127.0.0.1:${port}/api/${path}`, { headers })).json();
    };
    expect(await get("clients")).toMatchObject({ copilot: "Copilot CLI" });
    expect(await get("sessions")).toMatchObject({ sessions: [{ client: "copilot", title: "Tidy up.", subagents: 1 }] });
    expect(await get(`sessions/${outline.sessionId}`)).toMatchObject({ lanes: [{}, { description: "Look" }] });
    // No event has a call's id, and still each call has its own runs.
    const { steps } = (await get(`sessions/${outline.sessionId}`)) as { steps: Record<string, unknown>[] };
    const calls = steps.filter(({ kind }) => kind === "tool");
    expect(new Set(calls.map(({ logId }) => logId).filter(Boolean)).size).toBe(7);
    expect(calls.filter(({ verdicts }) => verdicts)).toMatchObject([{ summary: "touch refused", verdicts: ["deny"] }]);
    expect((await project.kitOk("logs", "-n", "99")).match(/ToolUse [A-Z]/g)).toHaveLength(7);
    const { line, tool_use_id } = outline.main.events[1];
    expect(await get(`sessions/${outline.sessionId}/step?line=${line}&toolUseId=${tool_use_id}`)).toMatchObject({
      diffs: [{ kind: "create", path: project.path("new.txt"), hunks: [{ lines: [{ kind: "add", text: "new" }] }] }],
    });
  });

  test("shows the files of a patch, and goes on after a resume", async () => {
    const project = new Project();
    const env = { ...project.env, COPILOT_MODEL: "gpt-5.4" };
    await run(project, { env, script: [{ tool: "apply_patch", input: { command: patchOf({ "a.txt": "one\n" }) } }] });
    await run(project, { env, args: ["--allow-all-tools", "--continue"], script: [bash("mv a.txt b.txt")] });
    const { files, usage } = await kitJson(project, "transcript");
    expect(files).toMatchObject({ newFiles: [project.path("b.txt")], deletedFiles: [] });
    expect(usage.models["gpt-5.4"]).toMatchObject({ requests: 4, costUSD: expect.any(Number) });
  });
});
