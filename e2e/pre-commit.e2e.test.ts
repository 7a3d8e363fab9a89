import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repoDir } from "../test-support/packages.ts";
import { Project } from "../test-support/project.ts";

test("the pre-commit check, once switched on, judges what is staged", async () => {
  const clone = new Project({ ".gitignore": "node_modules\n" });
  for (const name of [".githooks", ".lintstagedrc.json", ".oxlintrc.json", ".oxfmtrc.json"]) {
    cpSync(join(repoDir, name), clone.path(name), { recursive: true });
  }
  symlinkSync(join(repoDir, "node_modules"), clone.path("node_modules"));
  async function commit(staged: string, unstaged = staged) {
    clone.write({ "a.ts": staged });
    clone.git("add", "--all");
    clone.write({ "a.ts": unstaged });
    const { code, stdout, stderr } = await clone.exec("git", ["commit", "--message", "Change"]);
    expect(clone.read("a.ts")).toBe(unstaged);
    return code === 0 ? "committed" : stdout + stderr;
  }

  expect(await commit("export const a   = 0")).toBe("committed");
  clone.git("config", "core.hooksPath", ".githooks");
  expect(await commit("export const a   = 1", "export const a = 1;\n")).toContain("oxfmt");
  expect(await commit("export const a: any = 1;\n")).toContain("no-explicit-any");
  expect(await commit("export const a = 1;\n")).toBe("committed");
});
