import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { node20 } from "../../../../test-support/node-20.ts";
import { kitBin, kitDir } from "../../../../test-support/project.ts";
import { heard, programs, TemplateProject } from "../../../../test-support/templates.ts";

const has = (text: string) => expect.stringContaining(text);

/** This process plays the client: it starts both the server and the entry. */
async function serve(project: TemplateProject, template: string) {
  await project.kitOk("install", template);
  const env = { ...project.env, CLAUDE_PROJECT_DIR: project.dir };
  const server = spawn(process.execPath, [kitBin, "serve"], { cwd: project.dir, env });
  const closed = once(server, "exit");
  onTestFinished(async () => {
    server.stdin.end();
    await closed;
  });
  server.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
  await once(server.stdout, "data");

  async function warm(file_path: string, text?: string) {
    if (text !== undefined) project.write({ [file_path]: text });
    const event = {
      hook_event_name: "PostToolUse",
      session_id: "warm",
      transcript_path: project.path("../t.jsonl"),
      cwd: project.dir,
      tool_name: "Write",
      tool_input: { file_path },
    };
    return heard((await project.fire(event)).stdout);
  }
  /** The warm verdict, which must be the cold one too. */
  async function change(file: string, text?: string) {
    const verdict = await warm(file, text);
    expect(verdict).toEqual(await project.change(file));
    return verdict;
  }
  const tools = () => {
    const all = processes();
    const workers = all.filter(({ parent }) => parent === server.pid).map(({ pid }) => pid);
    return all.filter(({ parent, args }) => workers.includes(parent) && args.includes("--eval")).map(({ pid }) => pid);
  };
  /** Checks that the one loaded tool outlives some changes. */
  async function staysLoaded(changes: () => Promise<void>) {
    const before = tools();
    expect(before).toHaveLength(1);
    await changes();
    expect(tools()).toEqual(before);
  }
  return { server, warm, change, tools, staysLoaded };
}

function processes() {
  return execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat=,args="], { encoding: "utf8", maxBuffer: 2 ** 26 })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith("Z"))
    .map(([pid, parent, , ...args]) => ({ pid: Number(pid), parent: Number(parent), args }));
}

const isRunning = (id?: number) => processes().some(({ pid }) => pid === id);

test("Prettier stays loaded, and notices configs, ignore files and an upgrade", async () => {
  const project = new TemplateProject({
    "prettier.config.mjs": 'export { default } from "./style.mjs";',
    "style.mjs": "export default { semi: false };",
  });
  cpSync(join(programs.prettier, "../.."), project.path("node_modules/prettier"), { recursive: true });
  // Node 20 has another way of telling which modules were loaded.
  project.env.PATH = dirname(await node20()) + delimiter + project.env.PATH;
  project.link({ "node_modules/.bin/prettier": "../prettier/bin/prettier.cjs" });
  const { change, warm, tools, staysLoaded } = await serve(project, "typescript-format");

  expect(await change("src/a.ts", "let a = 1;\n")).toEqual({ block: has('"let a = 1"') });
  await staysLoaded(async () => {
    expect(await change("src/a.ts", "let = = 1")).toEqual({ block: has("cannot parse") });
    expect(await warm("src/a.ts", "let a = 1\n")).toEqual({});
  });
  project.write({ "style.mjs": "export default { semi: true };" });
  expect(await change("src/a.ts")).toEqual({ block: has('"let a = 1;"') });
  project.write({ "src/.prettierrc": { semi: false }, ".editorconfig": "[*]\nindent_style = tab\n" });
  expect(await change("src/a.ts", "{\n  a\n}\n")).toEqual({ block: has(String.raw`"\ta"`) });
  project.write({ ".prettierignore": "src\n" });
  expect(await change("src/a.ts")).toEqual({});

  const [old] = tools();
  project.write({ "node_modules/prettier/index.mjs": `${project.read("node_modules/prettier/index.mjs")}\n` });
  expect(await warm("b.ts", "let b = 1;\n")).toEqual({});
  expect(isRunning(old)).toBe(false);
}, 120_000);

test("ESLint stays loaded, and notices what its config imports and reads", async () => {
  const project = new TemplateProject({
    "eslint.config.mjs": `import { readFileSync } from "node:fs"; import rules from "./rules.mjs";
      export default [{ ignores: [readFileSync(".lintignore", "utf8")] }, { rules }];`,
    "rules.mjs": 'export default { "no-var": "error" };',
    ".lintignore": "out",
  });
  project.link({ "node_modules/.bin/eslint": programs.eslint });
  const { server, change, warm, tools, staysLoaded } = await serve(project, "typescript-lint");

  expect(await change("src/a.js", "var a;")).toEqual({ block: has("no-var") });
  await staysLoaded(async () => {
    project.write({ "src/a.js": "var behind;" });
    expect(await warm("src/b.js", "let b;")).toEqual({});
    expect(await warm("src/a.js", "\nvar a;")).toEqual({ block: has("a.js:2:1") });
  });
  expect(await warm("rules.mjs", 'var a; export default { "no-var": "warn" };')).toEqual({ context: has("no-var") });
  project.write({ ".lintignore": "src" });
  expect(await warm("src/a.js")).toEqual({});
  project.write({ "rules.mjs": "export default brokenRules;" });
  expect(await warm("src/a.js")).toEqual({ warning: has("brokenRules") });
  project.write({ "src/eslint.config.mjs": 'export default [{ rules: { "no-unused-vars": "error" } }];' });
  expect(await change("src/a.js")).toEqual({ block: has("no-unused-vars") });

  const [tool] = tools();
  expect(isRunning(tool)).toBe(true);
  server.kill("SIGKILL");
  await expect.poll(() => isRunning(tool), { timeout: 10_000 }).toBe(false);
}, 120_000);

test("a tool behind pnpm's script is kept, and is replaced when its hook times out", async () => {
  const project = new TemplateProject({
    "eslint.config.mjs": `const spin = { create: () => ({ DebuggerStatement() { for (;;); } }) };
      export default [{ plugins: { own: { rules: { spin } } }, rules: { "own/spin": "error", "no-var": "error" } }];`,
    "node_modules/.bin/eslint":
      '#!/bin/sh\nbasedir=$(dirname "$0")\nexec node "$basedir/../eslint/bin/eslint.js" "$@"\n',
    "lint.ts": readFileSync(join(kitDir, "templates/typescript-lint.ts"), "utf8").replace("timeout: 120", "timeout: 8"),
  });
  chmodSync(project.path("node_modules/.bin/eslint"), 0o755);
  project.link({ "node_modules/eslint": join(programs.eslint, "../..") });
  const { server, warm, tools } = await serve(project, "./lint.ts");

  expect(await warm("a.js", "var a;")).toEqual({ block: has("no-var") });
  const [first] = tools();
  expect(isRunning(first)).toBe(true);
  expect(await warm("a.js", "debugger;")).toEqual({ warning: has("timeout") });
  await expect.poll(() => isRunning(first), { timeout: 10_000 }).toBe(false);
  expect(await warm("a.js", "var a;")).toEqual({ block: has("no-var") });

  const [second] = tools();
  expect(isRunning(second)).toBe(true);
  server.stdin.end();
  await expect.poll(() => isRunning(second), { timeout: 10_000 }).toBe(false);
}, 120_000);

test("type-aware ESLint notices files changed, added and removed behind its back", async () => {
  const project = new TemplateProject({
    "tsconfig.json": { compilerOptions: { strict: true, types: [], lib: ["es2015"] }, include: ["src"] },
    "eslint.config.mjs": `import ts from "typescript-eslint";
      export default [ts.configs.base, { files: ["**/*.ts"], languageOptions: { parserOptions: { projectService: true } },
        rules: { "@typescript-eslint/no-floating-promises": "error" } }];`,
    "src/b.ts": "export const b = () => 1;",
  });
  project.link({
    "node_modules/.bin/eslint": programs.eslint,
    "node_modules/typescript-eslint": join(
      import.meta.dirname,
      "../../../../test-support/node_modules/typescript-eslint",
    ),
  });
  const { change, warm, staysLoaded } = await serve(project, "typescript-lint");
  const floating = { block: has("no-floating-promises") };

  expect(await warm("src/a.ts", 'import { b } from "./b";\nb();')).toEqual({});
  await staysLoaded(async () => {
    expect(await warm("src/b.ts", "export const b = async () => 1;")).toEqual({});
    expect(await change("src/a.ts")).toEqual(floating);
  });
  project.write({ "src/b.ts": "export const b = () => 2;" });
  expect(await warm("src/a.ts", 'import { b } from "./b";\nb();\nlater();')).toEqual({});
  project.write({ "src/later.d.ts": "declare function later(): Promise<void>;" });
  expect(await warm("src/a.ts")).toEqual(floating);
  rmSync(project.path("src/later.d.ts"));
  expect(await warm("src/a.ts")).toEqual({});
}, 180_000);

test.each(["oldTsc", "tsc6", "tsc"] as const)(
  "the type check notices configs, and files changed, added and removed (%s)",
  async (tsc) => {
    const compilerOptions = { composite: true, strict: true, types: [], lib: ["es2015"] };
    const project = new TemplateProject({
      "tsconfig.json": { files: [], references: [{ path: "./tsconfig.app.json" }] },
      "tsconfig.app.json": { extends: "./base.json", include: ["src"] },
      "base.json": { compilerOptions },
    });
    project.link({ "node_modules/.bin/tsc": programs[tsc] });
    const { change, warm, tools } = await serve(project, "typescript");

    const source = "import { b } from './b';\nexport const a: string = b;";
    expect((await change("src/a.ts", source)).warning).toContain("TS2307");
    const loaded = tools();
    expect(loaded).toHaveLength(tsc === "tsc" ? 0 : 1);
    project.write({ "src/b.ts": "export const b = '';" });
    expect(await warm("src/a.ts")).toEqual({});
    project.write({ "src/b.ts": "export const b = null;" });
    expect((await change("src/a.ts")).warning).toContain("TS2322");
    project.write({ "base.json": { compilerOptions: { ...compilerOptions, strict: false } } });
    expect(await warm("src/a.ts")).toEqual({});
    rmSync(project.path("src/b.ts"));
    expect((await warm("src/a.ts")).warning).toContain("TS2307");
    expect((await change("src/a.ts", "let = = 1")).warning).toContain("TS1");
    expect(tools()).toEqual(loaded);
    expect(readdirSync(project.path("src"))).toEqual(["a.ts"]);
  },
  120_000,
);
