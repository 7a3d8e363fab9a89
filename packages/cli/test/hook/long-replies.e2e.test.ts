import { readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { hook, Project } from "../../../../test-support/project.ts";

test.each([
  ["claude", 6000],
  ["codex", 7500],
] as const)("on %s, two long contexts each get a share, and a private file has the rest", async (client, length) => {
  const adds = (letter: string) => hook(`on: "SessionStart", run: () => addContext("${letter}".repeat(${length}))`);
  const project = await Project.withHooks({ first: adds("X"), second: adds("Q") });
  await project.kitOk("init", "--client", "all");
  const { modelSaw } = await project[client]({ script: ["Done."] });
  expect(modelSaw).toMatch(/X{4700} \[…\]\n\nQ{4700}/);
  const [, file = ""] = /All of it is in (\S+)/.exec(modelSaw) ?? [];
  expect(readFileSync(file, "utf8")).toBe(`${"X".repeat(length)}\n\n${"Q".repeat(length)}`);
  expect(statSync(file).mode & 0o077).toBe(0);
});
