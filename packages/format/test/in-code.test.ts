import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { preToolUse, replayEvent, testHook } from "@kit/testing";
import { expect, test } from "vitest";
import { repoDir } from "../../../test-support/packages.ts";
import { Project } from "../../../test-support/project.ts";

const format = { files: ["NOTES.md"], headings: [{ matcher: "Notes" }] };
const write = (project: Project, content: string, file = "NOTES.md") =>
  preToolUse("Write", { file_path: project.path(file), content }, { cwd: project.dir });

test("testHook and a replay judge by a format as the installed hook does", async () => {
  const project = await Project.withHooks({ notes: `export default ${JSON.stringify(format)};` });
  const bad = write(project, "# Other");
  const { outcome, reason } = await testHook(format, bad);
  expect(outcome).toBe("deny");
  expect(reason).toContain('The heading "Notes" is missing');
  expect((await project.fire(bad)).reason).toContain(reason);
  expect(await replayEvent([format], bad, { cwd: project.dir })).toMatchObject({ outcome, reason });

  for (const event of [write(project, "# Notes"), write(project, "# Other", "OTHER.md")])
    expect(await testHook([format], event)).toMatchObject({ outcome: "none", errors: [] });
});

test("testHook names the mistake in a format", async () => {
  await expect(testHook({ files: ["NOTES.md"], heading: [] }, write(new Project(), ""))).rejects.toThrow(
    '"heading" is not a key',
  );
});

test("with the runtime alone, runHook holds the call and names the package, until the project has it", async () => {
  const project = new Project({
    "hook.mjs": 'import { runHook } from "@kit/runtime"; await runHook({ hookPath: ".claude/hooks/notes.ts" });',
    ".claude/hooks/notes.ts": `export default ${JSON.stringify(format)};`,
  });
  const [source, copy] = [join(repoDir, "packages/runtime"), project.path("node_modules/@kit/runtime")];
  mkdirSync(copy, { recursive: true });
  for (const name of ["package.json", "dist"]) cpSync(join(source, name), join(copy, name), { recursive: true });
  symlinkSync(join(source, "node_modules"), join(copy, "node_modules"));
  const answer = async () =>
    JSON.parse((await project.exec(process.execPath, ["hook.mjs"], { stdin: write(project, "# Other") })).stdout)
      .hookSpecificOutput;

  expect(await answer()).toMatchObject({
    permissionDecision: "ask",
    permissionDecisionReason: expect.stringContaining("needs @kit/format"),
  });
  await project.kitOk("init");
  expect(await answer()).toMatchObject({ permissionDecision: "deny" });
});
