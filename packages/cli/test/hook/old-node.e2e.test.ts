import { bashEvent, buildEvent, promptEvent } from "@kit/testing";
import { expect, test } from "vitest";
import { hook, Project } from "../../../../test-support/project.ts";

const NEEDS = expect.stringContaining("needs Node 20.19 or later");

test.each(["18.20.8", "20.18.0", "22.11.0"])("Node %s is named as too old, and guards still hold", async (version) => {
  const project = await Project.withHooks(
    { guard: hook('on: ["PreToolUse", "PermissionRequest", "UserPromptSubmit"], run() {}') },
    {
      "old.cjs": `Object.defineProperty(process.versions, "node", { value: "${version}" }); delete process.getBuiltinModule;`,
    },
  );
  const env = { NODE_OPTIONS: `--require="${project.path("old.cjs")}"` };
  expect(await project.kit(["doctor"], { env })).toMatchObject({ code: 1, stderr: NEEDS });
  expect(await project.fire(bashEvent("ls"), { env })).toMatchObject({ decision: "ask", reason: NEEDS });
  const { stdout } = await project.kit(["run"], { env, stdin: bashEvent("ls") });
  expect(JSON.parse(stdout).hookSpecificOutput).toMatchObject({
    permissionDecision: "deny",
    permissionDecisionReason: NEEDS,
  });
  for (const event of [buildEvent("PermissionRequest"), promptEvent("Hello")])
    expect((await project.fire(event, { env })).reply).toEqual({ systemMessage: NEEDS });
});
