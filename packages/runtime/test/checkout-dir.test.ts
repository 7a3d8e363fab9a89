import { symlinkSync } from "node:fs";
import { defineHook, warn } from "@kit/runtime";
import { expect, test } from "vitest";
import { Project } from "../../../test-support/project.ts";
import { addWorktrees } from "../../../test-support/worktrees.ts";
import { testHook } from "../../../test-support/testing.ts";

async function checkoutDir(projectDir: string, cwd: string, tool_name = "Bash", tool_input: object = {}) {
  const hook = defineHook({ on: "PreToolUse", run: (_, context) => warn(context.checkoutDir) });
  const event = { hook_event_name: "PreToolUse", tool_name, tool_input, cwd };
  return (await testHook(hook, event, { projectDir })).warnings[0];
}

test("checkoutDir is the checkout of the file that a call names, or else of its folder", async () => {
  const project = new Project({ "src/a.ts": "" });
  const { dir } = project;
  const [inner, beside] = addWorktrees(project, ".claude/worktrees/x", "../beside");
  expect(await checkoutDir(dir, `${dir}/src`)).toBe(dir);
  expect(await checkoutDir(dir, `${inner}/src`)).toBe(inner);
  expect(await checkoutDir(dir, project.home)).toBe(dir);
  expect(await checkoutDir(dir, dir, "Write", { file_path: `${beside}/new/b.ts` })).toBe(beside);
  expect(await checkoutDir(inner, inner, "Write", { file_path: `${dir}/b.ts` })).toBe(dir);
  const command = "*** Begin Patch\n*** Add File: ../beside/b.ts\n+b\n*** End Patch";
  expect(await checkoutDir(dir, dir, "apply_patch", { command })).toBe(beside);
});

test("checkoutDir keeps a project's subfolder, follows links, and looks past other repositories", async () => {
  const project = new Project({ "apps/web/a.ts": "" });
  const [beside] = addWorktrees(project, "../beside");
  expect(await checkoutDir(project.path("apps/web"), beside)).toBe(`${beside}/apps/web`);

  symlinkSync(beside, project.path("link"));
  symlinkSync(`${beside}/apps`, project.path("part"));
  expect(await checkoutDir(project.dir, project.path("link/apps"))).toBe(project.path("link"));
  expect(await checkoutDir(project.dir, project.path("part/web"))).toBe(beside);

  for (const root of [project.dir, beside]) {
    project.git("init", "--quiet", `${root}/vendor`);
    expect(await checkoutDir(project.dir, `${root}/vendor`)).toBe(root);
  }
});
