import { expect, test } from "vitest";
import { copyExample } from "../copy-example.ts";

test("a prompt with a private key never reaches the model", async () => {
  const example = await copyExample(import.meta.dirname);
  expect(example.output).toContain("holds a private key");

  const run = await example.claude({ prompt: "Read this:\n-----BEGIN OPENSSH PRIVATE KEY-----", script: [] });
  expect(run.requests).toEqual([]);
  expect(JSON.stringify(run.events)).toContain("holds a private key");
  expect(await example.shell('kit try --prompt "See -----BEGIN PUBLIC KEY-----"')).not.toContain("holds a");
});
