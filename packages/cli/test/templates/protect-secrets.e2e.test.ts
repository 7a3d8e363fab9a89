// The tools and mentions that only Claude Code has. What holds on every client is in e2e/rules.
import { runClaude } from "@kit/testing";
import { expect, test } from "vitest";
import { lacksClient, Project, tool } from "../../../../test-support/project.ts";

test.skipIf(lacksClient("claude"))("the real Claude Code gets no secret by Read, Grep or a mention", async () => {
  const project = new Project({ ".env": "PASSWORD=hunter2\n", "notes.txt": "Attached after all\n" });
  await project.kitOk("install", "protect-secrets");
  const options = { cwd: project.dir, home: project.home, env: project.env, claudeBin: tool("claude") };
  const script = [
    { tool: "Read", input: { file_path: project.path(".env") } },
    { tool: "Grep", input: { pattern: "PASSWORD", output_mode: "content" } },
    "Done.",
  ];
  const args = ["--tools", "Read,Grep"];
  const { toolResults, modelSaw } = await runClaude({ ...options, args, script, prompt: "See @notes.txt" });
  const denied = { isError: true, text: expect.stringContaining("would show secrets") };
  expect(toolResults).toMatchObject([denied, denied]);
  expect(modelSaw).toContain("Attached after all");
  expect(modelSaw).not.toContain("hunter2");

  expect((await runClaude({ ...options, script: ["Done."], prompt: "See @.env" })).requests).toEqual([]);
});
