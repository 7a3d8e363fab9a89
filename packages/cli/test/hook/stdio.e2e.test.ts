import { bashEvent, preToolUse } from "@kit/testing";
import { expect, test } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";

const echoes = bashGuard("return deny(command);");
const HINT = {
  systemMessage: "kit: to let this call through one time, run `kit allow-once` in a terminal of your own.",
};
const denial = (name: string, reason: string, hint: object = HINT) =>
  `${JSON.stringify({ ...hint, hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: `Denied by the hook "${name}": ${reason}` } })}\n`;

/** Runs a shell line in which `hook` is the installed command. */
const piped = (project: Project, line: string) =>
  project.exec("/bin/sh", ["-c", `hook() { sh -c "$COMMAND"; }; ${line}`], {
    env: { COMMAND: project.entry("PreToolUse")?.hooks[0]?.command },
  });

test("stdout is one JSON reply whatever a hook, its imports and its children print", async () => {
  const noisy = hook(
    `on: "PreToolUse", run() {
      console.log("checking"); process.stdout.write("x"); writeSync(1, "raw");
      execSync("echo child; echo leak >&3 || true", { stdio: "inherit" });
      return deny("No.");
    }`,
    `import "./banner.ts"; import { execSync } from "node:child_process"; import { writeSync } from "node:fs";`,
  );
  const project = await Project.withHooks({ noisy }, { ".claude/hooks/banner.ts": 'console.log("banner");' });
  const event = bashEvent("ls", { session_id: "s" });
  expect(await project.fire(event)).toMatchObject({ stdout: denial("noisy", "No."), code: 0 });
  expect(JSON.parse(project.read(`${project.home}/.claude/kit/logs/s.jsonl`)).output).toContain(
    "banner\nchecking\nxrawchild",
  );
  expect(await project.kit(["run"], { stdin: event })).toMatchObject({ stdout: denial("noisy", "No."), code: 0 });
  const alone = await project.kit(["hook", ".claude/hooks/noisy.ts"], { stdin: event });
  expect(alone).toMatchObject({
    stdout: denial("noisy", "No.", {}),
    stderr: expect.stringContaining("checking"),
    code: 0,
  });
});

test("kit hook logs only when asked, and holds the call if the file is missing", async () => {
  const project = new Project({ "plain.js": 'export default () => ({ decision: "block", reason: "No." });' });
  const stdin = bashEvent("ls", { session_id: "s" });
  const log = `${project.home}/.claude/kit/logs/s.jsonl`;
  expect((await project.kit(["hook", "plain.js"], { stdin })).stdout).toBe(denial("plain", "No.", {}));
  expect(project.has(log)).toBe(false);
  await project.kit(["hook", "plain.js", "--log"], { stdin });
  expect(project.json(log)).toMatchObject({ verdict: "deny", hooks: [{ name: "plain" }] });
  expect((await project.kit(["hook", "gone.ts"], { stdin })).stdout).toMatch(/"ask".*gone\.ts does not exist/);
});

test("a child left running does not hold the client's pipes", async () => {
  const body = 'return deny(String(require("node:child_process").spawn("sleep", ["300"], { stdio: "inherit" }).pid));';
  const project = await Project.withHooks({ guard: bashGuard(body) });
  // fire() waits for the pipes to close, and the child is still there to be ended afterwards.
  expect(process.kill(Number((await project.fire(bashEvent("ls"))).reason))).toBe(true);
});

test("a byte-order mark or extra keys change nothing", async () => {
  const project = await Project.withHooks({ echoes });
  const event = bashEvent("git reset --hard");
  for (const stdin of [`\uFEFF${JSON.stringify(event)}`, { ...event, toolName: "Bash", transcript_path: null }]) {
    expect((await project.fire(event, { stdin })).stdout).toBe(denial("echoes", "git reset --hard"));
  }
});

test("a payload that cannot be read holds the call and says why", async () => {
  const project = await Project.withHooks({ echoes });
  const event = bashEvent("ls");
  const cases: [string | object, string][] = [
    [JSON.stringify(event).slice(0, -9), "cut off"],
    ["", "could not be read"],
    [{ hookEventName: "PreToolUse", toolName: "Bash" }, '"tool_name"'],
    [bashEvent("x".repeat(65 * 2 ** 20)), "64 MB"],
  ];
  for (const [stdin, cause] of cases) {
    expect(await project.fire(event, { stdin })).toMatchObject({
      code: 0,
      decision: "ask",
      reason: expect.stringContaining(cause),
    });
  }
  expect(await project.kit(["run"], { stdin: "{" })).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("cut off"),
  });
});

test("a non-blocking stdin, split inside a character, gives the normal decision", async () => {
  const payload = Buffer.from(JSON.stringify(bashEvent("echo €uro")));
  const cut = payload.indexOf("€") + 1;
  const project = await Project.withHooks(
    { echoes },
    {
      "payload.json": payload.toString(),
      // Touching process.stdin makes a pipe non-blocking.
      "preload.cjs": "process.stdin;",
    },
  );
  const parts = `head -c ${cut} payload.json; sleep 0.6; tail -c +${cut + 1} payload.json`;
  expect((await piped(project, `{ ${parts}; } | NODE_OPTIONS=--require=./preload.cjs hook`)).stdout).toBe(
    denial("echoes", "echo €uro"),
  );
});

test("a 2 MB reply reaches a slow reader whole, and a 2 MB payload is read even if no hook wants it", async () => {
  const content = "é".repeat(2 ** 20);
  const stamps = hook(
    `on: "PreToolUse", tools: ["Write"], run: (event) => rewrite({ content: event.tool_input.content + "!" })`,
  );
  const project = await Project.withHooks(
    { stamps },
    { "write.json": preToolUse("Write", { file_path: "/a", content }), "bash.json": bashEvent(content) },
  );
  const { stdout } = await piped(project, "hook < write.json | { sleep 0.5; cat; }");
  expect(JSON.parse(stdout).hookSpecificOutput.updatedInput.content === `${content}!`).toBe(true);
  expect((await piped(project, "{ cat bash.json; echo sent $? >&2; } | hook")).stderr).toBe("sent 0\n");
});
