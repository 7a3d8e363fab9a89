import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { patchOf, runCodex } from "../src/index.ts";
import { bash, createProject } from "./project.ts";

const codexBin = join(import.meta.dirname, "../node_modules/.bin/codex");
const patch = (files: Record<string, string | null>) => ({ tool: "apply_patch", input: { command: patchOf(files) } });

test("each kind of call gives its result, and a failure is an error", async () => {
  const cwd = createProject();
  const content = "*** End Patch\n\n  two\n";
  const run = await runCodex({
    cwd,
    home: join(cwd, "home"),
    codexBin,
    prompt: "--not-a-flag",
    script: [
      bash("echo hi"),
      bash("echo oops; exit 3"),
      patch({ "a b.txt": content, "empty.txt": "" }),
      patch({ "missing.txt": null }),
      { tool: "exec", input: { code: 'text((await tools.exec_command({ cmd: "echo inner" })).output)' } },
      { tool: "exec", input: { code: 'throw new Error("bad")' } },
      { tool: "no_such_tool" },
    ],
  });
  expect(run.toolResults).toMatchObject([
    { tool: "Bash", input: { command: "echo hi" }, text: "hi", isError: false },
    { text: "oops", isError: true },
    { isError: false },
    { isError: true },
    { text: "inner", isError: false },
    { isError: true },
    { isError: true },
  ]);
  expect(["a b.txt", "empty.txt"].map((file) => readFileSync(join(cwd, file), "utf8"))).toEqual([content, ""]);
  expect(run.modelSaw.split("--not-a-flag")).toHaveLength(2);
  expect(run).toMatchObject({ exitCode: 0, transcriptPaths: [expect.stringContaining("rollout-")] });
});

test("a script that throws, and a missing client, are errors", async () => {
  const cwd = createProject();
  const options = { cwd, home: join(cwd, "home"), script: [{ tool: "apply_patch" }] };
  await expect(runCodex({ ...options, codexBin })).rejects.toThrow("input.command");
  await expect(runCodex({ ...options, codexBin: join(cwd, "none") })).rejects.toThrow("@openai/codex");
});
