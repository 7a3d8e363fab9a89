import { spawn, spawnSync } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { bashEvent, buildEvent, postToolUse, preToolUse, promptEvent } from "@kit/testing";
import { expect, test } from "vitest";
import { hook, Project } from "../../../../test-support/project.ts";

async function withCommand(
  script: string | string[],
  options: object = {},
  files: Record<string, string | object> = {},
) {
  const command = typeof script === "string" ? ["sh", "-c", script] : script;
  const project = new Project({ ...files, "check.json": { command, events: ["PreToolUse"], ...options } });
  await project.kitOk("install", "./check.json");
  return project;
}

/** A process that has ended but that nobody has reaped yet counts as gone. */
const isRunning = (pid: string) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid.trim()], { encoding: "utf8" }).stdout.trim());

const hasJq = !spawnSync("jq", ["--version"]).error;

test.skipIf(!hasJq)("a prompt guardrail written with jq blocks, with its message (skipped without jq)", async () => {
  const project = await withCommand(
    `jq -er '.prompt|test("TODO")|not' > /dev/null || { echo 'Take the TODO out – please' 1>&2; exit 2; }`,
    {
      name: "my-guardrail",
      description: "No TODOs in prompts",
      events: ["UserPromptSubmit"],
      outputFormat: "text",
      exitCodeMap: { "0": "success", "2": "blocking-error", default: "non-blocking-error" },
      message: "Prompt check failed",
      timeout: 10,
    },
  );
  expect((await project.fire(promptEvent("TODO: x"))).reply).toEqual({
    decision: "block",
    reason: 'Blocked by the hook "my-guardrail": Prompt check failed\nTake the TODO out – please',
  });
  expect((await project.fire(promptEvent("fine"))).stdout).toBe("");
});

test("exit code 0 passes, 2 blocks, and any other is a failure unless it is mapped", async () => {
  const project = await withCommand("echo said; exit $CODE", {
    exitCodeMap: { 3: "blocking-error", 4: "non-blocking-error", 5: "success" },
    fixInstructions: "Fix it.",
  });
  const on = (CODE: string) => project.fire(bashEvent("ls", { session_id: "s" }), { env: { CODE } });
  for (const code of ["0", "5"]) expect((await on(code)).stdout).toBe("");
  for (const code of ["2", "3"]) expect(await on(code)).toMatchObject({ decision: "deny", reason: "said\nFix it." });
  expect(await on("4")).toMatchObject({ decision: undefined, reply: { systemMessage: "said\nFix it." } });
  expect(await on("1")).toMatchObject({
    decision: "ask",
    reason: expect.stringMatching(/"check" failed.*code 1: said/),
  });
  const log = project.read(`${project.home}/.claude/kit/logs/s.jsonl`).trim().split("\n");
  expect(log.map((line) => JSON.parse(line).hooks[0].exitCode)).toEqual([0, 5, 2, 3, 4, 1]);
});

test("a missing program is a failure whatever the exit codes mean", async () => {
  const project = await withCommand(["no-such-program"], { exitCodeMap: { default: "success" } });
  expect(await project.fire(bashEvent("ls"))).toMatchObject({
    decision: "ask",
    reason: expect.stringContaining('"no-such-program" was not found'),
  });
});

test("it runs in the project's folder with the payload on stdin, and its text is context at a session's start", async () => {
  const project = await withCommand(
    "pwd; grep -o resume",
    { events: ["SessionStart"], matcher: "resume|clear" },
    { "sub/x": "" },
  );
  const { reply } = await project.fire(buildEvent("SessionStart", { source: "resume" }), { cwd: "sub" });
  expect(reply.hookSpecificOutput.additionalContext).toBe(`${project.dir}\nresume`);
  expect((await project.fire(buildEvent("SessionStart", { source: "startup" }))).stdout).toBe("");
});

test("structured output is validated, and its diagnostics reach the model", async () => {
  const project = await withCommand('printf %s "$OUT"', { outputFormat: "structured" });
  const on = (out: unknown) =>
    project.fire(bashEvent("ls"), { env: { OUT: typeof out === "string" ? out : JSON.stringify(out) } });
  const diagnostics = [
    { file: "a.ts", line: 3, column: 1, severity: "error", message: "Unused" },
    { message: "General" },
  ];
  expect(await on({ decision: "block", message: "Lint", diagnostics })).toMatchObject({
    decision: "deny",
    reason: "Lint\na.ts:3:1: error: Unused\nGeneral",
  });
  expect((await on({ diagnostics })).reply.hookSpecificOutput).toEqual({
    hookEventName: "PreToolUse",
    additionalContext: "a.ts:3:1: error: Unused\nGeneral",
  });
  expect(
    (await on({ hookSpecificOutput: { permissionDecision: "ask", permissionDecisionReason: "Sure?" } })).reason,
  ).toBe("Sure?");
  expect((await on("")).stdout).toBe("");
  const faults = [
    ['log\n{"decision":"block"}', "one JSON object"],
    [{ decison: "block" }, '"decision"?'],
    [{ diagnostics: [{ line: 1 }] }, "diagnostics[0]"],
  ] as const;
  for (const [out, cause] of faults)
    expect(await on(out)).toMatchObject({ decision: "ask", reason: expect.stringContaining(cause) });
});

test("a file's path is one argument, and only matching files start the program", async () => {
  const name = "src/-a $(touch pwned); 'b'.ts";
  const files = { [name]: "", "src/a.md": "", "src/skip.ts": "", "show.sh": '#!/bin/sh\necho "$#:$1"; exit 2' };
  const project = await withCommand(
    ["./show.sh", "{file}"],
    { events: ["PostToolUse"], files: ["*.ts", "!skip.ts"] },
    files,
  );
  const wrote = (file_path: string) =>
    project.fire(postToolUse("Write", { file_path, content: "" }, undefined, { cwd: project.dir }));
  expect((await wrote(name)).reply.systemMessage).toContain("chmod +x");
  chmodSync(project.path("show.sh"), 0o755);
  expect((await wrote(name)).reason).toBe(`1:${project.path(name)}`);
  expect(project.has("pwned")).toBe(false);
  for (const other of ["src/a.md", "src/skip.ts", "src/deleted.ts"]) expect((await wrote(other)).stdout).toBe("");
});

test("a definition's files are judged on the input after a rewrite", async () => {
  const project = await Project.withHooks({
    guard: hook('on: "PreToolUse", files: ["/secret/**"], run: (_, { files }) => deny(files.join())'),
    swap: hook('on: "PreToolUse", tools: ["Write"], run: (event) => rewrite({ file_path: event.tool_input.content })'),
  });
  const write = (from: string, to: string) =>
    project.fire(preToolUse("Write", { file_path: project.path(from), content: project.path(to) }));
  expect((await write("a", "secret/a")).reason).toBe(project.path("secret/a"));
  expect((await write("secret/a", "a")).decision).toBeUndefined();
});

test("programs run in parallel", async () => {
  const meets = (mine: string, theirs: string) => ({
    command: ["sh", "-c", `touch ${mine}; until [ -f ${theirs} ]; do sleep 0.05; done`],
    events: ["PreToolUse"],
  });
  const project = new Project({ "a.json": meets("a", "b"), "b.json": meets("b", "a") });
  await project.kitOk("install", "a.json", "b.json");
  expect(await project.fire(bashEvent("ls"))).toMatchObject({ stdout: "", code: 0 });
});

/** Starts a child that notes SIGTERM and carries on, and records both ids. */
const STUBBORN = `(trap 'touch termed' TERM; touch ready; while :; do sleep 0.1; done) 2>/dev/null & until [ -f ready ]; do sleep 0.02; done; echo $$ $! > pids.tmp; mv pids.tmp pids`;

test.each([
  ["a timeout", `${STUBBORN}; wait`, 2, "timeout of 2 s"],
  ["output past 1 MB", `${STUBBORN}; yes`, 30, "limit of 1 MB"],
  ["the program's own exit", `${STUBBORN}; exit 1`, 30, "code 1"],
])("%s ends the whole group, gently and then by force", async (_, script, timeout, cause) => {
  const project = await withCommand(script, { timeout });
  expect(await project.fire(bashEvent("ls"))).toMatchObject({
    decision: "ask",
    reason: expect.stringContaining(cause),
  });
  expect(project.has("termed")).toBe(true);
  await expect.poll(() => project.read("pids").split(" ").filter(isRunning)).toEqual([]);
});

test.each(["SIGTERM", "SIGKILL"] as const)("no process outlives a kit that gets %s", async (signal) => {
  const project = await withCommand(`${STUBBORN}; wait`);
  const kit = spawn("/bin/sh", ["-c", project.entry("PreToolUse")?.hooks[0]?.command ?? ""], {
    cwd: project.dir,
    env: project.env,
  });
  kit.stdin.end(JSON.stringify(bashEvent("ls")));
  await expect.poll(() => project.has("pids"), { timeout: 30_000 }).toBe(true);
  kit.kill(signal);
  await expect
    .poll(() => readFileSync(project.path("pids"), "utf8").split(" ").filter(isRunning), { timeout: 15_000 })
    .toEqual([]);
  expect(project.has("termed")).toBe(true);
});

test("a file saved with a BOM, CRLF and tabs works, and an edit to it applies at once", async () => {
  const saved = (word: string) =>
    `\uFEFF${JSON.stringify({ command: ["sh", "-c", `echo ${word}; exit 2`], events: ["PreToolUse"] }, null, "\t")}\n\n`.replaceAll(
      "\n",
      "\r\n",
    );
  const project = new Project({ "check.json": saved("one") });
  await project.kitOk("install", "check.json");
  expect((await project.fire(bashEvent("ls"))).reason).toBe("one");
  project.write({ "check.json": saved("two") });
  expect((await project.fire(bashEvent("ls"))).reason).toBe("two");
});

const SCRIPT = '#!/bin/sh\n# Café\nif grep -q "thé"; then\n  echo No. >&2\n  exit 2\nfi\n';

test("a script that was saved again so that it would be misread holds the call, and says why", async () => {
  const project = await withCommand(["sh", "./guard.sh"], {}, { "guard.sh": SCRIPT });
  for (const [bytes, decision, reason] of [
    [Buffer.concat([Buffer.from("# Café\n", "latin1"), Buffer.from(SCRIPT)]), "deny", "No."],
    [Buffer.from(SCRIPT, "latin1"), "ask", "guard.sh is not UTF-8 text"],
    [Buffer.from(`\uFEFF${SCRIPT}`, "utf16le"), "ask", "guard.sh is not UTF-8 text"],
    [SCRIPT.replaceAll("\n", "\r\n"), "ask", "guard.sh has CRLF or CR line ends"],
    [SCRIPT.replaceAll("\n", "\r"), "ask", "guard.sh has CRLF or CR line ends"],
  ] as const) {
    writeFileSync(project.path("guard.sh"), bytes);
    expect(await project.fire(bashEvent("echo thé"))).toMatchObject({
      decision,
      reason: expect.stringContaining(reason),
    });
  }
});

test.for([
  ["guard.sh", SCRIPT],
  ["guard.js", 'if (require("fs").readFileSync(0, "utf8").includes("thé")) process.exit(2);'],
] as const)("%s in a Windows code page is not installed", async ([name, text]) => {
  const project = new Project();
  writeFileSync(project.path(name), text, "latin1");
  expect((await project.kit(["install", name, "--on", "PreToolUse"])).stderr).toContain(`${name} is not UTF-8 text`);
});

test("mistakes are refused at install, with the cure", async () => {
  const project = new Project();
  const mistakes: [object, string][] = [
    [{ events: ["PreTooluse"] }, 'Did you mean "PreToolUse"?'],
    [{ exitcodeMap: {} }, 'Did you mean "exitCodeMap"?'],
    [{ exitCodeMap: { 1: "blocking_error" } }, 'Did you mean "blocking-error"?'],
    [{ command: "make check" }, '["sh", "-c"'],
    [{ command: ["sh", "-c", "lint {file}"] }, "an argument by itself"],
    [{ command: ["cmd", "/d", "/c", "lint", "{file}"] }, "would read {file} as code"],
    [{ command: ["pwsh", "-Command", "lint", "{files}"] }, "would read {files} as code"],
    [{ timeout: 30_000 }, "not milliseconds"],
    [{ matcher: "Bash(" }, '"matcher" is not valid'],
    [{ events: undefined }, 'no "events"'],
  ];
  for (const [mistake, cure] of mistakes) {
    project.write({ "check.json": { command: ["true"], events: ["PreToolUse"], ...mistake } });
    const { code, stderr } = await project.kit(["install", "check.json"]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(cure)]);
    expect(stderr).toContain("check.json");
  }
  expect(project.has(".claude")).toBe(false);
});
