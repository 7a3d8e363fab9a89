import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { followSearch, followTimeline, sessionAt, sessionTimeline, sessionTitle } from "../src/index.ts";

const ROLLOUT = readFileSync(join(import.meta.dirname, "fixtures/codex/direct-tools.jsonl"));
const line = (role: string, content: string) => `${JSON.stringify({ type: role, message: { role, content } })}\r\n`;

function transcript(content: string | Buffer): string {
  const folder = mkdtempSync(join(tmpdir(), "kit-follow-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "session.jsonl"), content);
  return join(folder, "session.jsonl");
}

test("a followed timeline is the one that a whole reading gives, wherever the writes end", async () => {
  const start = ROLLOUT.indexOf("\n");
  const path = transcript(ROLLOUT.subarray(0, start));
  const [session, follow] = [await sessionAt(path), followTimeline()];
  const size = Math.ceil(ROLLOUT.length / 40);
  for (let from = start; from < ROLLOUT.length; from += size) {
    const whole = await sessionTimeline(session);
    expect(await Promise.all([follow(session), follow(session)])).toEqual([whole, whole]);
    appendFileSync(path, ROLLOUT.subarray(from, from + size));
  }
  expect((await follow(session)).steps.length).toBeGreaterThan(3);
});

test("each line is read once, unless the file is cut or rewritten", async () => {
  const path = transcript(line("user", "one"));
  const session = await sessionAt(path);
  const seen: string[] = [];
  const search = followSearch((event) => event.kind !== "tool" && seen.push(event.text) > 0);
  await search(session);
  appendFileSync(path, `\n${line("user", "two")}`);
  expect(await search(session)).toMatchObject([{ line: 1 }, { line: 3 }]);
  for (const text of ["cut", "rewritten, and longer"]) {
    writeFileSync(path, line("user", text));
    expect(await search(session)).toMatchObject([{ line: 1 }]);
  }
  expect(seen).toEqual(["one", "two", "cut", "rewritten, and longer"]);
});

test.each([
  [["/clear", "<bash-input>ls</bash-input>", "Mend it"], "Mend it"],
  [["/review 12", "", "Thanks"], "/review 12"],
  [["/clear"], "/clear"],
  [["<ide_opened_file>a.ts</ide_opened_file>\n<ide_selection>b\nc</ide_selection>\nMend it"], "Mend it"],
  [["# Context from my IDE setup:\n\n## Active file: a.ts\n\n## My request for Codex:\nMend it\n"], "Mend it"],
])("a session of the prompts %j is titled %s", async (prompts, title) => {
  const path = transcript(prompts.map((text) => (text ? line("user", text) : line("assistant", "A reply"))).join(""));
  expect(await sessionTitle(await sessionAt(path))).toBe(title);
});
