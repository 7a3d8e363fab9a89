import { describe, expect, test } from "vitest";
import { hook, Project } from "../../../../test-support/project.ts";

describe("in the real client, each hook runs once", () => {
  test.each([
    ["the root", ".", ["local", "project", "user"]],
    ["a subfolder", "packages/plain", ["local", "project", "user"]],
    ["a subfolder with a kit project of its own", "packages/own", ["local", "nested", "project", "user"]],
  ])("started in %s", async (_, cwd, expected) => {
    const project = new Project({ "packages/plain/index.js": "" });
    const counting = (name: string, verdict = "") =>
      hook(
        `on: "PreToolUse", tools: ["Bash"], run() { appendFileSync(${JSON.stringify(project.path("../runs"))}, "${name}\\n"); ${verdict} }`,
        'import { appendFileSync } from "node:fs";',
      );
    project.write({
      "project.ts": counting("project", 'return deny("The root says no.");'),
      "local.ts": counting("local"),
      "../home/user.ts": counting("user"),
      "packages/own/nested.ts": counting("nested"),
      "packages/own/.claude/kit.json": { version: 1, hooks: [] },
    });
    await project.kitOk("install", "project.ts");
    await project.kitOk("install", "local.ts", "--scope", "local");
    await project.kitOk("install", "../home/user.ts", "--scope", "user");
    expect((await project.kit(["install", "nested.ts"], { cwd: "packages/own" })).code).toBe(0);

    const script = [{ tool: "Bash", input: { command: "touch made" } }];
    const run = await project.claude({ cwd, args: ["--allowedTools", "Bash"], script });
    expect(run.toolResults[0]?.text).toContain("The root says no.");
    expect(project.has(`${cwd}/made`)).toBe(false);
    expect(project.read("../runs").trim().split("\n").toSorted()).toEqual(expected);
  });
});
