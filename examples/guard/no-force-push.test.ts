import { bashEvent, preToolUse, testHook } from "@kit/testing";
import { expect, test } from "vitest";
import noForcePush from "./no-force-push.ts";

test.each(["git push --force", "git push -uf origin main", "git push origin +main", "npm test && git -C app push -f"])(
  "denies %s",
  async (command) => {
    const verdict = await testHook(noForcePush, bashEvent(command));
    expect(verdict.outcome).toBe("deny");
    expect(verdict.reason).toContain("--force-with-lease");
  },
);

test.each(["git push", "git push --force-with-lease", "git push --follow-tags", "git push && rm -f push.log"])(
  "has no opinion on %s",
  async (command) => {
    expect(await testHook(noForcePush, bashEvent(command))).toMatchObject({ outcome: "none", reply: "" });
  },
);

test("is not run for other tools", async () => {
  const event = preToolUse("Write", { file_path: "notes.md", content: "git push --force" });
  expect((await testHook(noForcePush, event)).ran).toEqual([]);
});
