import { claudeEnv, type Script, startScriptedModel } from "@kit/testing";
import { expect, test } from "vitest";
import { copyExample } from "../copy-example.ts";

/** Runs one of the README's programs against a scripted model. */
async function converse(block: 2 | 3, script: Script, stdin?: string) {
  const example = await copyExample(import.meta.dirname);
  const model = await startScriptedModel(script);
  try {
    const stdout = await example.follow(block, { env: claudeEnv({ home: example.home, url: model.url }), stdin });
    return { stdout, has: example.has, modelSaw: JSON.stringify(model.requests.at(-1)?.body.messages) };
  } finally {
    await model.close();
  }
}

test("ask answers from the code, and cannot change it", async () => {
  const run = await converse(2, [
    { tool: "Grep", input: { pattern: "const client", path: "chat.mts", output_mode: "content" } },
    "Development.",
    { tool: "Write", input: { file_path: "notes.txt", content: "x" } },
    "I cannot write.",
  ]);
  expect(run.stdout).toBe("Development.\nI cannot write.\n");
  expect(run.modelSaw).toContain("createClientWithPreset");
  expect(run.has("notes.txt")).toBe(false);
});

test("the chat streams answers, remembers, and runs only the command that the user allows", async () => {
  const create = (name: string) => ({ tool: "Bash", input: { command: `node -e "fs.writeFileSync('${name}', '')"` } });
  const script = ["Hello,\u001B[2J Ada.", create("allowed"), create("refused"), "One of two."];
  const run = await converse(3, script, "I am Ada.\nMake two files.\ny\nn\n");
  expect(run.stdout).toMatch(/Hello,.* Ada\..*tokens.*\[Bash done].*\[Bash failed].*One of two\..*To continue/s);
  expect(run.stdout).not.toContain("\u001B");
  expect([run.has("allowed"), run.has("refused")]).toEqual([true, false]);
  expect(run.modelSaw).toContain("I am Ada.");
});
