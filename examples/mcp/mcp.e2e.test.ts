import { expect, test } from "vitest";
import { copyExample } from "../copy-example.ts";

test("the hook type-checks against the server's schemas, and denies a write to .env", async () => {
  const example = await copyExample(import.meta.dirname);
  expect(await example.shell("tsc -p .claude/hooks")).toBe("");

  const tool = "mcp__filesystem__write_file";
  const run = await example.claude({
    args: ["--allowedTools", tool],
    script: [".env.local", "notes.md"].map((file) => ({ tool, input: { path: example.path(file), content: "x" } })),
  });
  expect(run.toolResults[0]?.text).toContain("edited by people");
  expect([example.has(".env.local"), example.has("notes.md")]).toEqual([false, true]);
});
