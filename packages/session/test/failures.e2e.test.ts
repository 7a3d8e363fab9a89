import { randomUUID } from "node:crypto";
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { bash, commandHook, eventually, isAlive, read, rig, SLEEPER, sleeperIn } from "./rig.ts";

test("an API error and the turn limit fail a send, and the next one works", async () => {
  let mode = "error";
  const turn = () =>
    mode === "error" ? { status: 400, message: "no such luck" } : mode === "loop" ? read("x") : "Ok.";
  const { open } = await rig(Array.from({ length: 50 }, () => turn));
  const session = open("minimal", { maxTurns: 2 });
  const failed = await session.send("One.");
  expect(failed).toMatchObject({ success: false, cancelled: false, error: expect.stringContaining("no such luck") });
  expect(failed.lastAssistantMessage).toBeUndefined();
  mode = "loop";
  expect((await session.send("Two.")).error).toMatch(/maximum number of turns \(2\)/);
  mode = "fine";
  expect((await session.send("Three.")).success).toBe(true);
});

test("a client that dies fails the send, and the next one starts another", async () => {
  const { open } = await rig([() => (process.kill(session.pid!, "SIGKILL"), "Lost."), "Back."]);
  const session: ReturnType<typeof open> = open("minimal");
  const [first, second] = await Promise.all([session.send("One."), session.send("Two.")]);
  expect(first.error).toMatch(/SIGKILL/);
  expect(second).toMatchObject({ success: true, lastAssistantMessage: { content: "Back." } });
});

test("the executable is the option, else CLAUDE_CODE_PATH, and a bad one is named", async () => {
  const { open, root } = await rig([]);
  vi.stubEnv("CLAUDE_CODE_PATH", `${root}/from-env`);
  expect((await open("minimal").send("Hi.")).error).toContain(`${root}/from-env`);

  const path = `${root}/from-option`;
  const session = open("minimal", { pathToClaudeCodeExecutable: path });
  expect((await session.send("Hi.")).error).toContain(path);
  writeFileSync(path, "#!/bin/sh\necho out of order >&2\nexit 3\n");
  expect((await session.send("Hi.")).error).toContain(path);
  chmodSync(path, 0o755);
  expect((await session.send("Hi.")).error).toMatch(/code 3.*out of order/s);
});

test("a missing folder and an unknown conversation are named", async () => {
  const { open, root } = await rig([]);
  const session = open("minimal", { cwd: `${root}/later` });
  expect((await session.send("Hi.")).error).toContain(`${root}/later does not exist`);
  mkdirSync(`${root}/later`);
  expect((await session.send("Hi.")).success).toBe(true);

  const resume = randomUUID();
  expect((await open("minimal", {}, { resume }).send("Hi.")).error).toMatch(
    `No conversation found with session ID: ${resume}`,
  );
});

test("a session whose first client died before saving anything starts afresh", async () => {
  const { open } = await rig(["Here."]);
  const session = open("minimal");
  const first = session.send("One.");
  process.kill(await vi.waitUntil(() => session.pid, { interval: 1, timeout: 60_000 }), "SIGKILL");
  expect((await first).success).toBe(false);
  expect(await session.send("Two.")).toMatchObject({ success: true, lastAssistantMessage: { content: "Here." } });
});

test("a client that dies does not leave its command running", async () => {
  const { open, cwd } = await rig([bash(SLEEPER)]);
  const session = open("development", { allowedTools: ["Bash"] });
  const sent = session.send("Wait.");
  const sleeper = await sleeperIn(cwd);
  // Commands are noted once a second.
  await sleep(3000);
  process.kill(session.pid!, "SIGKILL");
  expect((await sent).error).toMatch(/SIGKILL/);
  await eventually(() => expect(isAlive(sleeper)).toBe(false));
});

test("an executable that never answers fails the send and is ended, but a slow hook at start-up is waited for", async () => {
  const { open, root, cwd } = await rig(["Here."], () => ({
    mute: "#!/bin/sh\necho $$ > sleeper.pid\necho Welcome\necho still loading >&2\ncat > /dev/null\n",
    "project/.claude/settings.json": { hooks: { SessionStart: commandHook("sleep 6") } },
  }));
  const path = `${root}/mute`;
  chmodSync(path, 0o755);
  const slow = open("minimal", {}, { startTimeoutMs: 5000 }).send("Hi.");
  const { error } = await open("minimal", { pathToClaudeCodeExecutable: path }, { startTimeoutMs: 1000 }).send("Hi.");
  expect(error).toMatch(`${path} did not answer within 1000 ms`);
  expect(error).toMatch("still loading");
  const mute = await sleeperIn(cwd);
  await eventually(() => expect(isAlive(mute)).toBe(false));
  expect(await slow).toMatchObject({ success: true });
});
