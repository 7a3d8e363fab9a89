import { bashEvent } from "@kit/testing";
import { expect, test } from "vitest";
import { bashGuard, Project } from "../../../../test-support/project.ts";

const UPGRADE = expect.stringContaining("upgrade kit");

test("a client that only a newer kit knows holds guarded calls, and says to upgrade", async () => {
  const project = await Project.withHooks({ guard: bashGuard("") });
  const command = project.entry("PreToolUse")!.hooks[0]!.command.replace("claude-code", "agent-of-tomorrow");
  expect(await project.exec("/bin/sh", ["-c", command], { stdin: bashEvent("ls") })).toMatchObject({
    code: 2,
    stderr: UPGRADE,
  });

  const config = project.json(".claude/kit.json");
  project.write({ ".claude/kit.json": { ...config, clients: ["claude-code", "agent-of-tomorrow"] } });
  expect(await project.fire(bashEvent("ls"))).toMatchObject({ decision: "ask", reason: UPGRADE });
  expect(await project.kit(["install"])).toMatchObject({ code: 1, stderr: UPGRADE });
});
