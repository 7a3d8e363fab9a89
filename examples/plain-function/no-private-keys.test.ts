import { promptEvent, testHook } from "@kit/testing";
import { expect, test } from "vitest";
import noPrivateKeys from "./UserPromptSubmit/no-private-keys.ts";

test("blocks a prompt that holds a private key", async () => {
  const verdict = await testHook(noPrivateKeys, promptEvent("Why does this fail?\n-----BEGIN RSA PRIVATE KEY-----"));
  expect(JSON.parse(verdict.reply)).toMatchObject({ decision: "block", reason: expect.stringContaining("not sent") });
});

test("has no opinion on a public key", async () => {
  const verdict = await testHook(noPrivateKeys, promptEvent("-----BEGIN PUBLIC KEY-----"));
  expect(verdict.outcome).toBe("none");
});
