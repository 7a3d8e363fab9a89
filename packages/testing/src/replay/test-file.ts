import { existsSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import type { ClientName } from "@kit/types/config";
import type { ReplayCase } from "./report.ts";

export interface ReplayTestOptions {
  /** Where the test will be saved. */
  path: string;
  /** The names and files that were replayed. */
  hooks: readonly string[];
  /** As given to `replay`. */
  cwd?: string;
  on?: string[];
  clients?: ClientName[];
}

/** The source of a vitest file that expects each case's verdict. It holds whole events, not redacted. */
export function renderReplayTest(cases: readonly ReplayCase[], options: ReplayTestOptions): string {
  const { cwd = process.cwd(), on, clients } = options;
  const lists = Object.entries({ on, clients }).map(([key, list]) =>
    list ? `, ${key}: [${list.map(literal).join(", ")}]` : "",
  );
  const hooks = options.hooks.map((word) => (isAbsolute(word) && existsSync(word) ? `./${relative(cwd, word)}` : word));
  const tests = cases.map(
    ({ title, event, client, projectDir, outcome, input }) => `
test(${literal(title.replaceAll(/[\s\p{C}]+/gu, " "))}, async () => {
  const event = ${literal(event)};
  const verdict = await replayEvent(hooks, event, { ...options, client: ${literal(client)}, projectDir: ${literal(projectDir)} });
  expect(verdict.errors).toEqual([]);
  expect(verdict.outcome).toBe(${literal(outcome)});${input ? `\n  expect(verdict.input).toEqual(${literal(input)});` : ""}
}, TIMEOUT);
`,
  );
  return `// Saved by kit replay. PRIVATE: this file holds text from real sessions, not redacted. Read it before you commit it.
// Each test expects the verdict that was given. Where that was wrong, change the expectation, then fix the hook.
import { resolve } from "node:path";
import { replayEvent } from "@kit/testing";
import { expect, test } from "vitest";

const hooks = [${hooks.map(literal).join(", ")}];
const options = { cwd: resolve(import.meta.dirname, ${literal(relative(dirname(resolve(cwd, options.path)), cwd) || ".")})${lists.join("")} };
// The first test may have to compile the hooks.
const TIMEOUT = 60_000;
${tests.join("")}`;
}

/** Text to escape: invisible characters, and the directives that test runners act on even inside a string. */
const NEEDS_ESCAPE =
  /[\u007F-\u009F\p{Cf}\u2028\u2029]|@(?=vitest|jest|module-tag|jsx|ts-)|(?<=import|process)\.(?=meta|env)|(?<=sourceMappingURL)=/gu;

function literal(value: unknown): string {
  return (
    JSON.stringify(value, undefined, 2)
      .replaceAll(NEEDS_ESCAPE, (text) => `\\u{${text.codePointAt(0)!.toString(16)}}`)
      // Unless it is computed, this key sets the prototype.
      .replaceAll(/^( *)"__proto__":/gm, '$1["__proto__"]:')
      .replaceAll("\n", "\n  ")
  );
}
