import type { MessagesRequest } from "@kit/testing";
import { expect, test } from "vitest";
import { SessionManager } from "../src/index.ts";
import { eventually, isAlive, record, rig } from "./rig.ts";

const marksIn = (value: unknown) => [...new Set(JSON.stringify(value).match(/mark-\d+/g))];
const echo = ({ messages }: MessagesRequest) => marksIn(messages).join();

test("ten sessions at once cross nothing, and idle ones give up their process and resume", async () => {
  const { client, model } = await rig(Array.from({ length: 11 }, () => echo));
  await using manager = new SessionManager(() => client("minimal"), { maxIdleProcesses: 2 });
  const sessions = Array.from({ length: 10 }, () => manager.createSession());
  const events = sessions.map(record);
  const pids = new Set<number>();
  for (const session of sessions) session.subscribe(({ pid }) => pid && pids.add(pid));

  const results = await Promise.all(sessions.map((session, index) => session.send(`mark-${index}`)));
  for (const [index, { lastAssistantMessage, usage }] of results.entries()) {
    expect(lastAssistantMessage?.content).toBe(`mark-${index}`);
    expect(marksIn(events[index])).toEqual([`mark-${index}`]);
    const own = model.requests.find(({ thread, body }) => thread === "main" && echo(body) === `mark-${index}`);
    expect(usage.inputTokens).toBe(own?.reply?.usage.input_tokens);
  }
  expect(pids.size).toBe(10);
  await eventually(() => expect([...pids].filter(isAlive)).toHaveLength(2));

  const index = sessions.findIndex(({ pid }) => pid === undefined);
  expect((await sessions[index]!.send("Again.")).lastAssistantMessage?.content).toBe(`mark-${index}`);
  expect(manager.sessionsByLastModified[0]).toBe(sessions[index]);
  await manager.closeAll();
  expect([[...pids].filter(isAlive), manager.sessions]).toEqual([[], []]);
});

test("hundreds of sessions are held without a process, and empty ones are cleaned up", async () => {
  const { client } = await rig([]);
  await using manager = new SessionManager(() => client("minimal"), { idleTimeoutMs: 10 });
  const [used, unused] = Array.from({ length: 500 }, () => manager.createSession());
  const resumed = manager.createSession({ resume: "earlier" });
  expect(manager.createSession({ resume: "earlier" })).toBe(resumed);
  expect(manager.getSession(unused!.id)).toBe(unused);

  const sent = used!.send("Hi.");
  expect(manager.cleanupEmptySessions()).toBe(499);
  expect(manager.sessions.map(({ id }) => id)).toEqual([used!.id, "earlier"]);
  expect(manager.getSession(unused!.id)).toBeNull();
  expect((await sent).success).toBe(true);
  const pid = used!.pid!;
  await eventually(() => expect(isAlive(pid)).toBe(false));
});
