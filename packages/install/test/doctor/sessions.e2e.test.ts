// The doctor compares real sessions with the run log.
import { mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CodexProject } from "../../../../test-support/codex.ts";
import { doctor, ECHO, guarded } from "../../../../test-support/doctor.ts";
import { bashGuard, hook, kitBin, Project } from "../../../../test-support/project.ts";

const MISSED = ["fault unguarded-session"];
const HOOKS_OFF = ["--settings", '{"disableAllHooks":true}'];
const watching = (files?: Record<string, string>) => Project.withHooks({ guard: bashGuard("") }, files);
const kinds = async (project: Project, cwd?: string) => (await doctor(project, { cwd })).kinds;

function commit(project: Project) {
  project.git("add", ".");
  project.git("commit", "-m", "Add a guard");
}

test("a session that went past kit is a fault until a later one is guarded", async () => {
  const project = await watching({ "sub/a": "" });
  const { transcriptPaths } = await project.claude({ script: ECHO, args: HOOKS_OFF, cwd: "sub" });
  expect(await doctor(project)).toMatchObject({ code: 1, kinds: MISSED, findings: [{ file: transcriptPaths[0] }] });

  await project.claude({ script: [] });
  expect(await kinds(project)).toEqual(MISSED);
  project.write({ "../home/.claude/settings.json": {} });
  expect(await kinds(project)).toEqual(["warning unguarded-session"]);
  await project.claude({ script: ECHO });
  expect(await kinds(project)).toEqual([]);
  await project.claude({ script: [], args: ["--continue", "--fork-session"] });
  expect(await kinds(project)).toEqual([]);
});

test("a guarded session in another folder does not clear it", async () => {
  const project = await watching({ "sub/a": "" });
  await project.claude({ script: ECHO, args: HOOKS_OFF, cwd: "sub" });
  await project.claude({ script: ECHO });
  expect(await kinds(project)).toEqual(MISSED);
  await project.claude({ script: ECHO, cwd: "sub" });
  expect(await kinds(project)).toEqual([]);
});

test("a subagent's calls count, in a worktree of its own too", async () => {
  const project = await watching();
  commit(project);
  const delegate = async (isolation?: string, args: string[] = []) => {
    const input = { description: "Work", prompt: "Work apart.", isolation, run_in_background: false };
    const script = { main: [{ tool: "Agent", input }], subagents: { "Work apart.": ECHO } };
    const { toolResults } = await project.claude({ args: ["--allowedTools", "Agent,Bash", ...args], script });
    expect(toolResults).toContainEqual(expect.objectContaining({ text: "hi" }));
    return kinds(project);
  };
  expect(await delegate(undefined, HOOKS_OFF)).toEqual(MISSED);
  expect(await delegate()).toEqual([]);
  expect(await delegate("worktree")).toEqual([]);
});

test("no alarm for a session that enters a worktree or starts in one, from inside it or outside", async () => {
  const project = await watching();
  commit(project);
  const enter = { tool: "EnterWorktree", input: { name: "x" } };
  await project.claude({ args: ["--allowedTools", "EnterWorktree"], script: [enter, ...ECHO] });
  await project.claude({ args: ["--worktree", "y"], script: ECHO });
  expect(project.runs().filter(({ event }) => event === "PreToolUse")).toHaveLength(2);
  for (const cwd of [".", ".claude/worktrees/x", ".claude/worktrees/y"]) expect(await kinds(project, cwd)).toEqual([]);
});

test("a new worktree has no finding, unless its subfolders are really unguarded", async () => {
  const project = await guarded({ "sub/a": "", "mine.ts": bashGuard("") });
  await project.kitOk("install", "mine.ts", "--scope", "local");
  commit(project);
  project.git("worktree", "add", "../linked");
  const isGuarded = async () => (await project.claude({ script: ECHO, cwd: "../linked/sub" })).toolResults[0]?.isError;
  expect(await kinds(project, "../linked")).toEqual([]);
  expect(await isGuarded()).toBe(true);

  const local = project.path(".claude/settings.local.json");
  rmSync(local);
  expect((await doctor(project, { cwd: "../linked" })).findings).toMatchObject([{ severity: "warning", file: local }]);
  expect(await isGuarded()).toBe(false);
  await project.kitOk("install");
  expect(await isGuarded()).toBe(true);
  expect(await kinds(project, "../linked")).toEqual([]);
});

test("a worktree's session counts, and a record of the user's hooks does not stand for the project's", async () => {
  const project = await watching();
  await project.kitOk("install", ".claude/hooks/guard.ts", "--scope", "user");
  commit(project);
  project.git("worktree", "add", "../linked");
  await project.claude({ script: ECHO, cwd: "../linked", args: ["--setting-sources", "user"] });
  expect(await kinds(project)).toEqual(MISSED);
  await project.claude({ script: ECHO, cwd: "../linked" });
  expect(await kinds(project)).toEqual([]);
});

test("no alarm for a session from before the hook, for calls that fire none, or for the Agent SDK", async () => {
  const project = new Project({
    "a.txt": "a",
    "guard.ts": hook(`on: "PreToolUse", tools: ["Bash", "Edit"], run() {}`),
  });
  await project.claude({ script: ECHO });
  await project.kitOk("install", "guard.ts");
  const unseen = [
    { tool: "Read", input: { file_path: project.path("a.txt") } },
    { tool: "Bash", input: {} },
    { tool: "Edit", input: { file_path: project.path("a.txt"), old_string: "absent", new_string: "b" } },
  ];
  await project.claude({ script: unseen });
  await project.claude({ script: ECHO, args: HOOKS_OFF, env: { CLAUDE_CODE_ENTRYPOINT: "sdk-ts" } });
  expect(await kinds(project)).toEqual([]);
});

test("no alarm when logs were deleted, but a later session is still judged", async () => {
  const project = await watching();
  const logs = join(project.home, ".claude/kit/logs");
  await project.claude({ script: [] });
  const earlier = readdirSync(logs);
  await project.claude({ script: ECHO });
  for (const path of [
    join(
      logs,
      readdirSync(logs).find((name) => !earlier.includes(name))!,
    ),
    logs,
    join(logs, ".."),
  ]) {
    rmSync(path, { recursive: true });
    expect(await kinds(project)).toEqual([]);
  }
  expect(await kinds(project)).toEqual([]);
  await project.claude({ script: ECHO, args: HOOKS_OFF });
  expect(await kinds(project)).toEqual(MISSED);
});

test("no alarm when every log was deleted and a new one begun", async () => {
  const project = await watching();
  await project.claude({ script: ECHO });
  rmSync(join(project.home, ".claude/kit/logs"), { recursive: true });
  await project.claude({ script: [] });
  expect(await kinds(project)).toEqual([]);
});

test("Codex's sessions are compared too", async () => {
  const project = new CodexProject({ "guard.ts": bashGuard("") });
  await project.kitOk("init", "--client", "codex");
  await project.kitOk("install", "guard.ts");
  await project.approveHooks();
  const patch = "*** Begin Patch\n*** Add File: a.txt\n+a\n*** End Patch";
  const scripts = [
    ECHO,
    [{ tool: "apply_patch", input: { command: patch } }],
    [{ tool: "Bash", input: { command: `apply_patch <<'EOF'\n${patch}\nEOF` } }],
  ];
  await project.codex({ script: ECHO, trust: false, args: ["--disable", "hooks"] });
  expect(await kinds(project)).toEqual(MISSED);
  for (const script of scripts) {
    await project.codex({ script, trust: false, args: ["--sandbox", "danger-full-access"] });
    expect(await kinds(project)).toEqual([]);
  }
});

test.for(["a session at its root", "kit install"])(
  "a fresh clone is unguarded from a subfolder until %s",
  async (cure) => {
    const project = await guarded({ "sub/a": "" });
    commit(project);
    project.git("clone", ".", "../clone");
    // The teammate has kit installed globally.
    mkdirSync(project.path("../bin"));
    symlinkSync(kitBin, project.path("../bin/kit"));
    project.env.PATH += `:${project.path("../bin")}`;
    const isGuarded = async () => (await project.claude({ script: ECHO, cwd: "../clone/sub" })).toolResults[0]?.isError;

    expect(await doctor(project, { cwd: "../clone" })).toMatchObject({
      code: 0,
      findings: [{ severity: "warning", problem: expect.stringContaining("subfolder") }],
    });
    expect(await isGuarded()).toBe(false);
    expect(await kinds(project, "../clone")).toEqual(["warning out-of-step", ...MISSED]);

    if (cure === "kit install") await project.kit(["install"], { cwd: "../clone" });
    else await project.claude({ script: [], cwd: "../clone" });
    expect(await isGuarded()).toBe(true);
    expect(await kinds(project, "../clone")).toEqual([]);
  },
);
