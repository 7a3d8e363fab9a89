import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { bashEvent, testHook } from "@kit/testing";
import { expect, test } from "vitest";
import release from "./release.ts";

test("denies a publish", async () => {
  const verdict = await testHook(release, bashEvent("npm publish"));
  expect(verdict).toMatchObject({ outcome: "deny", ran: ["release/no-publish"] });
});

test("is also a program", () => {
  const args = [join(import.meta.dirname, "release.ts"), "npm test"];
  expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toBe("Allowed.\n");
});
