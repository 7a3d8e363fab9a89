import { tmpdir } from "node:os";
import { getClient } from "@kit/clients";
import { dispatch, resolveCommand, toHooks } from "@kit/runtime/engine";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bash } from "./support.ts";

const PROMPT = { hook_event_name: "UserPromptSubmit", prompt: "Hello" };
const START = { hook_event_name: "SessionStart", source: "startup" };
const REQUEST = { ...bash("ls"), hook_event_name: "PermissionRequest" };

async function run(file: object, payload: { hook_event_name: string }, client = "claude-code") {
  const hooks = toHooks({ events: [payload.hook_event_name], ...file }, { name: "script" });
  const event = getClient(client).decode(payload);
  const { verdict, runs } = await dispatch(hooks, event, { client: getClient(client), projectDir: tmpdir() });
  return { ...verdict, error: runs[0]?.error, ran: runs.length > 0 };
}

function printing(
  output: string | object,
  payload: { hook_event_name: string } = bash("ls"),
  options = {},
  client?: string,
) {
  const text = typeof output === "string" ? output : JSON.stringify(output);
  return run({ command: ["printf", "%s", text], ...options }, payload, client);
}

const specific = (fields: object) => ({ hookSpecificOutput: { hookEventName: "PreToolUse", ...fields } });
const DENY = specific({ permissionDecision: "deny", permissionDecisionReason: "No." });
const ALLOW = specific({ permissionDecision: "allow" });
const deny = JSON.stringify(DENY);

test.each<[string, string | object]>([
  ["exact", DENY],
  ["in the older form", { decision: "block", reason: "No." }],
  ["pretty-printed, with a BOM and CRLF", `\uFEFF${JSON.stringify(DENY, null, 2).replaceAll("\n", "\r\n")}\r\n`],
  ["among unknown keys", { rule: 7, hookSpecificOutput: { ...DENY.hookSpecificOutput, severity: "high" } }],
  ["among nulls", { ...DENY, systemMessage: null, continue: null, decision: null }],
  ["without its event", { hookSpecificOutput: { permissionDecision: "deny", permissionDecisionReason: "No." } }],
  ["for another event", { hookSpecificOutput: { ...DENY.hookSpecificOutput, hookEventName: "Stop" } }],
  ["at the top level", { permissionDecision: "deny", permissionDecisionReason: "No." }],
  ["with the other field's word", specific({ permissionDecision: "Block", reason: "No." })],
  ["as a decision", { decision: "deny", message: "No." }],
  ["in snake case", { hook_specific_output: { permission_decision: "deny", permission_decision_reason: "No." } }],
  ["beside a mistyped field", { ...DENY, suppressOutput: "true" }],
  ["beside an approval", { ...DENY, decision: "approve" }],
  ["between log lines", `[info] {checking}\n${JSON.stringify(DENY, null, 2)}\ndone\n`],
  ["at the end of a log line", `checking… ${deny}\n`],
  ["after another object", `${JSON.stringify(ALLOW)}${deny}`],
])("a script's deny is obeyed: %s", async (_, output) => {
  for (const client of ["claude-code", "codex"])
    expect(await printing(output, bash("ls"), {}, client)).toMatchObject({
      decision: "deny",
      reasons: ["No."],
      error: undefined,
    });
});

test.each([
  '{"decision": "block", "reason": "do not run "rm" here"}',
  '{"decision": "block", "reason": "two\nlines"}',
  "{'decision': 'block', 'reason': 'printed by Python'}",
  "{ decision: 'block', reason: 'printed by Node' }",
  deny.slice(0, -5),
])("a deny that is not JSON holds the call: %s", async (output) => {
  expect(await printing(output)).toMatchObject({ decision: "ask", error: expect.stringContaining("not valid JSON") });
});

test("no log lines around a deny hide it", async () => {
  const lines = fc.string({ unit: fc.constantFrom("{", "}", '"', "'", "\\", "\n", "a:", " ", "[") });
  const holds = async (before: string, after: string) =>
    ["deny", "ask"].includes((await printing(`${before}\n${deny}\n${after}`)).decision ?? "");
  await fc.assert(fc.asyncProperty(lines, lines, holds), { seed: 1, numRuns: 60 });
});

test("the rest of a reply is obeyed too", async () => {
  expect((await printing({ ...ALLOW, extra: 1 })).decision).toBe("allow");
  expect((await printing({ decision: "approve" })).decision).toBe("allow");
  expect(await printing(specific({ permissionDecision: "ask", permissionDecisionReason: "Sure?" }))).toMatchObject({
    decision: "ask",
    reasons: ["Sure?"],
  });
  expect((await printing(specific({ updatedInput: { command: "pwd" } }))).input).toEqual({ command: "pwd" });
  expect(await printing({ decision: "block", reason: "No." }, PROMPT)).toMatchObject({
    decision: "deny",
    contexts: [],
  });
  expect(await printing({ continue: false, stopReason: "Enough." }, PROMPT)).toMatchObject({ halts: ["Enough."] });
  const context = {
    systemMessage: "Hi",
    hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: "Facts" },
  };
  expect(await printing(context, START)).toMatchObject({ contexts: ["Facts"], warnings: ["Hi"] });
  const answer = (decision: object) =>
    printing({ hookSpecificOutput: { hookEventName: "PermissionRequest", decision } }, REQUEST);
  expect((await answer({ behavior: "allow", extra: 1 })).decision).toBe("allow");
  expect(await answer({ behavior: "deny", message: "No.", interrupt: true })).toMatchObject({
    decision: "deny",
    halts: ["No."],
  });
  expect(await printing({ decision: "block", reason: "No." }, START)).toMatchObject({
    contexts: [],
    warnings: ["No."],
  });
});

test.each<string | object>([
  `The command was:\n${JSON.stringify(ALLOW)}`,
  { decision: "allow" },
  { permissionDecision: "allow" },
  { hookSpecificOutput: { hookEventName: "Stop", permissionDecision: "allow" } },
])("an approval that no client would take grants nothing: %j", async (output) => {
  expect(await printing(output)).toMatchObject({ decision: undefined, error: undefined });
});

test.each([
  '{"errors":[],"message":"Clean","reason":"none"}',
  '{"decision":"pass","continue":"next-page"}',
  '{"results":[{"decision":"deny"}]}',
  '[\n{"decision":"block"}\n]',
  'Reply with {"decision":"block"} to refuse.',
  'An example:\n```json\n{"decision":"block"}\n```',
])("other output is text: %s", async (output) => {
  expect(await printing(output, PROMPT)).toMatchObject({ decision: undefined, contexts: [output], error: undefined });
});

test.each(["{}", '{"continue":true}', '{"decision":null,"reason":""}'])("%s says nothing", async (output) => {
  expect(await printing(output, PROMPT)).toMatchObject({ decision: undefined, contexts: [], error: undefined });
});

test("text stays text when that is asked for, and exit codes keep their meaning", async () => {
  expect(await printing(deny, PROMPT, { outputFormat: "text" })).toMatchObject({
    decision: undefined,
    contexts: [deny],
  });
  const exiting = (code: number) =>
    run({ command: ["sh", "-c", `echo "$0"; exit ${code}`, JSON.stringify(ALLOW)] }, bash("ls"));
  expect((await exiting(2)).decision).toBe("deny");
  expect((await exiting(1)).error).toContain("code 1");
});

test("a matcher applies to each kind of event, and a file is needed only for a placeholder", async () => {
  const file = {
    command: ["echo", "Hi"],
    events: ["PreToolUse", "PreSkillShellCommand", "SessionStart"],
    matcher: "Bash|resume",
  };
  const skill = { ...bash("ls"), hook_event_name: "PreSkillShellCommand", command_name: "deploy" };
  const resumed = { ...START, source: "resume" };
  const events = [bash("ls"), skill, resumed, { ...bash("ls"), tool_name: "Read" }, START];
  expect(await Promise.all(events.map(async (event) => (await run(file, event)).ran))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
  expect((await run({ ...file, files: ["*.md"] }, resumed)).contexts).toEqual(["Hi"]);
  expect((await run({ ...file, command: ["echo", "Hi", "{file}"] }, resumed)).contexts).toEqual([]);
});

test("the project's folder is filled in, except where a shell would read it as code", () => {
  const DIR = "${CLAUDE_PROJECT_DIR}";
  const projectDir = "/a $& $(b)";
  const last = (...command: string[]) => resolveCommand(command, { folder: "/", projectDir, usersOwn: false }).at(-1);
  for (const start of [
    [],
    ["sh"],
    ["eslint", "-c"],
    ["./lint.sh", "-c"],
    ["bash", "lint.sh", "-c"],
    ["sh", "-c", "cat $1", "sh"],
  ])
    expect(last(...start, `${DIR}/x`)).toBe(`${projectDir}/x`);
  for (const start of [
    ["sh", "-c"],
    ["/bin/bash", "-lc"],
    ["env", "A=1", "zsh", "-c", "--"],
    ["bash", "-eo", "pipefail", "-c"],
  ])
    expect(last(...start, `"${DIR}"/x`)).toBe(`"${DIR}"/x`);
});
