// What the rules' suite does not show: every result at every event, and Gemini's own ways, on the real client.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { startUi } from "../../../../test-support/browser.ts";
import { doctor } from "../../../../test-support/doctor.ts";
import { bashGuard, hook, lacksClient, Project, tool } from "../../../../test-support/project.ts";
import { runInTerminal, type Terminal } from "../common/rig/terminal.ts";
import { geminiCommand, runGemini, type RunGeminiOptions } from "./rig/run-gemini.ts";
import { type GeminiScript, startGeminiModel } from "./rig/scripted-model.ts";

const bash = (command: string, more = {}) => ({ tool: "Bash", input: { command, ...more } });
const refused = (text: string) => ({ isError: true, text: expect.stringContaining(text) });
const NOTES = join(import.meta.dirname, "../../../../test-support/fixtures/notes-server.mjs");

/** Logs each event, and does what the environment or the call says, such as `Stop:halt`. */
const obedient = hook(
  `on: ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "PostToolUseFailure", "Stop", "SessionEnd", "PreCompact", "Notification"],
  run(event) {
    appendFileSync(process.env.HOME + "/seen", JSON.stringify(event) + "\\n");
    const verbs = { addContext, ask, block, halt, preapprove, warn };
    const orders = process.env.ORDERS + JSON.stringify(event.tool_input);
    const due = Object.keys(verbs).filter((verb) => orders.includes(event.hook_event_name + ":" + verb));
    if (!event.stop_hook_active) return due.map((verb) => verbs[verb](verb + " from " + event.hook_event_name + "."));
  }`,
  'import { appendFileSync } from "node:fs";',
);

async function setUp(hooks: Record<string, string>, files = {}) {
  const config = { ".claude/kit.json": { version: 1, clients: ["gemini"], hooks: [] } };
  return Project.withHooks(hooks, { ...config, ...files });
}

function optionsFor({ dir, home, env }: Project, ORDERS = "") {
  return { cwd: dir, home, env: { ...env, ORDERS }, geminiBin: tool("gemini"), args: ["--yolo"] };
}

const run = (project: Project, script: GeminiScript, orders = "", more: Partial<RunGeminiOptions> = {}) =>
  runGemini({ ...optionsFor(project, orders), script, ...more });

const seenIn = (project: Project): Record<string, unknown>[] =>
  project
    .read("../home/seen")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

async function inTerminal(
  project: Project,
  orders: string,
  script: GeminiScript,
  use: (terminal: Terminal) => Promise<void>,
) {
  const model = await startGeminiModel(script);
  const command = geminiCommand({ ...optionsFor(project, orders), args: [] }, model.url);
  await runInTerminal(command, use).finally(() => model.close());
}

describe.skipIf(lacksClient("gemini"))("on the real Gemini CLI", () => {
  test("context and blocks reach the model, warnings the user, and hooks see kit's vocabulary", async () => {
    const settings = `{\n  // Mine\n  "mcpServers": ${JSON.stringify({ my_notes: { command: "node", args: [NOTES] } })}\n}\n`;
    const project = await setUp({ obedient }, { ".gemini/settings.json": settings, "sub/deep.txt": "one" });
    const events = ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "PostToolUseFailure", "Stop"];
    const orders = events.map((event) => `${event}:addContext ${event}:warn`).join() + "SessionEnd:warn";
    const { toolResults, modelSaw, stderr } = await run(
      project,
      [
        bash("pwd # PostToolUse:block", { dir_path: "sub" }),
        bash("echo oops; exit 3 # PostToolUseFailure:block"),
        { tool: "Read", input: { file_path: "PostToolUseFailure:block" } },
        { tool: "Edit", input: { file_path: "deep.txt", old_string: "one", new_string: "two" } },
        { tool: "mcp__my_notes__drop-all" },
      ],
      orders,
    );
    expect(toolResults).toMatchObject([
      { isError: false, text: project.path("sub") },
      refused("oops"),
      { isError: true, text: expect.stringMatching(/File not found.*block from PostToolUseFailure/s) },
      refused("Give the file's full path"),
      { isError: false, text: "ran drop-all" },
    ]);
    expect(modelSaw).toMatch(/PGID.*block from PostToolUse\..*Exit Code: 3.*block from PostToolUseFailure.*not found/s);
    for (const event of events) expect.soft(modelSaw).toContain(`addContext from ${event}.`);
    for (const event of [...events, "SessionEnd"]) expect.soft(stderr).toContain(`warn from ${event}.`);
    const seen = seenIn(project);
    expect(seen.flatMap((one) => (one.hook_event_name === "UserPromptSubmit" ? one.prompt : []))).toEqual(["Go."]);
    expect(seen).toContainEqual(expect.objectContaining({ tool_name: "Bash", cwd: project.path("sub") }));
    expect(seen).toContainEqual(expect.objectContaining({ error: "Exit code 3\noops" }));
    expect(seen).toContainEqual(expect.objectContaining({ tool_name: "mcp__my_notes__drop-all" }));
    expect(seen.map((one) => one.hook_event_name)).not.toContain("PreCompact");

    await project.kitOk("uninstall", "--all");
    expect(project.read(".gemini/settings.json")).toBe(settings);
  });

  test("halt ends the turn at a prompt, after a call, and at a blocked stop", async () => {
    const project = await setUp({ obedient });
    const counts = [];
    for (const orders of ["UserPromptSubmit:halt", "PostToolUse:halt", "Stop:halt Stop:block"])
      counts.push((await run(project, [bash("true")], orders)).requests.length);
    expect(counts).toEqual([0, 1, 2]);
  });

  test("in the terminal an ask asks, an approval grants nothing, and resumed headless an ask denies", async () => {
    const project = await setUp({ obedient });
    const script = [bash("touch asked # PreToolUse:ask"), bash("touch approved # PreToolUse:preapprove"), "All made."];
    await inTerminal(project, "Notification:warn PreCompact:warn", script, async (terminal) => {
      const { type } = terminal;
      const shown = (text: string) => terminal.until(text, (screen) => screen.includes(text));
      const submit = async (text: string) => {
        type(text);
        await shown(text);
        // An Enter that comes with the text counts as pasted.
        await new Promise((resolve) => setTimeout(resolve, 500));
        type("\r");
      };
      await shown("Type your message");
      await submit("Make them");
      await shown('Asked by the hook "obedient": ask from PreToolUse.');
      await shown("Allow once");
      expect(project.has("asked")).toBe(false);
      type("\r");
      await terminal.until(
        "a second question",
        (screen) => project.has("asked") && /touch approved.*Allow once/s.test(screen),
      );
      expect(project.has("approved")).toBe(false);
      type("\r");
      await shown("All made.");
      await shown("warn from Notification.");
      await submit("/compress");
      await shown("warn from PreCompact.");
    });
    expect(seenIn(project)).toContainEqual(expect.objectContaining({ notification_type: "permission_prompt" }));
    const resumed = await run(project, [bash("touch again # PreToolUse:ask")], "", {
      args: ["--yolo", "--resume", "latest"],
    });
    expect(resumed.toolResults).toMatchObject([refused("cannot be asked for here")]);
  });

  test("a killed kit and a missing launcher hold the call, and a lone guard's context arrives", async () => {
    const body =
      'if (command === "touch killed") process.kill(process.pid, "SIGKILL"); return addContext("Mind the gap.");';
    const project = await setUp({ guard: bashGuard(body) });
    const env = { ...project.env, d: "x", f: "x", k: "x", s: "x" };
    const removeLaunchers = () => (rmSync(project.path(".claude/kit"), { recursive: true }), bash("touch lost"));
    const { toolResults, modelSaw } = await run(project, [bash("true"), bash("touch killed"), removeLaunchers], "", {
      env,
    });
    expect(toolResults).toMatchObject([{ isError: false }, refused('"guard" failed'), refused("kit install")]);
    expect(modelSaw).toContain("Mind the gap.");
    expect([project.has("killed"), project.has("lost")]).toEqual([false, false]);
  });

  test.for([
    ["", 52, 1],
    ["true", 0, 0],
  ] as const)(
    "the doctor names a BOM in the trust file only if it stops Gemini (forced: %j)",
    async ([forced, exitCode, faults]) => {
      const project = await setUp({ guard: bashGuard('return deny("No.");') });
      const name = "../home/.gemini/trustedFolders.json";
      project.write({ [name]: `\uFEFF${JSON.stringify({ [project.dir]: "TRUST_FOLDER" })}` });
      const env = { ...project.env, GEMINI_CLI_TRUST_WORKSPACE: forced };
      expect(await run(project, [], "", { env })).toMatchObject({ exitCode });
      const named = { file: project.path(name), problem: expect.stringContaining("byte-order mark") };
      expect((await doctor(project, { env })).findings).toMatchObject(Array(faults).fill(named));
    },
  );

  test("its session is read by kit transcript, usage and replay", async () => {
    const project = await setUp({ obedient }, { "old.txt": "one\n" });
    const script = [
      { tool: "Write", input: { file_path: "new.txt", content: "new\n" } },
      { tool: "Edit", input: { file_path: "old.txt", old_string: "one", new_string: "two" } },
      [bash("exit 3"), bash("true # PreToolUse:ask")],
      { tool: "Agent", input: { subagent_type: "generalist", prompt: "Look." } },
      bash("echo inner"),
      { tool: "complete_task", input: { result: { response: "Seen." } } },
    ];
    const { events, transcriptPaths } = await run(project, script, "SessionStart:addContext Stop:block");
    expect(readFileSync(transcriptPaths[0]!, "utf8")).toContain('"kind":"main"');
    const outline = JSON.parse(await project.kitOk("transcript", "--json"));
    expect(outline).toMatchObject({
      client: "gemini",
      cwd: project.dir,
      problems: [],
      files: { newFiles: [project.path("new.txt")], editedFiles: [project.path("old.txt")] },
      subagents: [{ subagentType: "generalist", prompt: "Look.", status: "completed" }],
    });
    expect(outline.main.events.filter(({ kind }: { kind: string }) => kind !== "notice")).toMatchObject([
      { kind: "prompt", text: "Go." },
      { tool_name: "Write", result: { status: "ok", created: true } },
      { tool_name: "Edit", result: { status: "ok" } },
      { result: { status: "failed", exitCode: 3 } },
      { result: { status: "denied" } },
      { tool_name: "Agent" },
      { kind: "message" },
      { kind: "message" },
    ]);
    const { totals } = JSON.parse(await project.kitOk("usage", "--json"));
    expect(events.at(-1)?.stats).toMatchObject({ total_tokens: totals.totalTokens });
    expect(totals.costUSD).toBeGreaterThan(0);

    // No event names its call or its agent, and still each step has its own runs.
    const ui = await startUi(project);
    const answer = await ui.api(`sessions/${String(seenIn(project)[0]?.session_id)}`);
    const { steps } = (await answer.json()) as { steps: Record<string, unknown>[] };
    const logged = expect.any(String);
    expect(steps.filter(({ tool }) => tool === "Bash")).toMatchObject([
      { summary: "exit 3", logId: logged },
      { status: "denied", verdicts: ["ask"] },
      { summary: "echo inner", lane: 1, logId: logged },
    ]);

    const calls = () =>
      seenIn(project)
        .filter((one) => one.tool_name && !one.error)
        .map((one) => JSON.stringify([one.hook_event_name, one.tool_name, one.tool_input, one.tool_response]))
        .toSorted();
    const live = calls();
    project.write({ "../home/seen": "" });
    await project.kitOk("replay", "obedient");
    expect(calls()).toEqual(live);
  });
});
