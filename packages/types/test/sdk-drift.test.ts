import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const sdk = "../node_modules/@anthropic-ai/claude-agent-sdk";

test("the tested client is the one that the installed SDK drives", () => {
  const { claudeCodeCompat } = JSON.parse(read("../package.json"));
  expect(claudeCodeCompat.tested).toBe(JSON.parse(read(`${sdk}/package.json`)).claudeCodeVersion);
});

// A type cannot list the names that a module exports, so a newly declared tool has to be found in the text.
test("the type-level comparison covers every tool that the SDK declares", () => {
  const toolsIn = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), (match) => match[1]);
  const declared = toolsIn(read(`${sdk}/sdk-tools.d.ts`), /^export (?:interface|type) (\w+)Input\b/gm);
  const compared = toolsIn(read("sdk-drift.test-d.ts"), /SdkTools\.(\w+)Input\b/g);
  expect(declared.filter((tool) => !compared.includes(tool))).toEqual(["Mcp"]);
});
