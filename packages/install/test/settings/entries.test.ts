import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bashGuard, kitDir, Project } from "../../../../test-support/project.ts";
import { bashEvent, buildEvent } from "../../../../test-support/testing.ts";

const guard = bashGuard(`return deny("No, in " + context.projectDir);`);

async function committed() {
  const project = await Project.withHooks({ guard }, { "packages/a/index.js": "" });
  project.git("add", ".");
  project.git("commit", "-m", "Add hooks");
  return project;
}

/** Puts kit where a package manager would. */
function addKit(folder: string) {
  mkdirSync(join(folder, "node_modules/@kit"), { recursive: true });
  symlinkSync(kitDir, join(folder, "node_modules/@kit/cli"));
}

/** Fires a checkout's own entry, as a client started there would. */
function fireIn(project: Project, dir: string, event: { hook_event_name: string } = bashEvent("ls")) {
  const settings = join(dir, ".claude/settings.json");
  return project.fire(event, { cwd: dir, settings, env: { CLAUDE_PROJECT_DIR: dir } });
}

test("committed files name no path of this machine, and no npx", async () => {
  const project = await committed();
  const files = project.git("ls-files").trim().split("\n");
  expect(files).toContain(".claude/kit/project.sh");
  expect(files.filter((file) => /node_modules|local|backup|lock/.test(file))).toEqual([]);
  for (const file of files)
    for (const text of [project.root, kitDir, process.execPath, "npx"]) expect(project.read(file)).not.toContain(text);
});

test("with no package.json, the entry works after a cd and for a client started in a subfolder", async () => {
  const project = await committed();
  const reason = `No, in ${project.dir}`;
  expect(await project.fire(bashEvent("ls"), { cwd: "packages/a" })).toMatchObject({ reason });
  const env = { CLAUDE_PROJECT_DIR: project.path("packages/a") };
  const settings = ".claude/settings.local.json";
  expect(await project.fire(bashEvent("ls"), { cwd: "packages/a", env, settings })).toMatchObject({ reason });
});

test("a clone gives the install command until it has kit, then works and stays clean", async () => {
  const project = await committed();
  const clone = project.path("../it's a $clone");
  project.git("clone", "--config", "core.autocrlf=true", ".", clone);
  const cure = expect.stringContaining("npm install");
  expect(await fireIn(project, clone)).toMatchObject({ code: 0, decision: "ask", reason: cure });
  expect((await fireIn(project, clone, buildEvent("SessionStart"))).reply).toEqual({ systemMessage: cure });

  addKit(clone);
  expect(await fireIn(project, clone)).toMatchObject({ decision: "deny", reason: `No, in ${clone}` });
  await fireIn(project, clone, buildEvent("SessionStart"));
  expect(project.git("-C", clone, "status", "--porcelain")).toBe("?? node_modules/\n");
});

test.each(["../tree", ".claude/worktrees/tree"])(
  "a worktree at %s runs its own hooks with the main checkout's kit",
  async (path) => {
    const project = await committed();
    project.git("worktree", "add", path);
    expect((await fireIn(project, project.path(path))).reason).toBe(`No, in ${project.path(path)}`);
  },
);

test("a package of a workspace finds kit in a parent's node_modules", async () => {
  const project = await committed();
  const dir = project.path("packages/a");
  project.git("mv", ".claude", "packages/a");
  rmSync(join(dir, ".claude/node_modules"), { recursive: true });
  addKit(project.dir);
  expect((await fireIn(project, dir)).reason).toBe(`No, in ${dir}`);
});

test("on a branch without kit, the entries left in local settings are silent", async () => {
  const project = await committed();
  project.git("switch", "--orphan", "before-kit");
  for (const event of [bashEvent("ls"), buildEvent("SessionStart")]) {
    const result = await project.fire(event, { settings: ".claude/settings.local.json" });
    expect(result).toMatchObject({ code: 0, stdout: "", stderr: "" });
  }
});

test("a launcher that has gone missing fails the entry, which blocks, with the cure", async () => {
  const project = await committed();
  rmSync(project.path(".claude/kit/project.sh"));
  expect(await project.fire(bashEvent("ls"))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("kit install"),
  });
  expect(project.entry("PreToolUse")?.hooks[0]?.onFailure).toBe("block");
});
