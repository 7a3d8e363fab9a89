import { existsSync } from "node:fs";
import { bashEvent, type ToolResult } from "@kit/testing";
import { describe, expect, test } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";
import { programs, TemplateProject } from "../../../../test-support/templates.ts";
import { addWorktrees } from "../../../../test-support/worktrees.ts";

const bash = (command: string) => ({ tool: "Bash", input: { command } });
const write = (file_path: string) => ({ tool: "Write", input: { file_path, content: "text\n" } });
const texts = (run: { toolResults: ToolResult[] }) => run.toolResults.map(({ text }) => text);
const has = (text: string) => expect.stringContaining(text);
const ALLOW = ["--allowedTools", "Bash,Write,EnterWorktree,Agent"];

/** Should a guard fail, `false &&` keeps the deletion from running. */
const CALLS = [write("migrations/2.sql"), write("seeds/2.sql"), write("docs/a.md"), bash("false && rm -rf ./*")];
const REFUSALS = [has("Migrations are fixed"), has("Protected: "), has("docs/a.md would break"), has("whole project")];

async function guarded() {
  const project = new Project({
    ".claude/hooks/migrations.ts": hook(
      `on: "PreToolUse", files: ["/migrations/"], run: () => deny("Migrations are fixed.")`,
    ),
    ".claude/hooks/docs.ts": `export default { files: ["/docs/*.md"], headings: [{ matcher: "Title" }] };`,
    "migrations/1.sql": "",
  });
  await project.kitOk("install", ".claude/hooks/migrations.ts", ".claude/hooks/docs.ts", "safe-shell");
  await project.kitOk("install", "protect-files", "--options", '{"patterns":["/seeds/"]}');
  return project;
}

describe("the real Claude Code", () => {
  test("is guarded after EnterWorktree, and a replay agrees once the worktree is gone", async () => {
    const project = await guarded();
    addWorktrees(project);
    const enter = { tool: "EnterWorktree", input: { name: "x" } };
    const run = await project.claude({ args: ALLOW, script: [enter, ...CALLS, write("src/a.ts")] });
    expect(texts(run).slice(1, -1)).toEqual(REFUSALS);
    expect(project.git("-C", ".claude/worktrees/x", "status", "--short")).toBe("?? src/\n");

    const held = await project.fire({ ...bashEvent("rm -rf .claude/worktrees"), cwd: project.dir } as never);
    expect(held.decision).toBe("deny");

    project.git("worktree", "remove", "--force", "--force", ".claude/worktrees/x");
    const { hooks } = JSON.parse(await project.kitOk("replay", "migrations", "safe-shell", "--json"));
    expect(hooks).toMatchObject([{ denied: 1 }, { denied: 1 }]);
  });

  test("is guarded in a subagent's worktree", async () => {
    const project = await guarded();
    addWorktrees(project);
    const input = { description: "Work", prompt: "Work apart.", isolation: "worktree", run_in_background: false };
    const script = { main: [{ tool: "Agent", input }], subagents: { "Work apart.": [...CALLS, bash("pwd")] } };
    const run = await project.claude({ args: ALLOW, script });
    expect(texts(run).slice(1)).toEqual([...REFUSALS, has("/.claude/worktrees/agent-")]);
  });

  test("started in a worktree, guards the main checkout too, and keeps its local and user hooks", async () => {
    const project = await guarded();
    addWorktrees(project);
    project.write({
      "mine.ts": bashGuard(`if (command === "echo mine") return deny("A local rule.");`),
      "../home/user.ts": hook(`on: "PreToolUse", files: ["/vendor/"], run: () => deny("A user's rule.")`),
    });
    await project.kitOk("install", "mine.ts", "--scope", "local");
    await project.kitOk("install", "../home/user.ts", "--scope", "user");
    const more = ["echo mine", "touch ../../../vendor/a", "touch ../../../migrations/2.sql"].map(bash);
    const run = await project.claude({ args: [...ALLOW, "--worktree", "y"], script: [...CALLS, ...more] });
    expect(texts(run)).toEqual([...REFUSALS, has("A local rule."), has("A user's rule."), REFUSALS[0]]);
    expect(project.git("-C", ".claude/worktrees/y", "status", "--short")).toBe("");
  });
});

describe("the real Codex", () => {
  test.each(["safe-shell", "protect-files"])("cannot type into a shell past %s", async (template) => {
    const project = new Project();
    await project.kitOk("init", "--client", "codex");
    await project.kitOk("install", template);
    const start = { tool: "exec_command", input: { cmd: "sh", tty: true, yield_time_ms: 250 } };
    const run = await project.codex({ script: [start, bash("sh -c 'echo ran'")] });
    expect(texts(run)).toEqual([has("starts a shell whose input cannot be checked"), has("ran")]);
  });
});

test("kit try and kit format check judge a worktree as the hook does, even one without kit's files", async () => {
  const project = new Project({
    ".claude/hooks/docs.ts": `export default { files: ["/docs/*.md"], headings: [{ matcher: "Title" }] };`,
  });
  const [cwd] = addWorktrees(project, ".claude/worktrees/x");
  await project.kitOk("install", ".claude/hooks/docs.ts", "safe-shell");
  project.write({ [`${cwd}/docs/a.md`]: "text" });

  const tried = await project.kit(["try", "--bash", "rm -rf ./*", "--json"], { cwd });
  expect(JSON.parse(tried.stdout).verdict).toBe("deny");
  const here = await project.kit(["format", "check"], { cwd });
  expect(here).toMatchObject({ code: 1, stdout: expect.stringMatching(/^docs\/a\.md:/) });
  expect(await project.kit(["format", "check", cwd])).toMatchObject({ code: 1, stdout: has("x/docs/a.md:") });
  expect((await project.kit(["format", "check"])).code).toBe(0);
});

describe("checks", () => {
  test.each([".claude/worktrees/x", "../beside"])(
    "in %s use its config and the main checkout's tools",
    async (path) => {
      const project = new TemplateProject({ "web/package.json": {}, ".gitignore": "node_modules\nworktrees\n" });
      await project.kitOk("install", "typescript-format", "code-patterns");
      const [cwd] = addWorktrees(project, path);
      project.link({ "web/node_modules/.bin/prettier": programs.prettier });
      project.write({ [`${cwd}/.prettierrc`]: { semi: false }, [`${cwd}/web/a.ts`]: "debugger;\n" });
      const said = await project.send("PostToolUse", {
        cwd,
        tool_name: "Write",
        tool_input: { file_path: "web/a.ts" },
      });
      expect(said).toEqual({ block: has('should be "debugger"'), context: has("\nweb/a.ts:1 debugging output") });
    },
  );

  test("run-script runs in the checkout that the agent is in, or that holds the changed file", async () => {
    const project = new TemplateProject();
    await project.configure("run-script", {
      Stop: ["touch", "stopped"],
      PostToolUse: ["touch", "changed"],
      always: true,
    });
    const [inner, beside] = addWorktrees(project, ".claude/worktrees/x", "../beside");
    await project.send("Stop", { cwd: inner });
    await project.change(`${beside}/a.txt`, "");
    const holders = (name: string) => [project.dir, inner, beside].filter((dir) => existsSync(`${dir}/${name}`));
    expect([holders("stopped"), holders("changed")]).toEqual([[inner], [beside]]);
  });

  test("typescript-test runs a worktree's tests at Stop, and none once that worktree is gone", async () => {
    const project = new TemplateProject({ "package.json": { scripts: { test: "exit 1" } } });
    project.link({ "node_modules/.bin/npm": programs.npm });
    await project.kitOk("install", "typescript-test");
    const [inner] = addWorktrees(project, ".claude/worktrees/x");
    await project.change(`${inner}/a.ts`, "");
    expect((await project.send("Stop")).block).toContain(`Tests fail in ${inner}.`);
    await project.change(`${inner}/b.ts`, "");
    project.git("worktree", "remove", "--force", inner);
    expect(await project.send("Stop")).toEqual({});
  });
});
