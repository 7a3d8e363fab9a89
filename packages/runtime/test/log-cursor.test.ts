import { appendFileSync, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { LogCursor } from "../src/log/log-cursor.ts";

const step = fc.record({
  action: fc.constantFrom("write", "write", "tear", "rotate", "read", "remove"),
  session: fc.constantFrom("a", "b"),
  text: fc.string({ unit: "grapheme" }),
  cut: fc.nat(100),
});

test("whatever is torn, rotated or cleaned up, each whole record is read once", async () => {
  const root = mkdtempSync(join(tmpdir(), "kit-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const property = fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
    const folder = mkdtempSync(join(root, "logs-"));
    const cursor = new LogCursor(folder);
    const [written, seen]: [number[], number[]] = [[], []];
    const read = () => seen.push(...cursor.changed().flatMap((file) => Array.from(cursor.read(file), (run) => run.ms)));
    for (const [ms, { action, session, text, cut }] of steps.entries()) {
      const file = join(folder, `${session}.jsonl`);
      const time = new Date(ms).toISOString();
      const line = JSON.stringify({
        version: 1,
        time,
        project: "/p",
        event: "Stop",
        summary: text,
        ms,
        verdict: "none",
        hooks: [],
      });
      if (action === "write") written.push(ms);
      if (action === "write" || action === "tear")
        appendFileSync(file, action === "write" ? `${line}\n` : line.slice(0, cut));
      if (action === "rotate" && existsSync(file)) renameSync(file, join(folder, `${session}.${ms}.jsonl`));
      if (action === "read" || action === "remove") read();
      if (action === "remove") rmSync(file, { force: true });
    }
    read();
    expect(seen.toSorted((a, b) => a - b)).toEqual(written);
  });
  await fc.assert(property, { seed: 1 });
});
