import { preToolUse, testHook } from "@kit/testing";
import { expect, test } from "vitest";
import noEnvWrites from "./no-env-writes.ts";

test.each([
  ["/app/.env.local", "deny"],
  ["/app/notes.md", "none"],
])("a write to %s: %s", async (path, outcome) => {
  const event = preToolUse("mcp__filesystem__write_file", { path, content: "" });
  expect(await testHook(noEnvWrites, event)).toMatchObject({ outcome });
});
