// What only OpenCode needs proved, and each result of each event. The rules that hold on every client are in e2e/rules.
import { mkdirSync, symlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { locate } from "../../../../test-support/locate.ts";
import { repoDir } from "../../../../test-support/packages.ts";
import { bashGuard, hook, lacksClient, Project, tool } from "../../../../test-support/project.ts";
import { addWorktrees } from "../../../../test-support/worktrees.ts";
import { patchOf } from "../codex/rig/patch.ts";
import { chatText, startChatModel } from "../common/rig/chat-model.ts";
import { closeAfter } from "../common/rig/model-server.ts";
import type { ScriptedReply } from "../common/rig/script.ts";
import { runInTerminal } from "../common/rig/terminal.ts";
import { profile } from "./profile.ts";
import { nativeCall, openCodeCommand, runOpenCode } from "./rig/run-opencode.ts";

const EVENTS = Object.keys(profile.events);
const has = (text: string) => expect.stringContaining(text);
const denied = (text: string) => ({ isError: true, text: has(text) });
const bash = (command: string, more = {}) => ({ tool: "Bash", input: { command, ...more } });
const patch = (file: string) => ({ tool: "apply_patch", input: { command: patchOf({ [file]: "A=2\n" }) } });
const agent = (prompt: string) => ({ tool: "Agent", input: { subagent_type: "general", description: "Look", prompt } });

const NOTE = `import { appendFileSync } from "node:fs";
const note = (text) => appendFileSync(process.env.HOME + "/calls", text + "\\n");`;

async function setUp(hooks: Record<string, string>, config: object, ...more: string[]) {
  const files = Object.entries(hooks).map(([name, source]) => [`.claude/hooks/${name}.ts`, source] as const);
  const project = new Project({ ...Object.fromEntries(files), "opencode.json": config, "sub/kept": "" });
  project.write({ ".claude/kit.json": { version: 1, clients: ["opencode"], hooks: [] } });
  await project.kitOk("install", ...files.map(([path]) => path), ...more);
  return project;
}

const optionsFor = ({ dir, home, env }: Project) => ({
  cwd: dir,
  home,
  env,
  opencodeBin: tool("opencode"),
  timeoutMs: 170_000,
});

describe.skipIf(lacksClient("opencode"))("the real OpenCode", { timeout: 180_000 }, () => {
  test("patches, workdir, MCP tools, subagents, warnings and checkpoints, with two scopes", async () => {
    const server = { type: "local", command: ["node", `${repoDir}/test-support/fixtures/notes-server.mjs`] };
    const all = `on: ${JSON.stringify(EVENTS)}, run(event) {
      const name = event.hook_event_name;
      if (!event.tool_name) note(name + " " + (event.agent_type ?? "main"));
      const said = [warn("WARN_" + name)];
      if (name === "SubagentStop") return event.stop_hook_active ? said : [block("Look again."), addContext("Closer.")];
      return name === "SubagentStart" || name === "PostToolUse" ? [...said, addContext("FROM_" + (event.tool_name ?? name))] : said;
    }`;
    const hooks = {
      all: hook(all, NOTE),
      edits: hook(
        'on: "PreToolUse", tools: ["Write"], run: (e) => e.tool_input.file_path.endsWith("/b.txt") ? deny("Not b.") : undefined',
      ),
      fixed: hook('on: "PreToolUse", files: ["/sub/fixed"], run: () => deny("It is fixed.")'),
      notes: hook('on: "PreToolUse", tools: ["mcp__my_notes__drop-all"], run: (e) => deny("No " + e.tool_name)'),
      swap: bashGuard('if (command === "touch old") return rewrite({ command: "touch new" });'),
    };
    const project = await setUp(hooks, { mcp: { my_notes: server } }, "protect-files", "checkpoints");
    project.write({ "../home/mine.ts": bashGuard('if (command === "touch new") return deny("Not the new one.");') });
    await project.kitOk("init", "--client", "opencode", "--scope", "user");
    await project.kitOk("install", "../home/mine.ts", "--scope", "user");

    const steps: [ScriptedReply, object][] = [
      [patch("b.txt"), denied("Not b.")],
      [patch(".opencode/plugins/other.js"), denied("protect-files")],
      [bash("echo {} > opencode.json"), denied("protect-files")],
      [patch("c.txt"), { isError: false }],
      [bash("touch fixed", { workdir: "sub" }), denied("It is fixed.")],
      [bash("touch old"), denied("Not the new one.")],
      [{ tool: "mcp__my_notes__drop-all" }, denied("No mcp__my_notes__drop-all")],
      [{ tool: "mcp__my_notes__list" }, { text: expect.stringMatching(/ran list\s+FROM_mcp__my_notes__list/) }],
      [agent("Look."), { text: has("Second look.") }],
    ];
    const script = [...steps.map(([step]) => step), "First look.", "Second look."];
    const { toolResults, modelSaw, stderr } = await runOpenCode({ ...optionsFor(project), model: "gpt-5", script });

    expect.soft(toolResults).toMatchObject(steps.map(([, result]) => result));
    for (const text of ["FROM_SubagentStart", "Look again.", "Closer."]) expect.soft(modelSaw).toContain(text);
    for (const event of EVENTS.filter((name) => name !== "PermissionRequest"))
      expect.soft(stderr).toContain(`WARN_${event}`);
    const inSubagent = ["SubagentStart", "SubagentStop", "SubagentStop"].map((event) => `${event} general`);
    const calls = ["SessionStart main", "UserPromptSubmit main", ...inSubagent, "Stop main", "SessionEnd main"];
    expect.soft(project.read("../home/calls").trim().split("\n")).toEqual(calls);
    await project.kitOk("undo", "--yes");
    expect(project.has("c.txt")).toBe(false);
  });

  test("without Node it holds calls, and once Node is there it reads a command in the shell that will run it", async () => {
    const named = hook('on: "PreToolUse", run: (e) => deny(e.tool_name + " in " + e.cwd)');
    const project = await setUp({ named }, {}, "protect-files");
    const bin = project.path("../bin");
    mkdirSync(bin);
    // OpenCode knows a shell by its name, and no command gets as far as this one.
    symlinkSync("/bin/false", `${bin}/pwsh`);
    symlinkSync(locate("git")!, `${bin}/git`);
    project.write({ "opencode.json": { shell: `${bin}/pwsh` } });
    const withNode = () => (
      symlinkSync(process.execPath, `${bin}/node`),
      bash("Set-Content .env x", { workdir: "sub" })
    );
    const { toolResults, stderr } = await runOpenCode({
      ...optionsFor(project),
      env: { ...project.env, PATH: bin },
      script: [{ tool: "Write", input: { file_path: "early", content: "" } }, withNode],
    });
    const cure = "node is not on PATH, so kit's hooks cannot run. Install Node";
    expect.soft(stderr).toContain(cure);
    expect.soft(toolResults).toMatchObject([denied(cure), denied(`PowerShell in ${project.path("sub")}`)]);
    expect.soft(toolResults[1]).toMatchObject(denied(`Protected: ${project.path("sub/.env")}`));
    expect(project.has("early")).toBe(false);
  });

  test("in the terminal, in a worktree: permissions, stops, halts and a blocked prompt", async () => {
    const source = `on: ${JSON.stringify(EVENTS)}, maxBlocks: 2, run(event) {
      const name = event.hook_event_name;
      const text = event.tool_input?.command ?? event.prompt ?? event.last_assistant_message ?? "";
      if (name === "PermissionRequest") note(text);
      if (text.endsWith("halt-" + name)) return halt("Halted at " + name);
      if (name === "UserPromptSubmit" && text === "password") return block("No secrets.");
      if (name === "PreToolUse" && text === "touch early") return preapprove();
      if (name === "PermissionRequest") return text === "touch no" ? [deny("Not that."), warn("Mind that.")] : preapprove();
      if (name === "Stop" && text === "Lazy.") return event.stop_hook_active ? addContext("Go on.") : block("Once more.");
    }`;
    const project = await setUp({ all: hook(source, NOTE) }, { permission: { bash: "ask" } });
    const [tree] = addWorktrees(project, "../tree");
    const late = bash("touch late");
    /** By prompt: the model's turns, and what shows that the turn is over. */
    const turns: Record<string, [ScriptedReply[], string]> = {
      "case-permissions": [[bash("touch early"), bash("touch yes"), bash("touch no"), "Asked."], "Mind that."],
      "case-stop": [["Lazy.", "Lazy.", "Lazy.", late], '"all"'],
      password: [[late], "No secrets."],
      "halt-UserPromptSubmit": [[late], "Halted at UserPromptSubmit"],
      "case-request": [[bash("touch halt-PermissionRequest"), late], "Halted at PermissionRequest"],
      "case-result": [[bash("echo halt-PostToolUse"), late], "Halted at PostToolUse"],
      "case-agent": [[agent("Look."), "halt-SubagentStop", late], "Halted at SubagentStop"],
      "case-last": [["halt-Stop", late], "Halted at Stop"],
    };
    let replies: ScriptedReply[] = [];
    const model = await startChatModel(
      Array.from({ length: 40 }, () => () => replies.shift() ?? "Done."),
      nativeCall,
    );
    await closeAfter(model, () =>
      runInTerminal(openCodeCommand({ ...optionsFor(project), cwd: tree }, model.url), async (terminal) => {
        await terminal.until("the prompt", (screen) => screen.includes("Ask anything"));
        for (const [prompt, [steps, end]] of Object.entries(turns)) {
          replies = [...steps];
          terminal.type(`\u0015${prompt}`);
          await terminal.until(prompt, (screen) => screen.includes(prompt));
          terminal.type("\r");
          await terminal.until(end, (screen) => replies.length <= 1 && screen.replaceAll(/[\s┃]+/g, " ").includes(end));
          await sleep(2000);
          expect(terminal.screen().replaceAll(/[\s┃]+/g, " "), "it stays on the screen").toContain(end);
          await terminal.until("the end of the turn", (screen) => !/esc +interrupt/.test(screen));
        }
      }),
    );

    const made = project.git("-C", tree, "ls-files", "--others", "--exclude-standard");
    expect.soft(made).toBe("early\nyes\n");
    expect.soft(project.read("../home/calls")).not.toContain("early");
    const modelSaw = chatText(model);
    for (const text of ["Not that.", "Once more.", "Go on."]) expect.soft(modelSaw).toContain(text);
    expect(modelSaw).not.toMatch(/^(?:password|halt-UserPromptSubmit)$/m);
  });
});
