// Codex throws away a reply with one key too many and runs the tool, so every reply that kit can make is checked.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { detectClient, getClient } from "@kit/clients";
import { addContext, ask, block, deny, halt, preapprove, rewrite, warn } from "@kit/runtime";
import { hookEventNames, validateHookOutput } from "@kit/schemas/codex";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { repoDir } from "../../../test-support/packages.ts";
import { bashEvent, codexBashEvent, codexEvent, testHook } from "../../../test-support/testing.ts";

const codex = getClient("codex");

/** The JSON Schemas that are built into Codex, by title. */
function embeddedSchemas() {
  const wrapper = createRequire(join(repoDir, "test-support/")).resolve("@openai/codex/package.json");
  const manifest = createRequire(wrapper).resolve(`@openai/codex-${process.platform}-${process.arch}/package.json`);
  const vendor = join(dirname(manifest), "vendor");
  const binary = readFileSync(join(vendor, readdirSync(vendor)[0]!, "bin/codex"));
  const opening = '{\n  "$schema": "http://json-schema.org/draft-07/schema#"';
  const schemas = new Map<string, object>();
  for (let start = binary.indexOf(opening); start >= 0; start = binary.indexOf(opening, start + 1)) {
    const text = binary.toString("utf8", start, binary.indexOf("\n}", start) + 2);
    const title = /^ {2}"title": "([\w-]+\.command\.\w+)"/m.exec(text)?.[1];
    if (title) schemas.set(title, JSON.parse(text));
  }
  return schemas;
}

const schemas = embeddedSchemas();
const ajv = new Ajv({ strict: false });
const schemaOf = (event: string, side: string) =>
  schemas.get(`${event.replaceAll(/\B[A-Z]/g, "-$&").toLowerCase()}.command.${side}`);

const results = [
  deny("r"),
  ask("r"),
  block("r"),
  halt("r"),
  warn("r"),
  addContext("r"),
  preapprove(),
  rewrite({ command: "y" }),
];
const oddities = [
  ...[deny, ask, block, halt].flatMap((verb) => [verb(""), verb(" ")]),
  { suppressOutput: true },
  { continue: false },
  { decision: "block" },
  { decision: "approve" },
  { hookSpecificOutput: { permissionDecision: "defer" } },
  { hookSpecificOutput: { decision: { behavior: "deny", interrupt: true } } },
  "nonsense",
];
const combinations = [
  ...oddities.map((one) => [one]),
  ...results.flatMap((one) => [[one], ...results.map((other) => [one, other])]),
];

test("Codex has a schema for the reply to all events but three", () => {
  expect(Object.keys(codex.events).toSorted()).toEqual(hookEventNames.toSorted());
  expect(hookEventNames.filter((event) => !schemaOf(event, "output"))).toEqual([
    "SessionEnd",
    "PreModelRequest",
    "PostModelRequest",
  ]);
});

test.each(hookEventNames)("every reply to %s is one that Codex obeys", async (name) => {
  const event = codexEvent(name as "Stop");
  const [input, output] = [schemaOf(name, "input"), schemaOf(name, "output")];
  expect(input && !ajv.validate(input, event) ? ajv.errors : []).toEqual([]);

  const replies = new Set<string>();
  for (const combination of combinations) {
    const hooks = combination.map((result) => ({ on: name, run: () => result }));
    replies.add((await testHook(hooks, event, { client: "codex" })).reply);
  }
  replies.delete("");
  expect(replies.size > 0).toBe(output !== undefined);
  for (const text of replies) {
    const reply = JSON.parse(text);
    expect.soft(ajv.validate(output!, reply) ? [] : ajv.errors, text).toEqual([]);
    expect.soft(validateHookOutput(reply, name).error?.message, text).toBeUndefined();
  }
});

test("ask is a denial that says approval is needed, and a bare approval is silence", async () => {
  const reply = async (result: object, event: { hook_event_name: string }) =>
    (await testHook({ on: "PreToolUse", run: () => result }, event)).reply;
  expect(await reply(ask("Sure?"), bashEvent("git push --force"))).toContain('"permissionDecision":"ask"');
  expect(await reply(ask("Sure?"), codexBashEvent("git push --force"))).toMatch(
    /"permissionDecision":"deny".*Sure\?.*approval/,
  );
  expect(await reply(preapprove(), codexBashEvent("ls"))).toBe("");
});

const payloads = join(repoDir, "packages/schemas/test/fixtures/codex");

test.each(readdirSync(payloads))("%s decodes, and is known to be from Codex", (file) => {
  const payload = JSON.parse(readFileSync(join(payloads, file), "utf8"));
  expect(codex.decode(payload)).toEqual(payload);
  expect(detectClient(payload).name).toBe("codex");
});

test.each<[string[] | RegExp, string, boolean]>([
  [["mcp__a.b__c-d"], "mcp__a_b__c_d", true],
  [["mcp__a-__b"], "mcp__a__b", true],
  [["mcp__a-b__c"], "mcp__a_b__cd", false],
  [/^mcp__a\.b__c-/, "mcp__a_b__c_d", true],
  [/^mcp__[a-z-]+__c$/, "mcp__a_b__c", true],
  [/^mcp__[a-z]+__c$/, "mcp__a_b__c", false],
])("tools: %s against %s is %s", async (tools, tool_name, selected) => {
  const { ran } = await testHook(
    { on: "PreToolUse", tools, run() {} },
    codexEvent("PreToolUse", { tool_name, tool_input: {} }),
  );
  expect(ran).toHaveLength(Number(selected));
});
