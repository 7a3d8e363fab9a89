import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getSettings } from "@kit/clients/settings";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applyChanges } from "../../src/changes.ts";
import { settingsChanges } from "../../src/settings.ts";

const settings = getSettings("claude-code");
const EVENTS = ["PreToolUse", "PostToolUse", "Stop", "SessionStart"];

const group = fc.record(
  {
    matcher: fc.string(),
    hooks: fc.array(fc.record({ type: fc.constant("command"), command: fc.string() }), { maxLength: 2 }),
  },
  { requiredKeys: ["hooks"] },
);
const foreign = fc.record(
  {
    before: fc.jsonValue({ maxDepth: 2 }),
    hooks: fc.dictionary(fc.constantFrom(...EVENTS, "Unheard"), fc.array(group, { maxLength: 2 }), { maxKeys: 3 }),
    after: fc.string({ unit: "grapheme" }),
  },
  { requiredKeys: [] },
);
const saved = fc
  .record({
    value: foreign,
    bom: fc.constantFrom("", "\uFEFF"),
    indent: fc.constantFrom("", "  ", "    ", "\t"),
    eol: fc.constantFrom("\n", "\r\n"),
    gap: fc.constantFrom("", " ", "\n"),
    end: fc.constantFrom("", "\n", "\n\n"),
  })
  .map(({ value, bom, indent, eol, gap, end }) => {
    const json = JSON.stringify(value, undefined, indent).replaceAll(/(?<=^|: )([[{])([\]}])(?=,?$)/gm, `$1${gap}$2`);
    return bom + (json + end).replaceAll("\n", eol);
  });

test("any run of installs and then an uninstall gives any foreign settings back byte for byte", async () => {
  const installs = fc.array(fc.subarray(EVENTS, { minLength: 1 }), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.property(saved, installs, (original, steps) => {
      const dir = mkdtempSync(join(tmpdir(), "kit-"));
      const path = join(dir, "settings.json");
      const read = () => (existsSync(path) ? readFileSync(path, "utf8") : "");
      const handlers = () => settings.handlersIn(JSON.parse(read().replace(/^\uFEFF/, "")));
      const theirs = () => handlers().flatMap(({ ours, event, value }) => (ours ? [] : [[event, value]]));
      const plan = (events: string[]) =>
        settingsChanges(
          settings,
          path,
          new Map(events.map((event) => [event, settings.entry(event, [], { scope: "project" })])),
        );
      try {
        writeFileSync(path, original);
        const before = theirs();
        for (const events of steps) {
          applyChanges(plan(events));
          const ours = handlers().flatMap((handler) => (handler.ours ? [handler.event] : []));
          expect(ours.toSorted()).toEqual(events.toSorted());
          expect(theirs()).toEqual(before);
          expect(plan(events)).toEqual([]);
        }
        applyChanges(plan([]));
        expect(read()).toBe(original);
      } finally {
        rmSync(dir, { recursive: true });
      }
    }),
    { seed: 14, numRuns: 200 },
  );
});
