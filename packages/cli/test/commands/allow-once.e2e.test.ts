import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { bashEvent, buildEvent, runGemini, runPi } from "@kit/testing";
import { expect, onTestFinished, test } from "vitest";
import { bashGuard, hook, kitBin, lacksClient, Project, tool } from "../../../../test-support/project.ts";
import { kitInTerminal } from "../../../../test-support/terminal.ts";
import { addWorktrees } from "../../../../test-support/worktrees.ts";

const guard = (verb: string, on = '"PreToolUse"') =>
  hook(`on: ${on}, tools: ["Bash"], clients: ["claude-code", "codex"], run: () => ${verb}`);
const BOTH = '["PreToolUse", "PermissionRequest"]';
const allow = (project: Project, cwd?: string) => kitInTerminal(project, ["allow-once"], "y\r", cwd);

let ids = 0;
function call(project: Project, command = "make deploy", cwd = project.dir) {
  const tool_input = { command, description: `Try ${++ids}` };
  return { ...bashEvent(command, { cwd, session_id: "s", tool_use_id: `id-${ids}` }), tool_input };
}
const decide = async (project: Project, ...args: [string?, string?]) =>
  (await project.fire(call(project, ...args))).decision ?? "silent";
const stateFiles = (project: Project) => {
  const folder = join(project.home, ".claude/kit/state");
  return readdirSync(folder).map((name) => join(folder, name));
};

test("it needs a terminal and a yes, and lets exactly that call through once, with no approval", async () => {
  const project = await Project.withHooks({ no: guard('deny("Not today.")'), yes: guard("preapprove()") });
  const line = "API_TOKEN=hunter2 make deploy";
  expect(await kitInTerminal(project, ["allow-once"])).toMatch(/No call that a hook denied[^]*exit 1$/);
  const { reply, reason } = await project.fire(call(project, line));
  expect([reply.systemMessage, reason]).toEqual([expect.stringContaining("kit allow-once"), "Not today."]);

  expect((await project.spawnKit(["allow-once"], { stdin: "y\n" })).stderr).toContain("in a terminal");
  expect((await project.kit(["allow-once", "--yes"])).stderr).toContain("no option --yes");
  expect(await project.kitOk("allow-once", "--dry-run")).toContain("by no: Not today.");
  expect(await kitInTerminal(project, ["allow-once"], "\r")).toContain("stays denied");
  expect(await decide(project, line)).toBe("deny");

  const screen = await allow(project);
  expect(screen).toMatch(/Call +Bash .*make[^]*s ago[^]*by no: Not today\.[^]*exit 0$/);
  expect([screen, ...stateFiles(project).map((file) => project.read(file))].join()).not.toContain("hunter2");
  expect([await decide(project, `${line} `), await decide(project, line, project.root)]).toEqual(["deny", "deny"]);
  const parallel = await Promise.all([1, 2, 3].map(() => decide(project, line)));
  expect(parallel.filter((decision) => decision !== "deny")).toEqual(["silent"]);
  expect((await project.kitOk("logs")).match(/allowed once/g)).toHaveLength(1);
});

test("it lifts only what the user saw, leaves questions standing, and expires", async () => {
  const reads = bashGuard('return deny(process.env.WHY ?? "Old reason.")');
  const project = await Project.withHooks({ reads, asks: guard('ask("Sure?")') });
  await decide(project);
  expect(await allow(project)).not.toContain("Sure?");
  expect((await project.fire(call(project), { env: { WHY: "New reason." } })).decision).toBe("deny");
  expect(await project.fire(call(project))).toMatchObject({ decision: "ask", reason: "Sure?" });

  await allow(project);
  for (const file of stateFiles(project))
    project.write({ [file]: project.read(file).replace(/(?<="given":)\d+/, String(Date.now() - 301_000)) });
  expect(await decide(project)).toBe("deny");
});

test("a worktree's call is the project's, and another project's is not", async () => {
  const project = await Project.withHooks({ no: guard('deny("No.")') }, { "src/a.txt": "" });
  const [worktree] = addWorktrees(project, "../tree");
  const there = () =>
    project.fire(call(project, "ls", worktree), { cwd: worktree, env: { CLAUDE_PROJECT_DIR: worktree } });
  expect((await there()).decision).toBe("deny");
  project.git("init", "--quiet", "../other");
  expect(await kitInTerminal(project, ["allow-once"], undefined, "../other")).toContain("No call");
  await allow(project, "src");
  expect((await there()).stdout).toBe("");
  expect((await project.kit(["allow-once", "--dry-run"])).stderr).toContain("No call");
});

test("a resident server honours it, and a hook at the permission request is allowed in its turn", async () => {
  const project = await Project.withHooks({
    no: guard('deny("No.")'),
    late: guard('deny("Late.")', '"PermissionRequest"'),
  });
  const server = spawn(process.execPath, [kitBin, "serve"], { cwd: project.dir, env: project.env });
  onTestFinished(async () => {
    server.stdin.end();
    await once(server, "exit");
  });
  server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`);
  await once(server.stdout, "data");
  const { tool_input, cwd, session_id } = call(project);
  const request = buildEvent("PermissionRequest", { tool_name: "Bash", tool_input, cwd, session_id });
  const requested = async () => (await project.fire(request)).reply?.hookSpecificOutput.decision.behavior ?? "silent";

  await decide(project);
  await allow(project);
  expect([await decide(project), await requested()]).toEqual(["silent", "deny"]);
  expect(await allow(project)).toMatch(/by no: No\.\n.*by late: Late\./);
  expect([await decide(project), await requested(), await requested()]).toEqual(["silent", "silent", "deny"]);
  expect(project.runs().every((run) => run.resident)).toBe(true);
});

const append = (description: string) => ({ tool: "Bash", input: { command: "echo x >> ran", description } });

test("Claude Code: one grant covers the user's, the project's and a plugin's hooks, and its own prompt stays", async () => {
  const maker = await Project.withHooks({ theirs: guard('deny("Plugin.")', BOTH) });
  await maker.kitOk("build", "--plugin", "out", "--name", "rules");
  const project = await Project.withHooks({ ours: guard('deny("Project.")', BOTH) });
  const mine = join(project.home, ".claude/hooks/mine.ts");
  project.write({ [mine]: guard('deny("User.")', BOTH) });
  await project.kitOk("install", mine, "--scope", "user");
  const args = ["--plugin-dir", maker.path("out")];

  const denied = await project.claude({ script: [append("First")], args });
  expect(JSON.stringify(denied.requests)).not.toContain("allow-once");
  expect((await allow(project)).match(/(?<=Denied +by )\S+(?=: )/g)?.sort()).toEqual(["mine", "ours", "rules:theirs"]);
  await project.claudeInteractive({ script: [append("Again"), append("More")], args }, async (terminal) => {
    await terminal.waitForPermission();
    expect(project.has("ran")).toBe(false);
    await terminal.answer("yes");
    await terminal.waitFor("kit allow-once");
  });
  expect(project.read("ran")).toBe("x\n");
});

test("Codex: a question that became a denial is let through once", async () => {
  const project = new Project({ ".claude/hooks/asks.ts": guard('ask("Sure?")') });
  await project.kitOk("init", "--client", "codex");
  await project.kitOk("install", ".claude/hooks/asks.ts");
  const step = { tool: "Bash", input: { command: "echo x >> ran" } };
  const denied = await project.codex({ script: [step] });
  expect(JSON.stringify(denied.requests)).not.toContain("allow-once");
  expect(project.has("ran")).toBe(false);
  // Codex never asks, so its records need no mark, and those of an earlier kit read alike.
  expect(await project.kitOk("logs", "--json")).not.toContain("unattended");
  expect(await allow(project)).toContain("by asks: Sure?");
  await project.codex({ script: [step, step] });
  expect(project.read("ran")).toBe("x\n");
});

const script = (times: number) => Array.from({ length: times }, (_, index) => append(`Try ${index} of ${times}`));

test.for([
  [
    "pi",
    ({ dir, home, env }: Project, times: number) =>
      runPi({ cwd: dir, home, env, piBin: tool("pi"), script: script(times) }),
  ],
  [
    "gemini",
    ({ dir, home, env }: Project, times: number) =>
      runGemini({ cwd: dir, home, env, geminiBin: tool("gemini"), args: ["--yolo"], script: script(times) }),
  ],
] as const)(
  "%s, headless: a question that became a denial is let through once",
  { timeout: 180_000 },
  async ([name, run], { skip }) => {
    skip(lacksClient(name));
    const asks = hook('on: "PreToolUse", tools: ["Bash"], run: (_, { canAsk }) => ask("Sure? " + canAsk)');
    const project = await Project.withHooks(
      { asks },
      { ".claude/kit.json": { version: 1, clients: [name], hooks: [] } },
    );
    const { modelSaw, stderr } = await run(project, 1);
    expect([modelSaw.includes("allow-once"), stderr.includes("kit allow-once"), project.has("ran")]).toEqual([
      false,
      true,
      false,
    ]);
    expect(await project.kitOk("logs", "--json")).toContain("unattended");
    expect(await allow(project)).toContain("by asks: Sure? false");
    await run(project, 2);
    expect(project.read("ran")).toBe("x\n");
  },
);
