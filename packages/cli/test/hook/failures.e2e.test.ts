import { bashEvent } from "@kit/testing";
import { expect, test } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";

const run =
  (body: string, prelude = "") =>
  (options: string) =>
    hook(`on: "PreToolUse", timeout: 1, ${options} ${body}`, prelude);

const FAULTS: [string, (options: string) => string, string][] = [
  ["throws", run(`run() { throw new Error("boom"); }`), "boom"],
  ["never resolves", run("run: () => new Promise(() => {})"), "timeout of 1 s"],
  ["imports a missing package", run("run: () => gone()", 'import gone from "no-such-package";'), "no-such-package"],
  ["has a syntax error", run("run() { const = ; }"), "syntax error"],
  ["exits", run("run() { process.exit(1); }"), "process.exit(1)"],
  ["exits and catches it", run("run() { try { process.exit(0); } catch {} }"), "process.exit(0)"],
  ["exits from a timer", run("run: () => new Promise(() => setTimeout(() => process.exit(0)))"), "process.exit(0)"],
  ["exits while loading", run("run() {}", "process.exit(0);"), "process.exit(0)"],
  ["throws from a timer", run('run: () => new Promise(() => setTimeout(() => { throw new Error("late"); }))'), "late"],
  ["forgets to await a rejection", run('run() { Promise.reject(new Error("dropped")); }'), "dropped"],
  ["spins", run("run() { for (;;); }"), "timeout of 1 s"],
  ["spins while loading", run("run() {}", "for (;;);"), "timeout of 1 s"],
  ["hangs while loading", run("run() {}", "await new Promise(() => {});"), "timeout of 1 s"],
  ["returns a deny in the wrong shape", run('run: () => ({ permissionDecision: "deny" })'), "hookSpecificOutput"],
  ["has been emptied", () => "", "handlers"],
];

const sibling = hook(
  `on: "PreToolUse", timeout: 1, async run() { await new Promise((done) => setTimeout(done, 30)); return addContext("sibling"); }`,
);

test.each(FAULTS)(
  "a hook that %s holds the call if it is a guard and warns if not; its sibling still counts",
  async (_, source, cause) => {
    const project = await Project.withHooks({
      guard: run("run() {}")(""),
      advice: run("run() {}")('onFailure: "continue",'),
      sibling,
    });

    project.write({ ".claude/hooks/advice.ts": source('onFailure: "continue",') });
    const advised = await project.fire(bashEvent("ls"));
    expect(advised).toMatchObject({
      code: 0,
      decision: undefined,
      reply: { systemMessage: expect.stringContaining(cause) },
    });
    expect(advised.reply.systemMessage).toContain('"advice"');

    project.write({
      ".claude/hooks/advice.ts": run("run() {}")('onFailure: "continue",'),
      ".claude/hooks/guard.ts": source(""),
    });
    const held = await project.fire(bashEvent("ls"));
    expect(held).toMatchObject({ code: 0, decision: "ask", reason: expect.stringContaining(cause) });
    expect(held.reason.match(/hook "\w+"/g)).toEqual(['hook "guard"']);
    expect(held.reply.hookSpecificOutput.additionalContext).toBe("sibling");
  },
);

test("another hook's deny beats a broken guard's ask, and a broken guard holds only its own tools", async () => {
  const project = await Project.withHooks({
    broken: bashGuard(""),
    strict: hook(`on: "PreToolUse", run: (event) => (event.tool_input.command === "no" ? deny("No.") : undefined)`),
  });
  project.write({ ".claude/hooks/broken.ts": "const = ;" });
  expect(await project.fire(bashEvent("no"))).toMatchObject({
    decision: "deny",
    reason: expect.stringMatching(/^No\..*"broken"/s),
  });
  expect((await project.fire({ ...bashEvent("ls"), tool_name: "Edit" } as never)).stdout).toBe("");
});

test("a hook's signal is aborted when its time is up", async () => {
  const body = `return new Promise(() => context.signal.addEventListener("abort", () => require("node:fs").writeFileSync("aborted", "")));`;
  const project = await Project.withHooks({ slow: bashGuard(body, "timeout: 0.2") });
  expect((await project.fire(bashEvent("ls"))).decision).toBe("ask");
  expect(project.has("aborted")).toBe(true);
});

test("a config that cannot be read holds the call and names the file", async () => {
  const project = await Project.withHooks({ guard: bashGuard("") });
  project.write({ ".claude/kit.json": '{ "hooks": [,] }' });
  expect(await project.fire(bashEvent("ls"))).toMatchObject({
    decision: "ask",
    reason: expect.stringMatching(/kit\.json.*not valid JSON/),
  });
});

test("a home folder that cannot be written to changes no verdict", async () => {
  const project = await Project.withHooks(
    { guard: bashGuard('console.log("x"); return deny("No.");') },
    { "not-a-folder": "" },
  );
  expect(await project.fire(bashEvent("ls"), { env: { HOME: project.path("not-a-folder") } })).toMatchObject({
    code: 0,
    reason: "No.",
  });
});

test("an endless Stop hook is let go across processes, and counts anew at the next prompt", async () => {
  const project = await Project.withHooks({ nag: hook(`on: "Stop", maxBlocks: 2, run: () => block("More.")`) });
  const replies = [];
  for (const stop_hook_active of [false, true, true, false]) {
    replies.push((await project.fire({ hook_event_name: "Stop", session_id: "s", stop_hook_active } as never)).reply);
  }
  const blocked = { decision: "block", reason: 'Blocked by the hook "nag": More.' };
  expect(replies).toEqual([blocked, blocked, { systemMessage: expect.stringContaining('"nag"') }, blocked]);
});

test("an error about a JSON file does not quote it", async () => {
  const project = new Project({ ".claude/settings.json": '{ "env": { "TOKEN": s3cr3t } }' });
  const { stderr } = await project.kit(["init"]);
  expect([stderr.includes("settings.json:1 is not valid JSON"), stderr.includes("3cr3t")]).toEqual([true, false]);
});

test("a launcher saved with CRLF says so, and fails, which the entry turns into a block", async () => {
  const project = await Project.withHooks({ guard: bashGuard("") });
  project.write({ ".claude/kit/project.sh": project.read(".claude/kit/project.sh").replaceAll("\n", "\r\n") });
  expect(await project.fire(bashEvent("ls"))).toMatchObject({ code: 1, stderr: expect.stringMatching(/^kit: .*CRLF/) });
  expect(project.entry("PreToolUse")?.hooks[0]?.onFailure).toBe("block");
});

test("a guard that could never fire is not installed, and a wrong choice is explained in plain text", async () => {
  const project = new Project({ "guard.js": hook('on: "PreToolUse", tools: ["bash"], run() {}') });
  expect(await project.kit(["install", "guard.js"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"Bash"'),
  });
  const { stderr } = await project.kit(["install", "guard.js", "--scope", "global"], { env: { TERM: "xterm" } });
  expect(stderr).toMatch(/--scope \(global\)/);
});
