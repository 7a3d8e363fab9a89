// Each result of each event, on the real clients whose own tests do not cover that.
import { chmodSync } from "node:fs";
import { getClient } from "@kit/clients";
import { RIGS } from "@kit/clients/rig";
import { runClaude, runCodex, runCopilot } from "@kit/testing";
import { describe, expect, test } from "vitest";
import { lacksClient, tool } from "../../test-support/project.ts";
import { cellsOf, IN_SCENES, SCENES } from "./cells.ts";
import { obedientProject, said } from "./obedient.ts";

type Call = { tool: string; input: object };
const task = { description: "Look", prompt: "Look." };

/** Each is run so that a command needs approval. `agent` starts a subagent and waits for it. */
const WAYS = {
  "claude-code": {
    run: runClaude,
    options: { claudeBin: tool("claude") },
    args: [],
    bash: {},
    agent: [{ tool: "Agent", input: { ...task, subagent_type: "general-purpose", run_in_background: false } }],
    compact: { prompt: "/compact", args: ["--continue"] },
  },
  codex: {
    run: runCodex,
    options: { codexBin: tool("codex") },
    args: ["--config", 'approval_policy="on-request"'],
    bash: { sandbox_permissions: "require_escalated", justification: "A test" },
    agent: [
      { tool: "collaborationspawn_agent", input: { task_name: "look", message: "Look.", fork_turns: "none" } },
      { tool: "collaborationwait_agent", input: { timeout_ms: 60_000 } },
    ],
    compact: { args: ["--config", "model_auto_compact_token_limit=1"] },
  },
  copilot: {
    run: runCopilot,
    options: { copilotBin: tool("copilot") },
    args: [],
    bash: {},
    agent: [{ tool: "Agent", input: { ...task, subagent_type: "explore", name: "look", mode: "sync" } }],
    compact: { prompt: "/compact", args: ["--continue"] },
  },
};

const PROMPT = "The main task.";

for (const name of IN_SCENES) {
  const [client, way] = [getClient(name), WAYS[name]];
  const own = (cells: string[]) => cells.filter((cell) => cellsOf(client).includes(cell));
  const bash = (command: string) => ({ tool: "Bash", input: { command, ...way.bash } });

  async function setUp(cells: string[]) {
    const { project, order, ...rest } = await obedientProject(name, cells);
    async function run(orders: string[], calls: Call[], more: { prompt?: string; args?: string[] } = {}) {
      const left = [...calls];
      const turn = (request: object) =>
        JSON.stringify(request).includes(PROMPT) ? (left.shift() ?? "Done.") : "Seen.";
      const { dir: cwd, home, env } = project;
      order(...orders);
      const options = { ...way.options, cwd, home, env, prompt: PROMPT, args: way.args, timeoutMs: 150_000, ...more };
      return way.run({ ...options, script: Array.from({ length: 30 }, () => turn) });
    }
    return { project, run, ...rest };
  }

  describe.skipIf(lacksClient(RIGS.get(name)!.program))(`on ${client.label}`, { timeout: 300_000 }, () => {
    test("in one turn, each result that lets it go on, and a halt wins at a stop", async () => {
      const { project, run, given, notGiven } = await setUp(SCENES.turn);
      const standing = SCENES.turn.filter((cell) => /\.(?:addContext|warn|block)$/.test(cell));
      const onCalls = own(SCENES.turn.filter((cell) => /\.(?:deny|ask|rewrite)$/.test(cell)));
      const { modelSaw } = await run(standing, [
        ...onCalls.map((cell) => bash(`touch made-${cell}`)),
        bash("touch made-approved"),
        bash("touch made-early # PreToolUse.preapprove PermissionRequest.deny"),
        bash("exit 3"),
        { tool: "Read", input: { file_path: project.path("absent") } },
        ...way.agent,
      ]);

      expect.soft(notGiven()).toEqual([]);
      const made = project.git("ls-files", "--others", "made-*", "rewritten-*").trim().split("\n");
      expect
        .soft(made)
        .toEqual([
          "made-approved",
          ...(client.translations.PreToolUse?.preapprove ? [] : ["made-early"]),
          ...own(["PermissionRequest.rewrite", "PreToolUse.rewrite"]).map(
            (cell) => `rewritten-at-${cell.split(".")[0]}`,
          ),
        ]);
      for (const cell of own([...standing, "PreToolUse.deny", "PermissionRequest.deny"]))
        expect.soft(modelSaw.includes(said(cell)), `the model is told of ${cell}`).toBe(!cell.endsWith(".warn"));
      expect.soft(given().filter((cell) => cell.endsWith(".halt"))).toEqual(["SubagentStop.halt", "Stop.halt"]);
    });

    test("a halt at a prompt, a permission request or a result ends the turn, or the model is told to", async () => {
      const { project, run, notGiven } = await setUp(SCENES.halts);
      for (const cell of SCENES.halts) {
        const [event = ""] = cell.split(".");
        const { requests, modelSaw } = await run([cell], [bash(`touch ${event}`)]);
        const goesOn = client.translations[event]?.halt?.includes("goes on") ?? false;
        expect.soft(requests.length, cell).toBe(event === "UserPromptSubmit" ? 0 : goesOn ? 2 : 1);
        expect.soft(modelSaw.includes(said(cell)), cell).toBe(goesOn);
        expect.soft(project.has(event), cell).toBe(event === "PostToolUse");
      }
      expect(notGiven()).toEqual([]);
    });

    test("a compaction is cancelled by a block, and not by a warning", async () => {
      const { run, given, notGiven } = await setUp(SCENES.compaction);
      // One compacts when it is told to, in a session that goes on. The other does so by itself, after a call.
      const calls = "prompt" in way.compact ? [] : [{ tool: "Bash", input: { command: "echo hi" } }];
      if ("prompt" in way.compact) await run([], []);
      if (own(["PreCompact.block"]).length > 0) await run(SCENES.compaction, calls, way.compact);
      expect.soft(given()).not.toContain("PostCompact.warn");
      await run(["PreCompact.warn", "PostCompact.warn"], calls, way.compact);
      expect(notGiven()).toEqual([]);
    });
  });
}

test.skipIf(lacksClient("copilot"))(
  "Copilot CLI passes on context from the notice that a command has ended",
  async () => {
    const cells = ["Notification.addContext", "Notification.warn"];
    const { project, order, notGiven } = await obedientProject("copilot", cells);
    order(...cells);
    const script = [{ command: "sleep 1", mode: "async" }, { command: "sleep 5" }, { command: "sleep 2" }].map(
      (input) => ({ tool: "Bash", input }),
    );
    const { dir: cwd, home, env } = project;
    const { modelSaw } = await runCopilot({
      ...WAYS.copilot.options,
      cwd,
      home,
      env,
      args: ["--allow-all-tools"],
      script,
    });
    expect([notGiven(), ...cells.map((cell) => modelSaw.includes(said(cell)))]).toEqual([[], true, false]);
  },
);

test("Codex runs a hook when it is interrupted", async () => {
  const start = `#!/bin/sh\necho $$ > "$HOME/pid"\nexec "${tool("codex")}" "$@"\n`;
  const { project, order, notGiven } = await obedientProject("codex", ["Interrupt.warn"], { "../home/codex": start });
  chmodSync(project.path("../home/codex"), 0o755);
  order("Interrupt.warn");
  const interrupt = () => {
    process.kill(Number(project.read("../home/pid")), "SIGINT");
    return { tool: "Bash", input: { command: "sleep 20" } };
  };
  const { requests } = await project.codex({ codexBin: project.path("../home/codex"), script: [interrupt] });
  expect([notGiven(), requests.length]).toEqual([[], 1]);
});
