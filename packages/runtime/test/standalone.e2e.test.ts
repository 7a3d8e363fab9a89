import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, dirname } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { node20 } from "../../../test-support/node-20.ts";
import { linkPackages } from "../../../test-support/packages.ts";
import { bashGuard, kitBin, Project, tool } from "../../../test-support/project.ts";
import { bashEvent, buildEvent, preToolUse } from "../../../test-support/testing.ts";

const NODE_20 = await node20();

const RUNTIMES = [
  { name: "Node 20", runtime: "node", program: NODE_20, flags: [], stopBlocks: 5 },
  { name: "Node 24", runtime: "node", program: process.execPath, flags: [], stopBlocks: 5 },
  { name: "Bun", runtime: "bun", program: tool("bun"), flags: [], stopBlocks: 5 },
  // Without leave to write, blocks cannot be counted.
  {
    name: "Deno",
    runtime: "deno",
    program: tool("deno"),
    flags: ["run", "--allow-read", "--allow-env"],
    stopBlocks: 1,
  },
];

const IMPORTS = `import {
  detectRuntime, getArgs, getEnv, log, readStdinJson, runHook, withTimeout, writeStdoutJson,
} from "@kit/runtime";`;

const GUARD = `runHook({
  preToolUse({ tool_input: { command } }) {
    log("from log", { command });
    console.log("from console.log");
    console.info("from console.info");
    process.stdout.write("from stdout.write\\n");
    if (command.includes("publish")) return { decision: "block", reason: "No: " + command };
  },
  stop: async () => ({ decision: "block", reason: "Keep going." }),
});`;

const PUBLISH = bashEvent("npm publish ✓");
const denial = (name = "My Project") => ({
  hookSpecificOutput: {
    hookEventName: "PreToolUse",
    permissionDecision: "deny",
    permissionDecisionReason: `Denied by the hook "${name}": No: npm publish ✓`,
  },
});

function expectHeld({ stdout, code }: { stdout: string; code: number | null }, reason: string) {
  expect(JSON.parse(stdout).hookSpecificOutput).toMatchObject({
    permissionDecision: "ask",
    permissionDecisionReason: expect.stringContaining(reason),
  });
  expect(code).toBe(0);
}

describe.each(RUNTIMES)("a standalone script on $name", ({ runtime, program, flags, stopBlocks }) => {
  function script(source: string, files: Record<string, string> = {}) {
    const project = new Project({ "package.json": {}, "hook.mjs": `${IMPORTS}\n${source}`, ...files });
    linkPackages(project.dir);
    Object.assign(project.env, { DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1", NO_COLOR: "1" });
    const args = [...flags, "hook.mjs"];
    return {
      project,
      run: (stdin: string | object, ...more: string[]) => project.exec(program, [...args, ...more], { stdin }),
      start: () => spawn(program, args, { cwd: project.dir, env: project.env, stdio: ["pipe", "pipe", "ignore"] }),
    };
  }

  test.runIf(runtime === "deno")("answers with no permissions at all", async () => {
    const { stdout } = await script(GUARD).project.exec(program, ["run", "hook.mjs"], { stdin: PUBLISH });
    expect(JSON.parse(stdout)).toEqual(denial());
  });

  test("holds the call when it is given no handlers", async () => {
    expectHeld(await script("runHook(undefined);").run(PUBLISH), "did not load");
  });

  test("replies on stdout, and prints everything else on stderr", async () => {
    const { stdout, stderr, code } = await script(GUARD).run(PUBLISH);
    expect(JSON.parse(stdout)).toEqual(denial());
    expect(stderr).toMatch(/from log[^]*from console\.log[^]*from console\.info[^]*from stdout\.write/);
    expect(code).toBe(0);
  });

  test("is silent when it has no opinion, or no handler for the event", async () => {
    const { run } = script(GUARD);
    expect(await run(bashEvent("ls"))).toMatchObject({ stdout: "", code: 0 });
    expect(await run(buildEvent("SessionStart"))).toMatchObject({ stdout: "", code: 0 });
  });

  test.each([
    ["throws", `() => { throw new Error("boom"); }`, "boom"],
    ["rejects", `async () => { await null; throw new Error("boom"); }`, "boom"],
    ["throws in a timer", `() => new Promise(() => setTimeout(() => { throw new Error("boom"); }))`, "boom"],
    ["forgets to await a failure", `() => void Promise.reject(new Error("boom"))`, "boom"],
    ["never resolves", "withTimeout(() => new Promise(() => {}), 200)", "timeout"],
    ["hangs with a timer running", "withTimeout(() => new Promise(() => setInterval(() => {}, 50)), 200)", "timeout"],
    ["spins", "withTimeout(() => { for (;;); }, 200)", "timeout"],
    ["calls process.exit", "() => process.exit(0)", "process.exit(0)"],
    ["ends its runtime", "() => (globalThis.Deno ?? process).exit(0)", "exit(0)"],
    ["returns nonsense", `() => "deny"`, "it returned"],
  ])("holds the call when its guard %s", async (_, handler, reason) => {
    expectHeld(await script(`runHook({ preToolUse: ${handler} });`).run(PUBLISH), reason);
  });

  test("holds the call when the payload is cut off", async () => {
    expectHeld(await script(GUARD).run(JSON.stringify(PUBLISH).slice(0, -5)), "cut off");
  });

  test("reads a payload that starts with a BOM", async () => {
    const { stdout } = await script(GUARD).run(`\uFEFF${JSON.stringify(PUBLISH)}\r\n`);
    expect(JSON.parse(stdout)).toEqual(denial());
  });

  test("waits for a payload that comes in two parts, split inside a character", async () => {
    const child = script(`writeStdoutJson({});\n${GUARD}`).start();
    const payload = Buffer.from(JSON.stringify(PUBLISH));
    const split = payload.indexOf("✓") + 1;
    child.stdin.write(payload.subarray(0, split));
    // The script's first line says that it has started.
    await once(child.stdout, "readable");
    const stdout = text(child.stdout);
    await sleep(200);
    child.stdin.end(payload.subarray(split));
    expect(await stdout).toBe(`{}\n${JSON.stringify(denial())}\n`);
  });

  test.each([
    ["runHook", "runHook({ preToolUse: () => reply });"],
    ["writeStdoutJson", "writeStdoutJson(reply); process.exit(0);"],
  ])("gives a slow reader the whole of a 2 MB reply from %s", async (_, send) => {
    const child = script(`const reply = { systemMessage: "é".repeat(2 ** 20) };\n${send}`).start();
    child.stdin.end(JSON.stringify(PUBLISH));
    await once(child.stdout, "readable");
    await sleep(300);
    expect(JSON.parse(await text(child.stdout)).systemMessage).toHaveLength(2 ** 20);
  });

  test(`lets the agent stop after ${stopBlocks} blocks of an endless Stop hook`, async () => {
    const { run } = script(GUARD);
    const stop = buildEvent("Stop");
    for (let blocks = 0; blocks < stopBlocks; blocks++) {
      const { stdout } = await run({ ...stop, stop_hook_active: blocks > 0 });
      expect(JSON.parse(stdout)).toEqual({
        decision: "block",
        reason: 'Blocked by the hook "My Project": Keep going.',
      });
    }
    const { stdout } = await run({ ...stop, stop_hook_active: true });
    expect(JSON.parse(stdout)).toEqual({ systemMessage: expect.stringContaining("the agent stops now") });
  });

  test("knows its runtime, arguments and environment", async () => {
    const { project, run } = script(`writeStdoutJson([detectRuntime(), getArgs(), getEnv("HOME"), getEnv("UNSET")]);`);
    const { stdout } = await run("", "--flag", "two words");
    expect(JSON.parse(stdout)).toEqual([runtime, ["--flag", "two words"], project.home, null]);
  });

  test("can do its own reading and replying", async () => {
    const { run } = script("writeStdoutJson({ systemMessage: (await readStdinJson()).tool_input.command });");
    expect(await run(`\uFEFF${JSON.stringify(PUBLISH)}`)).toMatchObject({
      stdout: '{"systemMessage":"npm publish ✓"}\n',
      code: 0,
    });
  });

  test("does not print a payload that it cannot read", async () => {
    const { stdout, stderr, code } = await script("await readStdinJson();").run('{"token": hunter2}');
    expect(stderr).toContain("could not be read");
    expect(stderr).not.toContain("hunter2");
    expect({ stdout, code }).toEqual({ stdout: "", code: 1 });
  });

  test("runs a TypeScript hook file, and logs the run where it may write", async () => {
    const { project, run } = script(
      `await runHook({ hookPath: "hooks/guard.ts", enableLogging: true, logPath: "logs/runs.jsonl" });`,
      {
        "hooks/words.ts": `export enum Words { No = "No: " }`,
        "hooks/guard.ts": `import { Words } from "./words.ts";
          ${bashGuard("console.log('noise'); return deny(Words.No + (command as string));")}`,
      },
    );
    // The second run is from the cache.
    for (const { stdout } of [await run(PUBLISH), await run(PUBLISH)])
      expect(JSON.parse(stdout)).toEqual(denial("guard"));
    const records = project.has("logs/runs.jsonl") ? project.read("logs/runs.jsonl").trim().split("\n") : [];
    const record = expect.objectContaining({ event: "PreToolUse", verdict: "deny" });
    expect(records.map((line) => JSON.parse(line))).toEqual(runtime === "deno" ? [] : [record, record]);
  });

  test("runs a markdown format", async () => {
    const { project, run } = script(`await runHook({ hookPath: "notes.ts" });`, {
      "notes.ts": `export default { files: ["NOTES.md"], headings: [{ matcher: "Notes" }] };`,
    });
    const write = (content: string) =>
      run(preToolUse("Write", { file_path: project.path("NOTES.md"), content }, { cwd: project.dir }));
    expect(JSON.parse((await write("# Other")).stdout).hookSpecificOutput).toMatchObject({
      permissionDecision: "deny",
      permissionDecisionReason: expect.stringContaining('The heading "Notes" is missing'),
    });
    expect(await write("# Notes")).toMatchObject({ stdout: "", code: 0 });
  });

  test("holds the call when its hook file is missing", async () => {
    expectHeld(await script(`await runHook({ hookPath: "gone.ts" });`).run(PUBLISH), "gone.ts");
  });
});

test("kit sets up a project, installs a hook and runs it on Node 20", async () => {
  const project = new Project({ ".claude/hooks/version.ts": bashGuard("return deny(process.version as string);") });
  project.env.PATH = [dirname(NODE_20), project.env.PATH].join(delimiter);
  expect(await project.exec(NODE_20, [kitBin, "init"])).toMatchObject({ code: 0, stderr: "" });
  const install = await project.exec(NODE_20, [kitBin, "install", ".claude/hooks/version.ts"]);
  expect(install).toMatchObject({ code: 0, stderr: "" });
  expect(await project.fire(PUBLISH)).toMatchObject({ decision: "deny", reason: expect.stringMatching(/^v20\./) });
});
