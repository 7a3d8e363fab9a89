import { bashEvent } from "@kit/testing";
import { expect, test } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";

const denies = (reason: string, prelude: string) =>
  hook(`on: "PreToolUse", async run() { return deny(String(${reason})); }`, prelude);
const pkg = (name: string, manifest: object, source: string) => ({
  [`node_modules/${name}/package.json`]: { name, version: "1.0.0", ...manifest },
  [`node_modules/${name}/index.js`]: source,
});
const reasonOf = async (project: Project) => (await project.fire(bashEvent("ls"))).reason;

test.each<[string, string, string, Record<string, string | object>]>([
  [
    "enums and parameter properties",
    "new Box(Word.Ok).word",
    'enum Word { Ok = "ok" } class Box { constructor(public word: Word) {} }',
    {},
  ],
  [
    "relative imports in every spelling",
    "a + b + c",
    'import { a } from "./lib/a"; import { b } from "./lib/b.js"; import c from "./lib"; import type { T } from "./nowhere";',
    {
      ".claude/hooks/lib/a.ts": 'export const a = "o";',
      ".claude/hooks/lib/b.ts": 'export const b = "k";',
      ".claude/hooks/lib/index.ts": 'export default "";',
    },
  ],
  [
    "the project's tsconfig paths",
    "word",
    'import { word } from "~/word";',
    {
      "tsconfig.json": '// a comment\n{ "extends": "./base.json" }',
      "base.json": { compilerOptions: { paths: { "~/*": ["./src/*"] } } },
      "src/word.ts": 'export const word = "ok";',
    },
  ],
  [
    "npm packages of each kind",
    "cjs() + esm + waits",
    'import cjs from "cjs"; import { esm } from "esm"; import waits from "waits";',
    {
      ...pkg("cjs", {}, 'module.exports = () => "o";'),
      ...pkg("esm", { type: "module", exports: { import: "./index.js" } }, 'export const esm = "k";'),
      ...pkg("waits", { type: "module" }, 'export default await Promise.resolve("");'),
    },
  ],
  [
    "top-level await, in import order",
    "globalThis.order + (await late)",
    'import "./first.ts"; import "./second.ts"; const late = await Promise.resolve("");',
    {
      ".claude/hooks/first.ts": 'globalThis.order = "o"; export {};',
      ".claude/hooks/second.ts":
        'await new Promise((done) => setTimeout(done, 5)); globalThis.order += "k"; export {};',
    },
  ],
  [
    "an import cycle",
    "one()",
    'import { one } from "./one.ts";',
    {
      ".claude/hooks/one.ts":
        'import { k } from "./two.ts"; export function o() { return "o"; } export const one = () => k;',
      ".claude/hooks/two.ts": 'import { o } from "./one.ts"; export const k = o() + "k";',
    },
  ],
  [
    "JSON, CommonJS and a dynamic import",
    'data.o + old + (await import("./" + "late.ts")).rest',
    'import data from "./data.json" with { type: "json" }; import old from "./old.cjs";',
    {
      ".claude/hooks/data.json": '\uFEFF{ "o": "o" }',
      ".claude/hooks/old.cjs": 'module.exports = require("node:path").basename("/k");',
      ".claude/hooks/late.ts": 'export const rest = "";',
    },
  ],
  [
    "import.meta and its own require",
    'import.meta.main || require("./word.cjs") + readFileSync(new URL("./k", import.meta.url))',
    'import { readFileSync } from "node:fs"; import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
    { ".claude/hooks/word.cjs": 'module.exports = "o";', ".claude/hooks/k": "k" },
  ],
  [
    "another kit package that the project has not installed",
    'isHookEventName("Stop") && "ok"',
    'import { isHookEventName } from "@kit/schemas"; import "@kit/transcripts";',
    {},
  ],
])("a hook can use %s, cold and warm", async (_, reason, prelude, files) => {
  const project = await Project.withHooks({ guard: denies(reason, prelude) }, files);
  expect([await reasonOf(project), await reasonOf(project)]).toEqual(["ok", "ok"]);
});

test("a hook saved with a BOM, CRLF and a shebang works, and its error names its own line", async () => {
  const lines = [
    "\uFEFF#!/usr/bin/env node",
    "interface Unused {",
    "  a: 1;",
    "}",
    "export default {",
    '  on: "PreToolUse",',
    "  run() {",
    '    throw new Error("boom");',
    "  },",
    "};",
  ];
  const project = await Project.withHooks({ guard: lines.join("\r\n") });
  expect(await reasonOf(project)).toContain(`boom (at ${project.path(".claude/hooks/guard.ts")}:8)`);
});

test("an edit to anything that a hook is made of applies on the next call", async () => {
  const paths = (folder: string) => ({ compilerOptions: { paths: { "~/*": [`./${folder}/*`] } } });
  const prelude = 'import { near } from "./near"; import { far } from "~/far"; import dep from "dep";';
  const project = await Project.withHooks(
    { guard: denies('[0, near, far, dep].join("")', prelude) },
    {
      ".claude/hooks/near/index.ts": "export const near = 0;",
      "tsconfig.json": { extends: "./base.json" },
      "base.json": paths("a"),
      "a/far.ts": "export const far = 0;",
      "b/far.ts": "export const far = 1;",
      ...pkg("dep", {}, "module.exports = 0;"),
    },
  );
  const edits: [Record<string, string | object>, string][] = [
    [{}, "0000"],
    [{ ".claude/hooks/guard.ts": denies('[1, near, far, dep].join("")', prelude) }, "1000"],
    [{ ".claude/hooks/near/index.ts": "export const near = 1;" }, "1100"],
    [{ ".claude/hooks/near.ts": "export const near = 2;" }, "1200"],
    [{ "base.json": paths("b") }, "1210"],
    [
      {
        "node_modules/dep/package.json": { name: "dep", version: "2.0.0", main: "new.js" },
        "node_modules/dep/new.js": "module.exports = 1;",
      },
      "1211",
    ],
  ];
  for (const [files, expected] of edits) {
    project.write(files);
    expect(await reasonOf(project)).toBe(expected);
  }
});

test("a warm call is one process that loads no package, and no hook that does not apply", async () => {
  const hooks = Object.fromEntries(
    Array.from({ length: 10 }, (_, index) => [`guard-${index}`, bashGuard('return deny("No.");')]),
  );
  const heavy = hook('on: "PreToolUse", tools: ["Write"], run: () => void z', 'import * as z from "@kit/schemas";');
  const byFiles = hook('on: "PreToolUse", files: ["*.md"], run: () => void z', 'import * as z from "@kit/schemas";');
  const spy = `process.on("exit", () => require("fs").appendFileSync(__dirname + "/loaded", JSON.stringify({
    files: Object.keys(require.cache).map((file) => file.split("/").pop()),
    esm: process.moduleLoadList.includes("NativeModule internal/modules/esm/module_job") && !globalThis.hadEsm })));
  globalThis.hadEsm = process.moduleLoadList.includes("NativeModule internal/modules/esm/module_job");`;
  const project = await Project.withHooks({ ...hooks, heavy, byFiles }, { "spy.cjs": spy });
  const env = { NODE_OPTIONS: `--require="${project.path("spy.cjs")}"` };
  for (const event of [bashEvent("ls"), { hook_event_name: "SessionStart" }]) {
    await project.fire(event);
    project.write({ loaded: "" });
    await project.fire(event, { env });
    expect(project.json("loaded")).toEqual({ files: ["spy.cjs", "hook.cjs"], esm: false });
  }
  expect(project.entry("PreToolUse")?.hooks[0]?.command).not.toContain("npx");
});
