// What only pi needs proved, and each result of each event. The rules that hold on every client are in e2e/rules.
import { describe, expect, test } from "vitest";
import { repoDir } from "../../../../test-support/packages.ts";
import { bashGuard, hook, lacksClient, Project, tool } from "../../../../test-support/project.ts";
import { addWorktrees } from "../../../../test-support/worktrees.ts";
import { chatText, startChatModel } from "../common/rig/chat-model.ts";
import { closeAfter } from "../common/rig/model-server.ts";
import type { ScriptedReply } from "../common/rig/script.ts";
import { runInTerminal } from "../common/rig/terminal.ts";
import { profile } from "./profile.ts";
import { nativeCall, piCommand, runPi } from "./rig/run-pi.ts";

const EVENTS = Object.keys(profile.events);
const RAN = { isError: false };
const has = (text: string) => expect.stringContaining(text);
const denied = (text: string) => ({ isError: true, text: has(text) });
const call = (name: string, input: object = {}) => ({ tool: name, input });
const bash = (command: string) => call("Bash", { command });
const write = (path: string) => call("write", { path, content: "x\n" });
const edit = (path: string, ...pairs: string[][]) =>
  call("edit", { path, edits: pairs.map(([oldText, newText]) => ({ oldText, newText })) });

const NOTE = `import { appendFileSync } from "node:fs";
const note = (text) => appendFileSync(process.env.HOME + "/calls", text + "\\n");`;
const notesIn = (project: Project) => project.read("../home/calls").trim().split("\n");

async function setUp(hooks: Record<string, string>, others: Record<string, string | object>, ...more: string[]) {
  const files = Object.entries(hooks).map(([name, source]) => [`.claude/hooks/${name}.ts`, source] as const);
  const project = new Project({ ...Object.fromEntries(files), ...others });
  project.write({ ".claude/kit.json": { version: 1, clients: ["pi"], hooks: [] } });
  await project.kitOk("install", ...files.map(([path]) => path), ...more);
  return project;
}

const optionsFor = ({ dir, home, env }: Project) => ({ cwd: dir, home, env, piBin: tool("pi"), timeoutMs: 170_000 });

describe.skipIf(lacksClient("pi"))("the real pi", { timeout: 180_000 }, () => {
  test("edits, paths, MCP tools, scripts, failures, warnings and checkpoints, with two scopes", async () => {
    const long = "long".repeat(20);
    const args = [`${repoDir}/test-support/fixtures/notes-server.mjs`, "drop-all", "drop_all", "list", long];
    const hooks = {
      all: hook(`on: ${JSON.stringify(EVENTS)}, run({ hook_event_name: name, tool_name, error }) {
        if (error) return [warn("WARN_" + name), block("Mend it."), addContext("<" + error + ">")];
        return [warn("WARN_" + name), ...(name === "PostToolUse" ? [addContext("FROM_" + tool_name)] : [])];
      }`),
      spelling: hook(
        'on: "PreToolUse", tools: ["Edit"], run: (e) => rewrite({ new_string: e.tool_input.new_string.replaceAll("colour", "color") })',
      ),
      content: hook(
        'on: "PreToolUse", tools: ["Edit"], run: (e) => fileChanges(e)[0].content() === "two\\r\\nkept\\r\\none\\r\\n" ? deny("Not swapped.") : undefined',
        'import { fileChanges } from "@kit/effects";',
      ),
      fixed: hook(`on: "PreToolUse", files: ["/fixed", "/it’s"], run: () => deny("It is fixed.")`),
      notes: hook(
        `on: "PreToolUse", tools: ["mcp__my-notes__drop-all", "mcp__my-notes__${long}"], run: (e) => deny("No " + e.tool_name)`,
      ),
      swap: bashGuard('if (command === "touch old") return rewrite({ command: "touch new" });'),
    };
    const files = {
      ".pi/mcp.json": { mcpServers: { "my-notes": { command: "node", args, exposure: "direct" } } },
      ".pi/settings.json": { defaultTools: ["+codemode", "+grep", "+find", "+ls"] },
      ".env": "API_TOKEN=made-up-value\n",
      "a.txt": "one\r\nkept\r\ntwo\r\n",
      "it’s": "one\n",
    };
    const project = await setUp(hooks, files, "protect-files", "protect-secrets", "checkpoints");
    project.write({ "../home/mine.ts": bashGuard('if (command === "touch new") return deny("Not the new one.");') });
    await project.kitOk("init", "--client", "pi", "--scope", "user");
    await project.kitOk("install", "../home/mine.ts", "--scope", "user");

    const code = `const { exit_code } = await tools.bash({ command: "touch inner" });
      try { await tools.write({ path: "fixed", content: "x" }); } catch (error) { return exit_code + " " + error.message; }`;
    const steps: [ScriptedReply, object][] = [
      [edit("a.txt", ["two", "one"], ["one", "two"]), denied("Not swapped.")],
      [edit("a.txt", ["one", "colour 1"], ["two", "colour 2"]), RAN],
      [edit("it's", ["one", "two"]), denied("It is fixed.")],
      [write(`file://${project.dir}/fixed`), denied("It is fixed.")],
      [write("@fixed"), RAN],
      [write("~/.pi/agent/trust.json"), denied("protect-files")],
      [write(".pi/extensions/other.ts"), denied("protect-files")],
      [bash("echo {} > .pi/settings.json"), denied("protect-files")],
      [call("read", { path: ".env" }), denied("protect-secrets")],
      [call("grep", { pattern: "api_token", path: ".env", ignoreCase: true }), denied("protect-secrets")],
      [call("ls"), { text: has("FROM_ls") }],
      [bash("touch old"), denied("Not the new one.")],
      [
        bash("echo oops; exit 3"),
        { isError: true, text: expect.stringMatching(/^oops.*Mend it.*<Exit code 3\noops>/s) },
      ],
      [call("mcp__my-notes__list"), { text: expect.stringMatching(/ran list\s+FROM_mcp__my_notes__list/) }],
      [call("codemode", { code }), { text: expect.stringMatching(/0 Denied.*It is fixed.*FROM_Bash.*FROM_codemode/s) }],
      [
        call("codemode", { code: "await tools.mcp__my_notes__drop_all_da2b3c9e({})" }),
        denied("No mcp__my-notes__drop-all"),
      ],
      [call("mcp__my_notes__longlonglonglonglonglonglonglonglonglong_ebe90a24"), denied(`No mcp__my-notes__${long}`)],
    ];
    const { toolResults, stderr } = await runPi({ ...optionsFor(project), script: steps.map(([step]) => step) });

    for (const [index, [step, result]] of steps.entries())
      expect.soft(toolResults[index], JSON.stringify(step)).toMatchObject(result);
    expect.soft(project.read("a.txt")).toBe("color 1\r\nkept\r\ncolor 2\r\n");
    expect.soft(["fixed", "@fixed", "inner"].map((file) => project.has(file))).toEqual([false, true, true]);
    for (const event of EVENTS.filter((name) => !name.endsWith("Compact")))
      expect.soft(stderr).toContain(`WARN_${event}`);
    await project.kitOk("undo", "--yes");
    expect([project.read("a.txt"), project.has("inner")]).toEqual([files["a.txt"], false]);
  });

  test("in the terminal, in a worktree: questions, stops, halts, compaction and the user's own command", async () => {
    const source = `on: ${JSON.stringify(EVENTS)}, maxBlocks: 2, run(event) {
      const name = event.hook_event_name;
      const text = event.tool_input?.command ?? event.prompt ?? event.last_assistant_message ?? event.custom_instructions ?? event.source ?? event.reason ?? "";
      note(name + " " + text);
      if (text.endsWith("halt-" + name)) return halt("Halted at " + name);
      if (name === "UserPromptSubmit" && text === "password") return block("No secrets.");
      if (name === "PreToolUse") return text.startsWith("touch ask-") ? ask("Is this wise?") : preapprove();
      if (name === "Stop" && text === "Lazy.") return event.stop_hook_active ? addContext("Go on.") : block("Once more.");
      if (name === "PreCompact" && text === "early") return block("Not yet.");
      if (name === "SessionStart") return addContext("FROM_" + text);
      if (/Compact|End/.test(name)) return warn("WARN_" + name);
    }`;
    const project = await setUp(
      { all: hook(source, NOTE) },
      { ".pi/settings.json": { compaction: { keepRecentTokens: 1 } } },
    );
    const [tree] = addWorktrees(project, "../tree");
    const late = bash("touch late");
    /** By what is typed: the model's turns, what shows that they are over, and the keys that answer a question. */
    const turns: Record<string, [ScriptedReply[], string, string?]> = {
      "case-yes": [[bash("touch ask-yes"), "Made."], "Made.", "\r"],
      "case-no": [[bash("touch ask-no"), "Left."], "Left.", "\u001B[B\r"],
      "!echo $((6 * 7))-mine": [[], "42-mine"],
      "case-stop": [["Lazy.", "Lazy.", "Lazy.", late], "so the agent stops now"],
      password: [[late], "No secrets."],
      "halt-UserPromptSubmit": [[late], "Halted at UserPromptSubmit"],
      "case-call": [[[bash("touch halt-PreToolUse"), late], late], "Halted at PreToolUse"],
      "case-result": [[bash("echo halt-PostToolUse"), late], "Halted at PostToolUse"],
      "case-last": [["halt-Stop", late], "Halted at Stop"],
      "/compact early": [[], "Not yet."],
      "/compact now": [[], "Compacted from"],
      "case-after": [["Compacted well."], "Compacted well."],
    };
    let replies: ScriptedReply[] = [];
    const model = await startChatModel(
      Array.from({ length: 40 }, () => () => replies.shift() ?? "Done."),
      nativeCall,
    );
    await closeAfter(model, () =>
      runInTerminal(piCommand({ ...optionsFor(project), cwd: tree }, model.url), async (terminal) => {
        const shown = (text: string) => terminal.until(text, (screen) => screen.replaceAll(/\s+/g, " ").includes(text));
        await shown("kit.js");
        for (const [prompt, [steps, end, answer]] of Object.entries(turns)) {
          replies = [...steps];
          terminal.type(prompt);
          await shown(prompt);
          terminal.type("\r");
          if (answer) await shown("Allow this call? bash: touch ask-").then(() => terminal.type(answer));
          await shown(end);
          await terminal.until("the end of the turn", (screen) => !/Working|Compacting|Running/.test(screen));
        }
        await shown("WARN_PreCompact WARN_PostCompact");
        terminal.type("\u0004");
        await shown("WARN_SessionEnd");
      }),
    );

    expect.soft(project.git("-C", tree, "ls-files", "--others", "--exclude-standard")).toBe("ask-yes\n");
    expect.soft(notesIn(project).join()).not.toContain("-mine");
    const modelSaw = chatText(model);
    for (const text of ["The user refused this call.", "Once more.", "Go on.", "FROM_startup", "FROM_compact"])
      expect.soft(modelSaw).toContain(text);
    expect.soft(modelSaw).not.toMatch(/^(?:password|halt-UserPromptSubmit)$/m);
    expect(model.requests).toHaveLength(11);
  });

  test("its sessions are read, counted once after a fork, and replayed", async () => {
    const seen = `on: ["PreToolUse", "PostToolUse"], run(e) {
      note(JSON.stringify([e.hook_event_name, e.tool_name, e.tool_input, e.tool_name === "codemode" || e.tool_response]));
      if (e.tool_input.command === "touch no") return deny("Not that.");
    }`;
    const project = await setUp({ seen: hook(seen, NOTE) }, { "old.txt": "one\ntwo\n" });
    const script = [
      write("new.txt"),
      edit("old.txt", ["one", "1"], ["two", "2"]),
      bash("exit 3"),
      bash("touch no"),
      call("codemode", { code: 'await tools.bash({ command: "touch no" }).catch(() => {})' }),
    ];
    const { transcriptPaths } = await runPi({ ...optionsFor(project), args: ["--tools", "+codemode"], script });

    const outline = JSON.parse(await project.kitOk("transcript", "--json"));
    const files = { newFiles: [project.path("new.txt")], editedFiles: [project.path("old.txt")] };
    expect.soft(outline).toMatchObject({ client: "pi", cwd: project.dir, problems: [], files });
    expect
      .soft(outline.main.events)
      .toMatchObject([
        { kind: "prompt", text: "Go." },
        { tool_name: "Write", result: { status: "ok", created: true } },
        { tool_name: "Edit", result: { status: "ok" } },
        { result: { status: "failed", exitCode: 3 } },
        { result: { status: "denied" } },
        { tool_name: "codemode" },
        { tool_name: "Bash", result: { status: "denied" } },
        { kind: "message", text: "Done." },
      ]);
    const live = notesIn(project).toSorted();
    project.write({ "../home/calls": "" });
    await project.kitOk("replay", "seen");
    expect.soft(notesIn(project).toSorted()).toEqual(live);

    // Without trust it loads no hook.
    const args = ["--fork", ...transcriptPaths];
    await runPi({ ...optionsFor(project), args, trust: false, script: [bash("touch no")] });
    expect.soft(project.has("no")).toBe(true);
    const { totals } = JSON.parse(await project.kitOk("usage", "--json"));
    expect(totals.totalTokens).toBe(1010 * (1 + 2 + 3 + 4 + 5 + 6) + 1010 * (1 + 2));
  });
});
