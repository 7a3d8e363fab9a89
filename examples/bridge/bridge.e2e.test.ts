import { expect, test } from "vitest";
import { copyExample } from "../copy-example.ts";

test("the server's tool lists the commands that its hook saw", async () => {
  const example = await copyExample(import.meta.dirname);
  const tool = "mcp__history__commands";
  const run = await example.claude({
    args: ["--allowedTools", "Bash", tool],
    script: [
      { tool: "Bash", input: { command: "echo one" } },
      { tool: "Bash", input: { command: "echo two" } },
      { tool, input: {} },
    ],
  });
  expect(run.toolResults[2]).toMatchObject({ isError: false, text: "echo one\necho two" });
});
