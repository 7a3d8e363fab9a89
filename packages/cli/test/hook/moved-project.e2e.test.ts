import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { bashEvent } from "@kit/testing";
import { expect, test } from "vitest";
import { bashGuard, Project } from "../../../../test-support/project.ts";

const guard = bashGuard(`if (command.includes("guarded")) return deny("No.");`);
const bash = (command: string) => ({ tool: "Bash", input: { command } });

test.each(["claude", "codex"] as const)(
  "after the agent renames the project's folder, %s holds calls",
  async (client) => {
    const project = await Project.withHooks({ guard });
    await project.kitOk("init", "--client", "all");
    const marker = join(project.root, "guarded");
    const run = await project[client]({
      args: client === "claude" ? ["--allowedTools", "Bash"] : ["--sandbox", "danger-full-access"],
      script: [bash(`mv "${project.dir}" "${project.root}/renamed"`), bash(`touch "${marker}"`)],
    });
    expect(existsSync(join(project.root, "renamed"))).toBe(true);
    expect(existsSync(marker)).toBe(false);
    // Codex does not pass on what a failed hook said.
    expect(run.toolResults[1]?.text).toMatch(client === "claude" ? new RegExp(`cd.*${project.dir}`) : "hook failed");
  },
);

test("a session whose subfolder is deleted keeps its guards", async () => {
  const project = await Project.withHooks({ guard });
  const env = { CLAUDE_PROJECT_DIR: project.path("gone") };
  expect((await project.fire(bashEvent("guarded"), { env })).decision).toBe("deny");
  expect(await project.fire(bashEvent("ls"), { env })).toMatchObject({ code: 0, stdout: "" });
});

test("a nested project that is renamed holds calls, where the outer one alone would pass them", async () => {
  const project = await Project.withHooks({ guard }, { "inner/.claude/kit.json": { version: 1, hooks: [] } });
  project.git("add", ".");
  project.git("commit", "-m", "Add hooks");
  project.git("mv", "inner", "renamed");
  const held = await project.fire(bashEvent("ls"), { env: { CLAUDE_PROJECT_DIR: project.path("inner/src") } });
  expect(held).toMatchObject({ decision: "ask", reason: expect.stringContaining("inner/src is gone") });
});

test.each([
  ["project", ".codex/hooks.json"],
  ["user", "../home/.codex/hooks.json"],
])("Codex's %s entry answers from a deleted folder", async (scope, settings) => {
  const project = new Project({ "guard.ts": guard });
  await project.kitOk("init", "--client", "codex", "--scope", scope);
  await project.kitOk("install", "guard.ts", "--scope", scope);
  mkdirSync(project.path("gone"));
  const command = project.entry("PreToolUse", settings)!.hooks[0]!.command;
  const options = { cwd: "gone", stdin: bashEvent("guarded") };
  const { stdout, code } = await project.exec("bash", ["-c", 'rmdir "$PWD" && exec bash -c "$0"', command], options);
  expect([code, stdout]).toEqual([0, expect.stringContaining('"permissionDecision":"deny"')]);
});
