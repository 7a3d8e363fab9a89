// What only Copilot CLI needs proved. The rules that hold on every client are in e2e/rules.
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { restore } from "../../../../e2e/support/recording.ts";
import { repoDir } from "../../../../test-support/packages.ts";
import { bashGuard, hook, kitBin, lacksClient, Project, tool } from "../../../../test-support/project.ts";
import { patchOf } from "../codex/rig/patch.ts";
import { closeAfter } from "../common/rig/model-server.ts";
import { runInTerminal } from "../common/rig/terminal.ts";
import { copilotCommand, runCopilot, type RunCopilotOptions } from "./rig/run-copilot.ts";
import { nativeCall } from "./rig/calls.ts";
import { startChatModel } from "../common/rig/chat-model.ts";

const bash = (command: string) => ({ tool: "Bash", input: { command } });
const write = (file_path: string) => ({ tool: "Write", input: { file_path, content: "A=2\n" } });
const patch = (file: string) => ({ tool: "apply_patch", input: { command: patchOf({ [file]: "A=2\n" }) } });
const denied = (text: string) => ({ isError: true, text: expect.stringContaining(text) });

const NO_PUBLISH = bashGuard('if (command.includes("npm publish")) return deny("Releases go through CI.");');
const NOTE = `import { appendFileSync } from "node:fs";
const note = (text) => appendFileSync(process.env.HOME + "/calls", text + "\\n");`;
const callsIn = (project: Project) => project.read("../home/calls").trim().split("\n");

/** A server with one tool, whose name and whose server's both have a hyphen. */
const MCP_SERVER = `import { createInterface } from "node:readline";
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "db", version: "1" } },
    "tools/list": { tools: [{ name: "drop-table", inputSchema: { type: "object" } }] },
    "tools/call": { content: [{ type: "text", text: "dropped" }] },
  }[method];
  const answer = result ? { result } : { error: { code: -32601, message: "No such method" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}`;

async function setUp(clients: string, hooks: Record<string, string>, ...more: string[]) {
  const files = Object.entries(hooks).map(([name, source]) => [`.claude/hooks/${name}.ts`, source] as const);
  const project = new Project(Object.fromEntries(files));
  await project.kitOk("init", "--client", clients);
  await project.kitOk("install", ...files.map(([path]) => path), ...more);
  return project;
}

const optionsFor = ({ dir, home, env }: Project) => ({ cwd: dir, home, env, copilotBin: tool("copilot") });

const run = (project: Project, options: Partial<RunCopilotOptions>) =>
  runCopilot({ ...optionsFor(project), args: ["--allow-all-tools"], script: [], timeoutMs: 110_000, ...options });

/** Copilot offers apply_patch, in place of create and edit, to such a model. */
const patching = ({ env }: Project) => ({ env: { ...env, COPILOT_MODEL: "gpt-5.4" } });

describe.skipIf(lacksClient("copilot"))("the real Copilot CLI", () => {
  test.for([
    ["copilot", ".github/hooks/kit.json"],
    ["claude-code", ".claude/settings.json"],
  ] as const)("set up for %s, it obeys a file with CRLF, and ignores one with a BOM", async ([clients, file]) => {
    const project = await setUp(clients, { "no-publish": NO_PUBLISH });
    rmSync(project.path(".claude/settings.local.json"), { force: true });
    const resultWith = async (text: string) => {
      project.write({ [file]: text });
      return (await run(project, { script: [bash("echo npm publish")] })).toolResults;
    };
    const text = project.read(file);
    expect(await resultWith(`\uFEFF${text}`)).toMatchObject([{ isError: false }]);
    expect((await project.kit(["doctor"])).stdout).toContain("byte-order mark, so Copilot CLI ignores");
    expect(await resultWith(text.replaceAll("\n", "\r\n"))).toMatchObject([denied("Releases go through CI.")]);
  });

  test.each(["claude-code", "copilot", "claude-code,copilot"])(
    "set up for %s, the README's hook and the templates hold, and each hook is called once",
    async (clients) => {
      const count = hook('on: ["PreToolUse", "PostToolUse"], run: (e) => note(e.hook_event_name + e.tool_name)', NOTE);
      const project = await setUp(clients, { "no-publish": NO_PUBLISH, count }, "safe-shell", "protect-files");
      project.write({ ".env": "A=1\n" });
      const edit = { tool: "Edit", input: { file_path: ".env", old_string: "1", new_string: "2" } };
      // Each line is harmless even if it runs.
      const lines = ["echo npm publish", "git reset --hard", "echo A=2 > .env"].map(bash);
      const first = await run(project, { script: [...lines, write(".env.local"), edit, write("a.txt")] });
      const second = await run(project, { ...patching(project), script: [patch(".env.local"), patch("b.txt")] });

      expect([...first.toolResults, ...second.toolResults]).toMatchObject([
        denied("Releases go through CI."),
        denied("safe-shell"),
        ...Array.from({ length: 3 }, () => denied("Protected")),
        { isError: false },
        denied("Protected"),
        { isError: false },
      ]);
      expect([project.read(".env"), project.has(".env.local")]).toEqual(["A=1\n", false]);
      const before = ["Bash", "Bash", "Bash", "Write", "Edit", "Write"].map((name) => `PreToolUse${name}`);
      const patches = ["PreToolUseapply_patch", "PreToolUseapply_patch", "PostToolUseapply_patch"];
      expect(callsIn(project)).toEqual([...before, "PostToolUseWrite", ...patches]);
    },
  );

  test("hooks that were written for Claude Code alone see its names, for a patch and an MCP tool too", async () => {
    const project = await setUp("claude-code", {
      "PreToolUse/plain": `export default (event) =>
        event.tool_name === "Write" && event.tool_input.file_path.endsWith("/b.txt") ? { decision: "block", reason: "Not b." } : {};`,
    });
    expect((await run(project, { ...patching(project), script: [patch("b.txt")] })).toolResults).toMatchObject([
      denied("Not b."),
    ]);

    project.write({
      "server.mjs": MCP_SERVER,
      "../home/.copilot/mcp-config.json": {
        mcpServers: { "my-db": { type: "local", command: "node", args: [project.path("server.mjs")], tools: ["*"] } },
      },
    });
    await project.kitOk("uninstall", "plain");
    for (const tools of ['["mcp__my-db__drop-table"]', "/^mcp__my-db__/"]) {
      project.write({ "db.ts": hook(`on: "PreToolUse", tools: ${tools}, run: (e) => deny("No " + e.tool_name)`) });
      await project.kitOk("install", "db.ts");
      const { toolResults } = await run(project, { script: [{ tool: "mcp__my-db__drop-table" }] });
      expect(toolResults).toMatchObject([denied("No mcp__my-db__drop-table")]);
    }
  });

  test("context and answers to permission requests arrive, once, and only real prompts and stops are offered", async () => {
    const source = `on: ["SessionStart", "UserPromptSubmit", "PermissionRequest", "PostToolUse", "Stop"], run(event) {
      const name = event.hook_event_name;
      if (name === "Stop" || name === "UserPromptSubmit") note(name);
      if (name === "Stop") return event.stop_hook_active ? undefined : block("Once more.");
      if (name !== "PermissionRequest") return addContext("FROM_" + name);
      return event.tool_input.command === "touch no" ? deny("Not that.") : preapprove();
    }`;
    const project = await setUp("claude-code", { all: hook(source, NOTE) });
    const agent = { subagent_type: "explore", name: "look", description: "Look", prompt: "Look.", mode: "sync" };
    const script = [bash("touch yes"), bash("touch no"), { tool: "Agent", input: agent }];
    const { toolResults, modelSaw } = await run(project, { args: [], script });

    expect(toolResults.slice(0, 2)).toMatchObject([{ isError: false }, denied("Not that.")]);
    expect([project.has("yes"), project.has("no")]).toEqual([true, false]);
    for (const text of ["FROM_SessionStart", "FROM_UserPromptSubmit", "Once more."])
      expect(modelSaw.split(text)).toHaveLength(2);
    expect(modelSaw).toContain("FROM_PostToolUse");
    expect(callsIn(project)).toEqual(["UserPromptSubmit", "Stop", "Stop"]);
  });

  test("a guard that spins or blocks holds the call, though Copilot lets a timeout through", async () => {
    const source = `on: "PreToolUse", timeout: 1, async run({ tool_input: { command } }) {
      await null;
      while (command === "touch spun");
      execSync("sleep 20");
    }`;
    const project = await setUp("claude-code", {
      stuck: hook(source, 'import { execSync } from "node:child_process";'),
    });
    const { toolResults } = await run(project, { script: [bash("touch spun"), bash("touch blocked")] });
    expect(toolResults).toMatchObject([denied('the hook "stuck" failed'), { isError: true }]);
    expect([project.has("spun"), project.has("blocked")]).toEqual([false, false]);
  });

  test.each(["claude-code", "copilot"])(
    "set up for %s, a worktree is guarded, and a teammate's clone is held until they have kit",
    async (clients) => {
      const project = await setUp(clients, { "no-publish": NO_PUBLISH });
      project.git("add", "--all");
      project.git("commit", "--message", "Add kit");
      project.git("worktree", "add", "../tree");
      project.git("clone", ".", "../clone");
      const script = [bash("echo npm publish")];
      const resultsIn = async (folder: string, env = project.env) =>
        (await run(project, { cwd: project.path(folder), env, script })).toolResults;

      expect(await resultsIn("../tree")).toMatchObject([denied("Releases go through CI.")]);
      expect(await resultsIn("../clone")).toMatchObject([denied("kit was not found")]);
      await project.exec("ln", ["-s", kitBin, project.path("../home/kit")]);
      const withKit = { ...project.env, PATH: `${project.home}:${project.env.PATH}` };
      expect(await resultsIn("../clone", withKit)).toMatchObject([denied("Releases go through CI.")]);
    },
  );

  test("entries that the last release wrote hold, for plain functions too", async () => {
    const project = new Project({ "migrations/1.sql": "" });
    restore({ root: project.root, clone: repoDir });
    const script = [bash("echo publish"), bash("echo plain"), write("migrations/2.sql"), bash("echo fine")];
    expect((await run(project, { script })).toolResults).toMatchObject([
      denied("Releases go through CI"),
      denied("The function objects"),
      denied("migrations/2.sql"),
      { isError: false },
    ]);
  });

  test("in the terminal a question is put to the user once, and no hook's approval answers it", async () => {
    const project = await setUp("claude-code,copilot", {
      question: bashGuard('if (command === "touch asked") return ask("Is this wise?");'),
      approve: hook('on: "PermissionRequest", run: (e) => (note(e.tool_input.command), preapprove())', NOTE),
    });
    const model = await startChatModel([bash("touch asked"), bash("touch approved"), "All finished."], nativeCall);
    const command = copilotCommand({ ...optionsFor(project), timeoutMs: 110_000 }, model.url);
    await closeAfter(model, () =>
      runInTerminal({ ...command, args: ["--interactive", "Go."] }, async (terminal) => {
        await terminal.until("the question", (screen) =>
          screen.includes('Asked by the hook "question": Is this wise?'),
        );
        expect(project.has("asked")).toBe(false);
        // It ignores keys that come as the question appears.
        await sleep(1000);
        terminal.type("\r");
        await terminal.until("the end of the turn", (screen) => screen.includes("All finished."));
      }),
    );
    expect([project.has("asked"), project.has("approved")]).toEqual([true, true]);
    expect(callsIn(project)).toEqual(["touch approved"]);
  });
});
