import { expect, test } from "vitest";
import { runExample } from "../run-example.ts";

test("it answers from the code, and cannot change it", async () => {
  const run = await runExample(
    [`${import.meta.dirname}/ask.ts`, "Which port?", "Note that down."],
    [
      { tool: "Grep", input: { pattern: "port", output_mode: "content" } },
      "It is in port.ts.",
      { tool: "Write", input: { file_path: "notes.txt", content: "x" } },
      "I cannot write.",
    ],
  );
  expect(run.stdout).toBe("It is in port.ts.\nI cannot write.\n");
  expect(run.modelSaw).toContain("8125");
  expect(run.files).toEqual(["port.ts"]);
});
