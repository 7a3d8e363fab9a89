// Rule 4, for each way in which a hook can break.
import { expect, test } from "vitest";
import { hook } from "../../test-support/project.ts";
import { forEachClient, has } from "./support.ts";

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

forEachClient(({ held, setUp }) => {
  test.each(FAULTS)(
    "a hook that %s holds the call if it is a guard and warns if not; its sibling still counts",
    async (_, source, cause) => {
      const [sound, advisory] = [run("run() {}"), 'onFailure: "continue",'];
      const project = await setUp({ guard: sound(""), advice: sound(advisory), sibling });

      project.write({ ".claude/hooks/advice.ts": source(advisory) });
      const advised = await project.send("PreToolUse");
      expect(advised).toMatchObject({ code: 0, decision: undefined });
      const { systemMessage } = JSON.parse(advised.stdout);
      expect([systemMessage, systemMessage]).toEqual([has(cause), has('"advice"')]);

      project.write({ ".claude/hooks/advice.ts": sound(advisory), ".claude/hooks/guard.ts": source("") });
      const guarded = await project.send("PreToolUse");
      expect(guarded).toMatchObject({ code: 0, decision: held, text: has(cause) });
      expect(new Set(guarded.text.match(/hook "\w+"/g))).toEqual(new Set(['hook "guard"']));
      expect(guarded.text).toMatch(/^sibling$/m);
    },
  );
});
