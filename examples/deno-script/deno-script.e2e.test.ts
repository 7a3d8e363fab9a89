import { expect, test } from "vitest";
import { copyExample } from "../copy-example.ts";

test("Deno explains the terms that a prompt uses, and the script type-checks", async () => {
  const example = await copyExample(import.meta.dirname);
  const run = await example.claude({ prompt: "Do the Ledgers need a lieutenant?", script: [] });
  expect(run.modelSaw).toContain('"ledger" means: The append-only table');
  expect(run.modelSaw).not.toContain("A paying company");
  await example.follow(2);
});
