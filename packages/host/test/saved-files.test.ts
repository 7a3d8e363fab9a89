import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getClient } from "@kit/clients";
import { loadInstalled, readConfig } from "@kit/host";
import { runProgram } from "@kit/runtime";
import { dispatch, fileSource } from "@kit/runtime/engine";
import { afterAll, expect, test } from "vitest";

const bash = (command: string) => ({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } });

const folder = mkdtempSync(join(tmpdir(), "kit-saved-"));
afterAll(() => rmSync(folder, { recursive: true }));

const client = getClient("claude-code");
const loader = { cacheDir: join(folder, "cache") };
const guard = '{ on: "PreToolUse", run: () => ({ decision: "block", reason: "Déjà vu" }) }';
const command = '{ "command": ["sh", "-c", "echo Déjà vu; exit 2"], "events": ["PreToolUse"] }';

function save(name: string, content: string | Buffer) {
  writeFileSync(join(folder, name), content, { mode: 0o755 });
  return join(folder, name);
}

async function verdictFrom(file: string) {
  const { hooks } = await fileSource(file, loader).load(bash("ls"), client);
  return (await dispatch(hooks, bash("ls"), { client, projectDir: folder })).verdict;
}

test.each([
  ["windows.ts", `\uFEFF#!/usr/bin/env bun\r\nexport default ${guard};\r\n`],
  ["UPPER.TS", `const hook: object = ${guard}; export default hook;`],
  ["default.js", `exports.default = ${guard};`],
  ["sign.mjs", `// A real \uFFFD is UTF-8.\nexport default ${guard};`],
  ["UPPER.JSON", `\uFEFF${command}\r\n`],
])("%s works like a clean file", async (name, content) => {
  expect(await verdictFrom(save(name, content))).toMatchObject({ decision: "deny", reasons: ["Déjà vu"] });
});

test.each([
  ["latin.ts", Buffer.from(`export default ${guard};`, "latin1"), "is not UTF-8 text. Save it as UTF-8."],
  ["wide.json", Buffer.from(command, "utf16le"), "is not UTF-8 text. Save it as UTF-8."],
  ["keys.json", '{ "Command": ["true"] }', 'Did you mean "command"?'],
  ["syntax.ts", "\nconst a;", "syntax.ts:2: Missing initializer in const declaration."],
])("%s holds the call, and the message ends with the cause", async (name, content, ending) => {
  const { decision, reasons } = await verdictFrom(save(name, content));
  expect([decision, reasons[0]?.slice(-ending.length)]).toEqual(["ask", ending]);
});

test("a folder in a hook's place is called one", async () => {
  mkdirSync(join(folder, "folder.ts"));
  expect((await verdictFrom(join(folder, "folder.ts"))).reasons[0]).toContain("is a folder");
});

test.each([
  ['{ "clients": ["Claude-Code"], "hooks": [] }', 'Did you mean "claude-code"?'],
  ['{ "clients": [], "hooks": [] }', '"clients" is empty'],
  ['{ "hooks": [{ "name": "a", "declares": [{ "on": [], "timeout": "9s" }] }] }', "Run kit install for details"],
  [Buffer.from('{ "hooks": [{ "name": "é" }] }', "latin1"), "is not UTF-8 text"],
])("a config that would lose its guards is refused: %s", (content, message) => {
  expect(() => readConfig(save("kit.json", content))).toThrow(message);
});

test.each<[object, string, string]>([
  [{ on: ["pretooluse"] }, "ask", 'Did you mean "PreToolUse"?'],
  [{ clients: ["Codex"] }, "ask", 'Did you mean "codex"?'],
  [{ declares: [] }, "deny", "Déjà vu"],
])("an entry with %j still holds the call", async (slip, decision, reason) => {
  const item = { name: "guard", file: save("guard.mjs", `export default ${guard};`), ...slip };
  const installed = { item, scope: "project" as const, projectDir: folder, configPath: "kit.json" };
  const { hooks } = await loadInstalled(installed, loader, { client, event: bash("ls") });
  const { verdict } = await dispatch(hooks, bash("ls"), { client, projectDir: folder });
  expect(verdict).toMatchObject({ decision, reasons: [expect.stringContaining(reason)] });
});

test("a program that cannot start says why", async () => {
  await expect(runProgram([save("crlf.sh", "#!/bin/sh\r\nexit 0\r\n")])).rejects.toThrow("has Windows line ends");
  await expect(runProgram([save("odd.sh", "#!/no/such\n")])).rejects.toThrow("names in its first line was not found");
  await expect(runProgram(["true"], { cwd: join(folder, "gone") })).rejects.toThrow("which does not exist");
  await expect(runProgram(["true", "x".repeat(3 * 2 ** 20)])).rejects.toThrow("longer than the system allows");
});

test("a structured message loses its colour codes", async () => {
  const output = JSON.stringify({ decision: "block", message: "\u001B[31mLint failed\u001B[0m" });
  const hook = { command: ["printf", "%s", output], events: ["PreToolUse"], outputFormat: "structured" };
  expect((await verdictFrom(save("colour.json", JSON.stringify(hook)))).reasons).toEqual(["Lint failed"]);
});
