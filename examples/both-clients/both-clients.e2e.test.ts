import { bashEvent, testHook } from "@kit/testing";
import { expect, test } from "vitest";
import { copyExample } from "../copy-example.ts";
import noForcePush from "./.claude/hooks/no-force-push.ts";
import release from "./.claude/hooks/release.mts";

test("both clients hear the rule, and stop a force push", async () => {
  const example = await copyExample(import.meta.dirname);
  expect(example.output).toContain("--force-with-lease");
  expect(await example.follow(2)).toBe("Releases go through CI.\n");

  // The copy is no git repository, so there is nothing to push.
  const script = ["git push --force", "echo let through"].map((command) => ({ tool: "Bash", input: { command } }));
  const runs = [await example.claude({ args: ["--allowedTools", "Bash"], script }), await example.codex({ script })];
  for (const { modelSaw, toolResults } of runs) {
    expect(modelSaw).toContain("Releases go through CI.");
    expect(toolResults).toMatchObject([
      { isError: true, text: expect.stringContaining("A force push can erase") },
      { isError: false, text: expect.stringContaining("let through") },
    ]);
  }
});

test.each([
  ["git push -uf origin main", "deny"],
  ["git push origin +main", "deny"],
  ["npm test && git -C app push -f", "deny"],
  ["pnpm -r publish", "deny"],
  ["git push --force-with-lease", "none"],
  ["git push --follow-tags && rm -f push.log", "none"],
  ["git commit -m 'Forbid git push --force and npm publish'", "none"],
])("%s: %s", async (command, outcome) => {
  expect(await testHook([noForcePush, release], bashEvent(command))).toMatchObject({ outcome });
});
