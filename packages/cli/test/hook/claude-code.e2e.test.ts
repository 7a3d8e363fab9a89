import type { ClaudeRun } from "@kit/testing";
import { describe, expect, test } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";

const bash = (command: string) => ({ tool: "Bash", input: { command } });
const ALLOW_BASH = ["--allowedTools", "Bash"];
const texts = (run: ClaudeRun) => run.toolResults.map(({ text }) => text);
const shown = (run: ClaudeRun) => JSON.stringify(run.events);

describe("before a tool", () => {
  test("a guard still holds after the agent's cd", async () => {
    const guard = bashGuard('if (command.includes("denied")) return deny("Not that file.");');
    const project = await Project.withHooks({ guard }, { "packages/a/index.js": "" });
    const script = ["cd packages/a", "touch denied", "touch moved"].map(bash);
    const run = await project.claude({ args: ALLOW_BASH, script });
    expect([project.has("packages/a/denied"), project.has("packages/a/moved")]).toEqual([false, true]);
    expect(texts(run)[1]).toContain("Not that file.");
  });

  test("halt ends the turn, and the tool does not run", async () => {
    const project = await Project.withHooks({ guard: bashGuard(`return halt("Out of budget.");`) });
    const run = await project.claude({ args: ALLOW_BASH, script: [bash("touch first"), bash("touch second")] });
    expect(project.has("first")).toBe(false);
    expect(run.requests).toHaveLength(1);
    expect(shown(run)).toContain("Out of budget.");
  });

  test("no opinion leaves the permission prompt in force; preapprove lifts it; PermissionRequest answers it", async () => {
    const project = await Project.withHooks({
      guard: bashGuard(`if (command.includes("trusted")) return preapprove();`),
      prompt: hook(`on: "PermissionRequest", tools: ["Bash"], run({ tool_input: { command } }) {
        if (command.includes("refused")) return deny("Not on this project.");
        if (command.includes("granted")) return preapprove();
      }`),
    });
    const files = ["neutral", "trusted", "refused", "granted"];
    const run = await project.claude({
      args: ["--permission-mode", "default"],
      script: files.map((file) => bash(`touch ${file}`)),
    });
    expect(files.filter((file) => project.has(file))).toEqual(["trusted", "granted"]);
    expect(run.events.at(-1)?.permission_denials).toContainEqual(
      expect.objectContaining({ tool_input: { command: "touch neutral" } }),
    );
    expect(texts(run)[2]).toContain("Not on this project.");
  });

  test("a skill's shell command can be denied", async () => {
    const skill = (file: string) => `---\nallowed-tools: Bash\n---\nResult: !\`touch ${file}\`\n`;
    const project = await Project.withHooks(
      { guard: hook(`on: "PreSkillShellCommand", match: ["risky"], run: () => deny("No shell in this skill.")`) },
      { ".claude/commands/risky.md": skill("risky"), ".claude/commands/safe.md": skill("safe") },
    );
    const run = await project.claude({
      args: ["--allowedTools", "Bash,Skill"],
      script: ["risky", "safe"].map((name) => ({ tool: "Skill", input: { skill: name } })),
    });
    expect([project.has("risky"), project.has("safe")]).toEqual([false, true]);
    expect(run.modelSaw).toContain("No shell in this skill.");
  });

  test("a matcher that joins names and a RegExp lets each hook's tools through", async () => {
    const server = `
      import { createInterface } from "node:readline";
      const tools = ["drop", "get-row", "list"].map((name) => ({ name, inputSchema: { type: "object" } }));
      for await (const line of createInterface(process.stdin)) {
        const { id, method, params } = JSON.parse(line);
        const result = {
          initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "db", version: "1" } },
          "tools/list": { tools },
          "tools/call": { content: [{ type: "text", text: "served" }] },
        }[method];
        const answer = result ? { result } : { error: { code: -32601, message: "Unknown method" } };
        if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
      }`;
    const project = await Project.withHooks(
      {
        named: hook(`on: "PreToolUse", tools: ["Bash", "mcp__my.db__get-row"], run: () => deny("By name.")`),
        pattern: hook(`on: "PreToolUse", tools: /^mcp__.*__(drop|truncate)$/, run: () => deny("By pattern.")`),
      },
      { "server.mjs": server, ".mcp.json": { mcpServers: { "my.db": { command: "node", args: ["server.mjs"] } } } },
    );
    expect(project.entry("PreToolUse")?.matcher).toContain("drop|truncate");
    const run = await project.claude({
      args: ["--allowedTools", "Bash,mcp__my_db"],
      script: [bash("true"), ...["get-row", "drop", "list"].map((name) => ({ tool: `mcp__my_db__${name}` }))],
    });
    expect(texts(run)).toEqual(
      ["By name.", "By name.", "By pattern.", "served"].map((t) => expect.stringContaining(t)),
    );
  });
});

test("a hook widened to another tool and event is re-synced at the session's start, and then holds", async () => {
  const project = await Project.withHooks({ guard: bashGuard("") });
  project.write({
    ".claude/hooks/guard.ts": hook(`on: ["PreToolUse", "PostToolUse"], tools: ["Bash", "Write"], run(event) {
      if (event.hook_event_name === "PostToolUse") return addContext("Seen afterwards.");
      if (event.tool_name === "Write") return deny("No new files.");
    }`),
  });
  const run = await project.claude({
    args: ["--allowedTools", "Bash,Write"],
    script: [{ tool: "Write", input: { file_path: project.path("new.txt"), content: "x" } }, bash("true")],
  });
  expect(shown(run)).toContain("kit: re-synced");
  expect(project.has("new.txt")).toBe(false);
  expect(texts(run)[0]).toContain("No new files.");
  expect(run.modelSaw).toContain("Seen afterwards.");
});

test("a hook widened during a session holds from the call after the one that re-synced it", async () => {
  const project = await Project.withHooks({ guard: bashGuard("") });
  const widened = hook(`on: "PreToolUse", run: ({ tool_name }) => (tool_name === "Write" ? deny("No.") : undefined)`);
  const run = await project.claude({
    args: ["--allowedTools", "Bash,Write"],
    script: [
      () => {
        project.write({ ".claude/hooks/guard.ts": widened });
        return bash("true");
      },
      { tool: "Write", input: { file_path: project.path("new.txt"), content: "x" } },
    ],
  });
  expect(run.toolResults.map(({ isError }) => isError)).toEqual([false, true]);
  expect(project.has("new.txt")).toBe(false);
});

test("the person is told why a prompt was blocked, and that a Stop hook was let go", async () => {
  const project = await Project.withHooks({
    prompts: hook(
      `on: "UserPromptSubmit", run: ({ prompt }) => (prompt.includes("password") ? block("That holds a secret.") : undefined)`,
    ),
    nag: hook(`on: "Stop", maxBlocks: 2, run: () => block("More.")`),
  });
  expect(shown(await project.claude({ prompt: "My password is x.", script: [] }))).toContain("That holds a secret.");
  const run = await project.claude({ script: ["Stop 1.", "Stop 2.", "Stop 3.", "Stop 4."] });
  expect(run.events.at(-1)?.result).toBe("Stop 3.");
  expect(shown(run)).toContain("has kept the agent going 2 times");
});

test("WorktreeCreate's path is where the session works, whatever the hook prints", async () => {
  const project = await Project.withHooks({
    worktree: hook(
      `on: "WorktreeCreate", run({ name }, { projectDir }) {
        const worktreePath = resolve(projectDir, "..", "trees", name);
        execFileSync("git", ["worktree", "add", worktreePath], { stdio: "inherit" });
        return { hookSpecificOutput: { hookEventName: "WorktreeCreate", worktreePath } };
      }`,
      `import { execFileSync } from "node:child_process"; import { resolve } from "node:path";`,
    ),
  });
  project.git("add", ".");
  project.git("commit", "-m", "Add hooks");
  const run = await project.claude({ args: ["--worktree", "feature", ...ALLOW_BASH], script: [bash("pwd")] });
  expect(texts(run)).toEqual([project.path("../trees/feature")]);
});

test("a block reaches the model without the entry's shell command", async () => {
  const project = await Project.withHooks({
    check: hook(
      `on: ["PostToolUse", "Stop"], maxBlocks: 1, run: (event) => block("Not yet: " + event.hook_event_name)`,
    ),
  });
  const run = await project.claude({ args: ["--allowedTools", "Bash"], script: [bash("true"), "Done.", "Done."] });
  expect(run.modelSaw).toContain('"kit hooks": Blocked by the hook "check": Not yet: PostToolUse');
  expect(run.modelSaw).toContain('"kit hooks": Blocked by the hook "check": Not yet: Stop');
  expect(run.modelSaw).not.toContain("project.sh");
});
