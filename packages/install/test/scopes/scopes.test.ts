import { describe, expect, test } from "vitest";
import { bashGuard, Project } from "../../../../test-support/project.ts";

const bash = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } };
const LOCAL = { settings: ".claude/settings.local.json" };
const USER = { settings: "../home/.claude/settings.json" };
const says = (text: string) => bashGuard(`return deny("${text} " + JSON.stringify(context.options));`);
const status = (project: Project) => project.git("status", "--porcelain", "-uall");

function commit(project: Project) {
  project.git("add", "--all");
  project.git("commit", "--quiet", "--message", "all");
}

describe("disable and enable", () => {
  test("switch a hook for this checkout, and change no committed file", async () => {
    const project = await Project.withHooks({ guard: says("no") });
    commit(project);
    await project.kitOk("disable", "guard");
    expect((await project.fire(bash)).reply).toBeUndefined();
    expect(status(project)).toBe("");
    await project.kitOk("enable", "guard");
    expect((await project.fire(bash)).decision).toBe("deny");
    expect(project.json(".claude/kit.local.json").hooks).toEqual([]);
    expect(status(project)).toBe("");
    expect((await project.kit(["disable", "gaurd"])).stderr).toContain('Did you mean "guard"?');
  });

  test("a checkout can switch on what the project has off", async () => {
    const project = await Project.withHooks({ guard: says("no") });
    await project.kitOk("disable", "guard", "--scope", "project");
    commit(project);
    await project.kitOk("enable", "guard");
    expect((await project.fire(bash, LOCAL)).decision).toBe("deny");
    expect(status(project)).toBe("");
  });

  test("a project never switches off a user's hook", async () => {
    const project = new Project({ "../home/guard.ts": says("mine") });
    await project.kitOk("install", "../home/guard.ts", "--scope", "user");
    const refused = await project.kit(["disable", "guard"]);
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("kit disable guard --scope user") });

    project.write({ ".claude/hooks/guard.ts": says("theirs") });
    await project.kitOk("install", ".claude/hooks/guard.ts");
    expect(await project.kitOk("disable", "guard")).toContain("a project cannot switch that one");
    expect((await project.fire(bash, USER)).reason).toContain("mine");
    await project.kitOk("disable", "guard", "--scope", "user");
    expect((await project.kit(["run"], { stdin: bash })).stdout).toBe("");
  });
});

test("the local scope overrides a project hook's options, or its file", async () => {
  const project = new Project({ "guard.ts": says("shared"), "mine/guard.ts": says("mine") });
  await project.kitOk("install", "guard.ts", "--options", '{"a":1,"b":1}');
  project.write({ ".claude/kit.local.json": { version: 1, hooks: [{ name: "guard", options: { b: 2 } }] } });
  expect((await project.fire(bash)).reason).toContain('shared {"a":1,"b":2}');
  await project.kitOk("install", "mine/guard.ts", "--scope", "local");
  const { reason } = await project.fire(bash);
  expect(reason).toContain("mine");
  expect(reason).not.toContain("shared");
});

test("CLAUDE_CONFIG_DIR holds the user's scope", async () => {
  const project = new Project({ "../my config/hooks/guard.ts": says("mine") });
  project.env.CLAUDE_CONFIG_DIR = project.path("../my config");
  await project.kitOk("install", "../my config/hooks/guard.ts", "--scope", "user");
  expect((await project.fire(bash, { settings: "../my config/settings.json" })).reason).toContain("mine");
  expect([project.has("../home/.claude"), project.has(".claude")]).toEqual([false, false]);
});

test.each([
  ["no .claude folder", {}],
  ["a .claude/.gitignore of its own", { ".claude/.gitignore": "notes\n", ".claude/settings.json": {} }],
])("a local set-up in a project with %s leaves git clean, until it is shared", async (_, files) => {
  const project = new Project({ "guard.ts": says("no"), ...files });
  commit(project);
  await project.kitOk("init", "--scope", "local");
  await project.kitOk("install", "guard.ts", "--scope", "local");
  expect((await project.fire(bash, LOCAL)).decision).toBe("deny");
  expect(status(project)).toBe("");
  await project.kitOk("install", "guard.ts");
  expect(status(project)).toContain(".claude/kit/project.sh");
  expect(status(project)).not.toContain("local");
});
