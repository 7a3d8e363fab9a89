import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { query } from "@anthropic-ai/claude-agent-sdk";
import { addContext, block, defineHook, deny, halt, rewrite, warn } from "@kit/runtime";
import { bashEvent } from "@kit/testing";
import { expect, test } from "vitest";
import { type SendResult, toSdkHooks } from "../src/index.ts";
import { bash, record, resultsOf, rig } from "./rig.ts";

const onBash = { on: "PreToolUse", tools: ["Bash"] } as const;

test("hooks merge and fail as on the engine, and leave the host's globals alone", async () => {
  const globals = () => [
    ...["exit", "stdout"].map((key) => Reflect.get(process, key)),
    Reflect.get(process.stdout, "write"),
    ...["uncaughtException", "unhandledRejection"].map((name) => process.listenerCount(name)),
  ];
  const before = globals();
  let during;
  const names = ["fine", "old", "sly", "denied", "throws", "hangs"];
  const { open, cwd, saw } = await rig([names.map((name) => bash(`touch ${name}`))]);
  const renames: Record<string, string> = { "touch old": "touch new", "touch sly": "touch denied" };
  const hooks = [
    defineHook({
      ...onBash,
      run: ({ tool_input: { command } }) => (renames[command] ? rewrite({ command: renames[command] }) : undefined),
    }),
    defineHook({
      ...onBash,
      name: "guard",
      timeout: 1,
      async run({ tool_input: { command } }) {
        during = globals();
        if (command.endsWith("throws")) throw new Error("broken");
        if (command.endsWith("hangs")) await new Promise(() => {});
        return command.endsWith("denied") ? deny("Not that one.") : undefined;
      },
    }),
    defineHook({ on: "UserPromptSubmit", run: () => [addContext("It is Tuesday."), warn("Mind the gap.")] }),
  ];
  const session = open("development", { allowedTools: ["Bash"], hooks });
  const events = record(session);
  await session.send("Go.");
  expect(readdirSync(cwd)).toEqual(["fine", "new"]);
  expect(
    resultsOf(session)
      .slice(2)
      .map(({ content }) => content),
  ).toEqual(
    ["Not that one.", "Not that one.", '"guard" failed: broken', "timeout of 1 s"].map((text) =>
      expect.stringContaining(text),
    ),
  );
  expect(saw()).toContain("It is Tuesday.");
  expect(events).toContainEqual({ type: "notice", text: expect.stringContaining("Mind the gap.") });
  expect(during).toEqual(before);
});

test("Stop is limited, a blocked or halted send fails, and each session has its own store", async () => {
  const { open, model } = await rig([]);
  const counts: unknown[] = [];
  const hooks = [
    defineHook({ on: "Stop", maxBlocks: 2, run: () => block("Keep going.") }),
    defineHook({
      on: "UserPromptSubmit",
      run({ prompt }, { store }) {
        counts.push(store.get("last"));
        store.set("last", prompt);
        return { secret: block("No secrets."), enough: halt("That will do.") }[prompt];
      },
    }),
  ];
  const session = open("question", { hooks });
  expect((await session.send("first")).success).toBe(true);
  expect(model.requests.filter(({ thread }) => thread === "main")).toHaveLength(3);
  await session.suspend();
  expect((await session.send("secret")).error).toContain("No secrets.");
  expect((await session.send("enough")).error).toContain("That will do.");
  await open("question", { hooks }).send("secret");
  expect(counts).toEqual([undefined, "first", "secret", undefined]);
});

test("toSdkHooks serves a plain query, and the SDK waits longer than the engine can take", async () => {
  const { cwd, env } = await rig([bash("touch slow")]);
  const slow = defineHook({ ...onBash, timeout: 700, run: () => sleep(1500, deny("Thought about it.")) });
  const other = defineHook({ ...onBash, claudeCode: { timeout: 100 }, run() {} });
  const hooks = toSdkHooks([slow, other], { projectDir: cwd });
  const [matcher] = hooks.PreToolUse!;
  expect(matcher?.onFailure).toBe("block");
  expect(matcher?.timeout).toBeGreaterThan(3 * 800);

  const messages = [];
  for await (const message of query({ prompt: "Go.", options: { cwd, env, hooks, allowedTools: ["Bash"] } }))
    messages.push(message);
  expect(JSON.stringify(messages)).toContain("Thought about it.");
  expect(readdirSync(cwd)).toEqual([]);

  const silent = toSdkHooks([other]).PreToolUse![0]!.hooks[0]!;
  expect(await silent(bashEvent("ls") as never, undefined, { signal: AbortSignal.abort() })).toEqual({});
});

test("a hook that opens a session is left out of it, and other hooks are not", async () => {
  const { open } = await rig([]);
  const prompts: string[] = [];
  const inner: SendResult[] = [];
  const hooks = [
    defineHook({
      on: "Stop",
      run: async (): Promise<void> => void inner.push(await open("minimal", { hooks }).send("inner")),
    }),
    defineHook({ on: "UserPromptSubmit", run: ({ prompt }) => void prompts.push(prompt) }),
  ];
  const session = open("minimal", { hooks });
  await session.send("outer");
  await session.send("outer");
  expect(prompts).toEqual(["outer", "inner", "outer", "inner"]);
  expect(inner.map(({ success }) => success)).toEqual([true, true]);
});

test("a hook that makes a new hook for each session it opens is stopped by depth", async () => {
  const { open } = await rig([]);
  const errors: unknown[] = [];
  const send = (): Promise<SendResult> =>
    open("minimal", {
      hooks: [defineHook({ on: "Stop", run: async () => void errors.push((await send()).error) })],
    }).send("Go.");
  await send();
  expect(errors).toEqual([expect.stringContaining("nested too deeply"), undefined]);
});

test("an installed hook that opens a session comes to an end", async () => {
  const entry = JSON.stringify(fileURLToPath(import.meta.resolve("../dist/index.js")));
  const { open, cwd, env } = await rig([], () => ({
    "project/.claude/hooks/review.ts": `
      import { appendFileSync } from "node:fs";
      import { defineHook } from "@kit/runtime";
      import { createClientWithPreset, Session } from ${entry};
      export default defineHook({
        on: "Stop",
        timeout: 100,
        async run() {
          const session = new Session(createClientWithPreset("minimal"));
          const { error = "answered" } = await session.send("Review.");
          await session.close();
          appendFileSync("sends.txt", error + "\\n");
        },
      });`,
  }));
  const kit = `${import.meta.dirname}/../../cli/dist/bin.js`;
  for (const args of [["init"], ["install", ".claude/hooks/review.ts"]])
    execFileSync(process.execPath, [kit, ...args], { cwd, env });
  expect((await open("minimal").send("Go.")).success).toBe(true);
  expect(readFileSync(`${cwd}/sends.txt`, "utf8")).toMatch(/^Sessions are nested too deeply.*\nanswered\n$/);
});

test("SessionStart and SessionEnd run once for each process", async () => {
  const { open, saw } = await rig([]);
  const seen: string[] = [];
  const hooks = [
    defineHook({ on: "SessionStart", run: ({ source }) => (seen.push(source), addContext("The branch is main.")) }),
    defineHook({ on: "SessionEnd", run: ({ session_id }) => void seen.push(session_id) }),
  ];
  const session = open("question", { hooks });
  await session.send("One.");
  expect(saw()).toContain("The branch is main.");
  await session.send("Two.");
  await session.suspend();
  await session.send("Three.");
  await session.close();
  expect(seen).toEqual(["startup", session.id, "resume", session.id]);
});

test("a guard that the SDK does cut short still holds the call", async () => {
  const { cwd, env } = await rig([bash("touch late")]);
  const hooks = toSdkHooks([defineHook({ ...onBash, run: (): Promise<void> => sleep(5000) })]);
  hooks.PreToolUse![0]!.timeout = 1;
  const types = [];
  for await (const { type } of query({ prompt: "Go.", options: { cwd, env, hooks, allowedTools: ["Bash"] } }))
    types.push(type);
  expect(types).toContain("user");
  expect(readdirSync(cwd)).toEqual([]);
});

test("a broken guard puts the call to canUseTool", async () => {
  const { open, cwd } = await rig([bash("touch asked")]);
  const reasons: unknown[] = [];
  await open("development", {
    allowedTools: ["Bash"],
    hooks: [defineHook({ ...onBash, name: "guard", run: (): Promise<void> => Promise.reject(new Error("broken")) })],
    canUseTool: async (_, updatedInput, { decisionReason }) => (
      reasons.push(decisionReason),
      { behavior: "allow", updatedInput }
    ),
  }).send("Go.");
  expect(reasons).toEqual([expect.stringContaining('"guard" failed: broken')]);
  expect(readdirSync(cwd)).toEqual(["asked"]);
});
