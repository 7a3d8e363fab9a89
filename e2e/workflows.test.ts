import { spawnSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { locate } from "../test-support/locate.ts";
import { repoDir } from "../test-support/packages.ts";

const actionlint = locate("actionlint");
if (!actionlint) console.warn("The workflows are not linted: there is no actionlint on PATH.");

const workflows = globSync(".github/workflows/*.yml", { cwd: repoDir });
const read = (file: string) => readFileSync(join(repoDir, file), "utf8");

test.skipIf(!actionlint)("actionlint passes the workflows", () => {
  const args = [`-shellcheck=${locate("shellcheck") ?? ""}`, ...workflows];
  expect(spawnSync(actionlint!, args, { cwd: repoDir, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
});

test("every script that a workflow runs exists", () => {
  const named = workflows.flatMap((file) => read(file).match(/(?<=npm run )[\w:-]+/g) ?? []);
  expect(named).toContain("release");
  expect(Object.keys(JSON.parse(read("package.json")).scripts)).toEqual(expect.arrayContaining(named));
});
