import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

test("the examples type-check, dot-folders included", () => {
  const tsc = join(import.meta.dirname, "../node_modules/.bin/tsc");
  const { stdout, status } = spawnSync(tsc, ["-p", import.meta.dirname, "--listFiles"], { encoding: "utf8" });
  expect(stdout.match(/^.*error TS.*/gm)).toBeNull();
  expect(stdout).toContain("type-only/.claude/hooks/UserPromptSubmit/no-private-keys.ts");
  expect(status).toBe(0);
});
