import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { ScriptedModel } from "@kit/testing";
import { expect, test, vi } from "vitest";
import type { SessionEvent } from "../src/index.ts";
import { bash, eventually, isAlive, read, record, rig, SLEEPER, sleeperIn } from "./rig.ts";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const served = ({ requests }: ScriptedModel) =>
  requests.flatMap(({ reply }) => Object.values(reply?.usage ?? {})).reduce((sum, count) => sum + count, 0);

test("sends queue, see each other and share a process, which disposal ends", async () => {
  const { open, saw, model } = await rig(["One.", "Two."]);
  let pid;
  {
    await using session = open("minimal");
    const pids = new Set<number | undefined>();
    session.subscribe((_, { type }) => type === "text_delta" && pids.add(session.pid));
    const [first, second] = await Promise.all([session.send("alpha"), session.send("beta")]);
    expect(first).toMatchObject({ success: true, messageCount: 2, lastAssistantMessage: { content: "One." } });
    expect(second).toMatchObject({ success: true, messageCount: 4, lastAssistantMessage: { content: "Two." } });
    expect(saw()).toMatch(/alpha.*One\..*beta/);
    expect(second.usage.totalTokens).toBe(served(model));
    expect(second.usage.totalCost).toBeGreaterThan(first.usage.totalCost);
    expect(second.usage.contextWindow).toBeGreaterThanOrEqual(200_000);
    pid = session.pid!;
    expect([...pids]).toEqual([pid]);
  }
  expect(isAlive(pid)).toBe(false);
});

test("callbacks and iterators get each event, whatever other subscribers do", async () => {
  const todos = [{ content: "Read it", status: "in_progress", activeForm: "Reading it" }];
  const { open } = await rig(
    (root) => [{ tool: "TodoWrite", input: { todos } }, read(`${root}/project/a.txt`), "It says hello."],
    () => ({ "project/a.txt": "hello" }),
  );
  const session = open("production");
  session.subscribe(() => JSON.parse("{"));
  session.subscribe(() => Promise.reject(new Error("late")));
  const removed = vi.fn<() => void>();
  session.subscribe(removed)();
  const events = record(session);
  const iterated: SessionEvent[] = [];
  const iterating = (async () => {
    for await (const event of session) iterated.push(event);
  })();

  expect((await session.send("Go.")).success).toBe(true);
  expect(events).toMatchObject([
    { type: "message_added", message: { role: "user", content: "Go." } },
    { type: "session_info", sessionId: session.id, isActive: true },
    { type: "message_added", message: { toolCalls: [{ name: "TodoWrite" }] } },
    { type: "tool_result_updated", toolName: "TodoWrite" },
    { type: "todo_updated", todos },
    { type: "message_added", message: { toolCalls: [{ name: "Read" }] } },
    { type: "tool_result_updated", result: { isError: false, content: expect.stringContaining("hello") } },
    { type: "text_delta", text: "It says hello." },
    { type: "message_added", message: { role: "assistant", content: "It says hello." } },
    { type: "session_info", isActive: false, messageCount: 4 },
  ]);

  session.unsubscribe();
  await session.send("Again.");
  await session.close();
  await iterating;
  expect(iterated.slice(0, 10)).toEqual(events);
  expect(iterated.length).toBeGreaterThan(10);
  expect(removed).not.toHaveBeenCalled();
  expect(await session.send("Anyone?")).toMatchObject({ success: false, error: "The session is closed." });
});

test("the task tools update the todo list", async () => {
  const create = (subject: string) => ({ tool: "TaskCreate", input: { subject, description: subject } });
  const update = (taskId: string, status: string) => ({ tool: "TaskUpdate", input: { taskId, status } });
  const steps = [create("a"), create("b"), update("1", "completed"), update("9", "completed"), update("2", "deleted")];
  const { open } = await rig([...steps, { tool: "TaskList", input: {} }]);
  const session = open("production", { tools: ["TaskCreate", "TaskUpdate", "TaskList"] });
  const events = record(session);
  await session.send("Plan.");
  const lists = events.flatMap((event) =>
    event.type === "todo_updated" ? event.todos.map(({ content, status }) => `${content} ${status}`).join() : [],
  );
  expect(lists).toEqual(["a pending", "a pending,b pending", "a completed,b pending", "a completed", "a completed"]);
});

test("attachments arrive, and one that cannot is refused", async () => {
  const { open, lastRequest } = await rig([]);
  const session = open("question");
  for (const [mediaType, data, error] of [
    ["application/zip", PIXEL, /"x" has the type "application\/zip"/],
    ["text/plain", "Plain words.", /not base64/],
    ["text/plain", Buffer.from([0xff, 0xfe]), /not UTF-8/],
    ["image/png", "", /is empty/],
  ] as const)
    expect((await session.send("Look.", [{ name: "x", mediaType, data }])).error).toMatch(error);
  expect((await session.send(" ")).error).toMatch(/message is empty/);
  expect(session.pid).toBeUndefined();

  const pdf = Buffer.from("%PDF-1.4\n%%EOF\n");
  await session.send("Look.", [
    { mediaType: "image/png", data: PIXEL },
    { mediaType: "application/pdf", data: pdf },
    { name: "notes.md", mediaType: "Text/Markdown; charset=utf-8", data: Buffer.from("\uFEFFcafé") },
  ]);
  const blocks = lastRequest().messages.flatMap<unknown>(({ content }) => content);
  for (const source of [
    { type: "base64", media_type: "image/png", data: PIXEL },
    { type: "base64", media_type: "application/pdf", data: pdf.toString("base64") },
    { type: "text", media_type: "text/plain", data: "café" },
  ])
    expect(blocks).toContainEqual(expect.objectContaining({ source }));
});

test("cancel ends a tool call, and the session goes on in the same process", async () => {
  const { open, cwd } = await rig([bash(SLEEPER), "Still here.", bash("sleep 100")]);
  const session = open("development", { allowedTools: ["Bash"] });
  session.cancel();
  const sent = session.send("Wait.");
  const sleeper = await sleeperIn(cwd);
  const { pid } = session;
  session.cancel();
  expect(await sent).toMatchObject({ success: false, cancelled: true });
  await eventually(() => expect(isAlive(sleeper)).toBe(false));
  expect(await session.send("And?")).toMatchObject({ success: true, lastAssistantMessage: { content: "Still here." } });

  // Before the message is written, and then before the client has begun on it.
  for (const delay of [undefined, setImmediate]) {
    const early = session.send("Never mind.");
    if (delay) await new Promise((resolve) => delay(resolve));
    session.cancel();
    expect(await early).toMatchObject({ success: false, cancelled: true });
  }
  expect(session.pid).toBe(pid);
});

test("close during a tool call fails the sends and leaves no process", async () => {
  const { open, cwd } = await rig([bash(SLEEPER)]);
  const session = open("development", { allowedTools: ["Bash"] });
  const sends = [session.send("Wait."), session.send("Queued.")];
  const pids = [await sleeperIn(cwd), session.pid!];
  await session.close();
  for (const result of await Promise.all(sends)) expect(result.error).toBe("The session is closed.");
  await eventually(() => expect(pids.filter(isAlive)).toEqual([]));
});

test("a background command keeps an idle process, and ends with the session", async () => {
  const { open, cwd } = await rig([{ tool: "Bash", input: { command: SLEEPER, run_in_background: true } }]);
  const session = open("development", { allowedTools: ["Bash"] });
  expect((await session.send("Start it.")).success).toBe(true);
  const sleeper = await sleeperIn(cwd);
  await session.suspend();
  expect([sleeper, session.pid!].map(isAlive)).toEqual([true, true]);
  await session.close();
  await eventually(() => expect(isAlive(sleeper)).toBe(false));
});

test("usage stays equal to what was served: with a subagent, and over a rest, a death and /clear", async () => {
  const agent = { tool: "Agent", input: { description: "Look", prompt: "inner job", run_in_background: false } };
  const { open, model, saw } = await rig({ main: [agent, "One."], subagents: { "inner job": ["Found."] } });
  const session = open("development");
  const check = async (text: string) => {
    const { error, usage } = await session.send(text);
    expect([text, error, usage.totalTokens]).toEqual([text, undefined, served(model)]);
  };
  await check("first");
  expect(model.requests.map(({ thread }) => thread)).toContain("inner job");
  await session.suspend();
  await check("after a rest");
  process.kill(session.pid!, "SIGKILL");
  await eventually(() => expect(session.pid).toBeUndefined());
  await check("after a death");
  expect(saw()).toMatch(/first.*after a death/);
  await check("/clear");
  await check("after clearing");
});

test("a program that never closes its session ends, and another resumes it by id", async () => {
  const { open, cwd, env, saw } = await rig(["Noted.", "Plum."]);
  const program = `
    import { createClientWithPreset, Session } from ${JSON.stringify(import.meta.resolve("../dist/index.js"))};
    const session = new Session(createClientWithPreset("minimal"));
    await session.send("Remember plum.");
    console.log(JSON.stringify([session.id, session.pid]));`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", program], { cwd, env });
  const [id, pid] = JSON.parse(stdout) as [string, number];
  await eventually(() => expect(isAlive(pid)).toBe(false));

  const session = open("minimal", {}, { resume: id });
  expect(await session.send("Which fruit?")).toMatchObject({ success: true, messageCount: 4 });
  expect(saw()).toMatch(/Remember plum.*Noted.*Which fruit/);
  expect(session.id).toBe(id);
});

test("a resumed session has the messages and todos that the first had, from before a compaction too", async () => {
  const create = { tool: "TaskCreate", input: { subject: "a", description: "a" } };
  const { open, root, env } = await rig([create, read("missing"), "One.", "Two."]);
  const options = { tools: ["TaskCreate", "Read"], env: { ...env, CLAUDE_CONFIG_DIR: `${root}/elsewhere` } };
  const first = open("production", options);
  for (const text of ["one", "two", "/compact", "three"]) await first.send(text);
  await first.close();

  const second = open("production", options, { resume: first.id });
  await second.ready;
  const said = ({ messages }: typeof first) =>
    messages.map(({ role, content, toolCalls }) => [role, content, toolCalls]);
  expect(said(second)).toEqual(said(first));
  expect(second.messages.map(({ content }) => content).join()).toMatch(/^one,,,One\.,two,Two\.,\/compact,.*three,/);
  expect(second.messages[0]?.id).toBe(first.messages[0]?.id);
  expect(second.todos).toEqual([{ id: "1", content: "a", status: "pending" }]);
  expect(second.pid).toBeUndefined();
});
