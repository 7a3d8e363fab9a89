import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { preToolUse } from "@kit/testing";
import { expect, test } from "vitest";

function write(file_path: string) {
  const input = JSON.stringify(preToolUse("Write", { file_path, content: "{}" }));
  return spawnSync(process.execPath, [join(import.meta.dirname, "protect-lockfiles.mjs")], { input, encoding: "utf8" });
}

test("denies a write to a lockfile", () => {
  expect(JSON.parse(write("app/package-lock.json").stdout).hookSpecificOutput).toMatchObject({
    permissionDecision: "deny",
    permissionDecisionReason: "package-lock.json is generated. Run the package manager instead.",
  });
});

test("is silent about other files", () => {
  expect(write("package.json")).toMatchObject({ status: 0, stdout: "", stderr: "Checking package.json on node\n" });
});
