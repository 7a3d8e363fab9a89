import { expect, test } from "vitest";
import { Project, tool } from "../../../../test-support/project.ts";

test("a first install needs no kit init, and its files pass the project's Prettier and ESLint", async () => {
  const project = new Project({
    "guard.py": "",
    "eslint.config.mjs": 'export default [{ rules: { "no-empty": "error", "no-undef": "error" } }];\n',
  });
  await project.kitOk("install", "bundle:safety");
  expect(project.json(".claude/kit.json").hooks).toContainEqual(expect.objectContaining({ name: "safe-shell" }));
  await project.kitOk("install", "guard.py", "--on", "PreToolUse", "--tools", "Bash,Edit");
  await project.kitOk("install", "protect-files", "--options", '{"patterns":["a[","],","{"]}');
  await project.kitOk("vendor");

  expect(await project.exec(tool("prettier"), ["--list-different", ".claude"])).toMatchObject({ stdout: "", code: 0 });
  expect(await project.exec(tool("eslint"), ["."])).toMatchObject({ stdout: "", code: 0 });
  expect(project.read(".claude/kit.json")).toContain('["a[", "],", "{"]');
});
