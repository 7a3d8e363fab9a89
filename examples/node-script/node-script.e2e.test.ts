import { expect, test } from "vitest";
import { copyExample } from "../copy-example.ts";

test("Node denies a write to a lockfile, and no other", async () => {
  const example = await copyExample(import.meta.dirname);
  const run = await example.claude({
    args: ["--permission-mode", "acceptEdits"],
    script: [example.write("app/pnpm-lock.yaml"), example.write("notes.md")],
  });
  expect(run.toolResults[0]?.text).toContain("pnpm-lock.yaml is generated. Run pnpm install instead.");
  expect([example.has("app/pnpm-lock.yaml"), example.has("notes.md")]).toEqual([false, true]);
});
