import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as effects from "@kit/effects";
import { HookFileCache } from "@kit/host";
import * as runtime from "@kit/runtime";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";

const IMPORTS = `import { createHookHandler, defineApp, defineHook, runHook } from "@kit/runtime";
import { SHELL_TOOLS } from "@kit/effects";
import { readFileSync } from "node:fs";
const read = () => readFileSync(import.meta.dirname + "/list.txt", "utf8").split(" ");
const run = () => {};
`;
const guard = (options: string) => `defineHook({ on: "PreToolUse", ${options}, run })`;
const exported = (options: string, prelude = "") => `${prelude}\nexport default ${guard(options)};`;

function folder(source: string, files: Record<string, string> = {}, entry = "hook.ts") {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "kit-")));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const write = (more: Record<string, string>) => {
    for (const [name, text] of Object.entries(more)) {
      mkdirSync(dirname(join(dir, name)), { recursive: true });
      writeFileSync(join(dir, name), text);
    }
  };
  write({ "list.txt": "a", ...files, [entry]: entry.endsWith(".ts") ? IMPORTS + source : source });
  const cacheDir = join(dir, "cache");
  const options = { cacheDir, provided: { "@kit/runtime": () => runtime, "@kit/effects": () => effects } };
  /** Without a `kept` cache it is as in a new process. */
  const open = (kept = new HookFileCache()) => kept.open(join(dir, entry), ["PreToolUse"], options);
  const filesNow = async (kept?: HookFileCache) => {
    const file = open(kept);
    return (file.specs ?? (await file.load()))[0]?.files;
  };
  const saved = () => readdirSync(cacheDir).map((name) => join(cacheDir, name));
  return { dir, write, open, filesNow, saved };
}

const PACKAGE = {
  "node_modules/dep/package.json": '{ "name": "dep" }',
  "node_modules/dep/index.js": 'exports.list = ["a"];',
};

test.each<[string, string, Record<string, string>?, string?]>([
  ["literals", exported('files: ["a"], tools: /Bash/, timeout: 2 * 60, priority: -1, codex: { timeout: 3 }')],
  [
    "constants",
    exported("files, tools: [...SHELL_TOOLS, TOOL]", 'const TOOL = "Write"; const files = [`*.${TOOL}`] as const;'),
  ],
  [
    "a list that its handler reads",
    'const FILES = ["a"]; export default defineHook({ on: "Stop", name: FILES.join(), run() { console.log(FILES); } });',
  ],
  [
    "literals, beside a package that is used as it loads",
    exported('files: ["a"]', 'import { list } from "dep"; const set = new Set(list);'),
    PACKAGE,
  ],
  [
    "another file's constant",
    exported("files: list", 'import { list } from "./lib.ts";'),
    { "lib.ts": 'export { list } from "./list.ts";', "list.ts": 'export const list = ["a"];' },
  ],
  [
    "an app",
    `const one = ${guard('files: ["a"]')}; export const app = defineApp({ name: "app", hooks: [one] }); app.main({});`,
  ],
  ["a script", "const handlers = { preToolUse() {}, stop: run }; await runHook(handlers);"],
  ["a plain function", "export default function hook() {}"],
  ["a typed handler", 'export default createHookHandler("PreToolUse", run);'],
  [
    "CommonJS",
    `const { defineHook } = require("@kit/runtime"); const run = () => {}; module.exports = ${guard('files: ["a"]')};`,
    {},
    "hook.cjs",
  ],
])("a hook declared with %s need not be loaded to be skipped", async (_, source, files, entry) => {
  const { open } = folder(source, files, entry);
  await open().load();
  expect(open().specs).toHaveLength(1);
});

const LIB =
  'import { readFileSync } from "node:fs"; const read = () => readFileSync(import.meta.dirname + "/list.txt", "utf8").split(" ");';

test.each<[string, string, Record<string, string>?]>([
  ["a call", exported("files: read()")],
  ["a variable", exported("files: [process.env.PATTERN]")],
  ["a list that is filled", exported("files", "const files = []; files.push(...read());")],
  [
    "a list that is filled by another name",
    exported("files", "const files = []; const all = { files }; all.files[0] = read()[0];"),
  ],
  [
    "a list that a function fills",
    exported("files", "const files = []; const fill = (list) => list.push(...read()); fill(files);"),
  ],
  ["a variable that is set again", exported("files", 'let files = ["x"]; files = read();')],
  ["a getter", exported("get files() { return read(); }")],
  ["a spread", exported("...more", "const more = { files: read() };")],
  ["a callback", exported('files: ["x"].flatMap(() => read())')],
  ["a method", exported("files: source.find()", "const source = { find: () => read() };")],
  ["a definition that is changed", `const hook = ${guard('files: ["x"]')}; hook.files = read(); export default hook;`],
  [
    "a choice of definitions",
    `export default read()[0] === "a" ? ${guard('files: ["a"]')} : ${guard('files: ["b"]')};`,
  ],
  ["an app's hook", `defineApp({ name: "app", hooks: [${guard("files: read()")}] }).main({});`],
  [
    "an import",
    exported("files", 'import { files } from "./lib.ts";'),
    { "lib.ts": `${LIB} export const files = read();` },
  ],
  [
    "an import that a third file fills",
    exported("files", 'import { files } from "./lib.ts"; import "./fill.ts";'),
    {
      "lib.ts": "export const files = [];",
      "fill.ts": `${LIB} import * as lib from "./lib.ts"; lib.files.push(...read());`,
    },
  ],
  ["JSON", exported("files", 'import files from "./list.json";'), { "list.json": '["a"]' }],
])("files that come from %s apply at the next call", async (_, source, files) => {
  const { write, filesNow } = folder(source, files);
  const resident = new HookFileCache();
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const word of ["a", "b"]) {
    write({ "list.txt": word, "list.json": `["${word}"]` });
    vi.stubEnv("PATTERN", word);
    expect([await filesNow(), await filesNow(resident)]).toEqual([[word], [word]]);
  }
});

test("a resident hook that works out its files keeps its state while they stay the same", async () => {
  const { open } = folder(exported("files: read()"));
  const resident = new HookFileCache();
  const [first] = await open(resident).load();
  expect((await open(resident).load())[0]).toBe(first);
});

test("a resident server is replaced when a package or a data file is edited", async () => {
  for (const file of ["node_modules/dep/index.js", "data.json"]) {
    const { open, write } = folder(exported("files: list", 'import { list } from "dep"; import "./data.json";'), {
      ...PACKAGE,
      "data.json": "1",
    });
    const resident = new HookFileCache();
    await open(resident).load();
    expect(resident.isStale()).toBe(false);
    write({ [file]: "2" });
    expect(resident.isStale()).toBe(true);
  }
});

test.each([
  ["a folder", "./lib/list", "lib", ""],
  ["a file", "./lib.js", "lib.ts", "/list.ts"],
  ["a package", "dep/list.ts", "node_modules/dep", ""],
])("an import follows a link to %s when that is turned", async (_, specifier, link, inside) => {
  const version = (word: string) => ({
    [`${word}/package.json`]: "{}",
    [`${word}/list.ts`]: `export const files = ["${word}"];`,
  });
  const { dir, filesNow } = folder(exported("files", `import { files } from "${specifier}";`), {
    ...version("a"),
    ...version("b"),
    "node_modules/.keep": "",
  });
  for (const word of ["a", "b"]) {
    rmSync(join(dir, link), { force: true });
    symlinkSync(join(dir, word + inside), join(dir, link));
    expect(await filesNow()).toEqual([word]);
  }
});

test("a package is found again when it moves, or when another is installed nearer", async () => {
  const { dir, write, filesNow } = folder(
    exported("files: list", 'import { list } from "dep";'),
    PACKAGE,
    "a/b/hook.ts",
  );
  expect(await filesNow()).toEqual(["a"]);
  renameSync(join(dir, "node_modules/dep"), join(dir, "store"));
  symlinkSync(join(dir, "store"), join(dir, "node_modules/dep"));
  expect(await filesNow()).toEqual(["a"]);
  write({ "a/node_modules/dep/package.json": "{}", "a/node_modules/dep/index.js": 'exports.list = ["b"];' });
  expect(await filesNow()).toEqual(["b"]);
});

test("a snapshot with any character changed is not used", async () => {
  const { open, saved } = folder(exported('files: ["a"]'));
  await open().load();
  const [path = ""] = saved();
  const text = readFileSync(path, "utf8");
  const isRefused = (at: number) => {
    writeFileSync(path, text.slice(0, at) + (text[at] === "0" ? "1" : "0") + text.slice(at + 1));
    return open().specs === undefined;
  };
  await fc.assert(fc.property(fc.nat(text.length - 1), isRefused), { seed: 1, numRuns: 300 });
  writeFileSync(path, text);
  expect(open().specs).toHaveLength(1);
});

test("data is never copied, and code is not kept once its source has gone", async () => {
  const files = { "creds.json": '"in-json"', "creds.ts": 'export default "in-code";' };
  const { dir, open, saved } = folder(exported('files: ["a"]', 'import "./creds.json"; import "./creds.ts";'), files);
  const cache = () =>
    saved()
      .map((path) => readFileSync(path, "utf8"))
      .join();
  await open().load();
  expect(cache()).toContain("in-code");
  expect(cache()).not.toContain("in-json");
  for (const name of ["hook.ts", "creds.ts"]) rmSync(join(dir, name));
  await expect(open().load()).rejects.toThrow("does not exist");
  expect(cache()).toBe("");
});

test("every template can be skipped without being loaded", async () => {
  const templates = join(import.meta.dirname, "../../cli/templates");
  const options = { cacheDir: folder("").dir, kitDir: dirname(templates) };
  const loadedEachTime = [];
  for (const name of readdirSync(templates).filter((file) => file.endsWith(".ts"))) {
    const open = () => new HookFileCache().open(join(templates, name), undefined, options);
    await open().load();
    if (!open().specs) loadedEachTime.push(name);
  }
  expect(loadedEachTime).toEqual([]);
});
