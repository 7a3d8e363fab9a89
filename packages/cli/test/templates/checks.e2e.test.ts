import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { programs, TemplateProject } from "../../../../test-support/templates.ts";

const ODD = "-my app/[id].tsx";
const has = (text: string) => expect.stringContaining(text);
const like = (pattern: RegExp) => expect.stringMatching(pattern);

test.each(["tsc", "oldTsc"] as const)("typescript follows references and writes nothing (%s)", async (tsc) => {
  const compilerOptions = { composite: true, strict: true, outDir: "out", types: [], lib: ["es5"] };
  const project = new TemplateProject({
    "web/tsconfig.json": { files: [], references: [{ path: "./tools" }, { path: "./tsconfig.app.json" }] },
    "web/tsconfig.app.json": { compilerOptions: { ...compilerOptions, emitDeclarationOnly: true }, include: ["src"] },
    "web/tools/tsconfig.json": { compilerOptions },
    "web/tools/build.ts": "export const unrelated: number = '';",
    "web/src/a.ts": "import { b } from './b';\nexport const a: string = b;",
    "web/src/b.ts": "export const b = 1;",
    [`web/src/${ODD}`]: "export const id: number = 'x';",
  });
  project.link({ "web/node_modules/.bin/tsc": programs[tsc] });
  await project.kitOk("install", "typescript");
  project.commit("chore: start");

  const report = like(/2 errors.*\nsrc\/-my app\/\[id\]\.tsx\(1,14\): error TS2322.*\nsrc\/a\.ts/);
  expect(await project.change(`web/src/${ODD}`)).toEqual({ warning: report, context: report });
  expect(project.git("status", "--porcelain", "--ignored", "web")).toBe("");
  // The build info is where kit prunes.
  expect(readdirSync(join(project.home, ".claude/kit/cache"))).toContainEqual(like(/^tsc-/));

  project.write({ [`web/src/${ODD}`]: "export {};" });
  expect((await project.change("web/src/b.ts", "export const b = true;")).warning).toMatch(/1 error.*\nsrc\/a\.ts/);
  expect(await project.change("web/src/b.ts", "export const b = '';")).toEqual({});
  rmSync(project.path("web/src/b.ts"));
  expect((await project.change("web/src/b.ts")).warning).toContain("TS2307");
  expect((await project.change("web/a [1].ts", "export {};")).warning).toContain("TS2307");
});

test("typescript-format says what to fix, with the nearest config and every ignore file", async () => {
  const project = new TemplateProject({
    ".prettierignore": "generated\n",
    "web/.prettierignore": "vendor\n",
    "web/.prettierrc": { semi: false },
  });
  await project.kitOk("install", "typescript-format");
  expect(await project.change("a.ts", "let a=1")).toEqual({ warning: has("prettier is not installed") });
  expect(await project.change("a.ts")).toEqual({});

  project.link({ "node_modules/.bin/prettier": programs.prettier });
  const file = `web/it's ${ODD}`;
  const { block = "" } = await project.change(file, "let a = 1\nlet b=2;\n");
  expect(block).toContain('Line 2 should be "let b = 2".');
  await project.exec("sh", ["-c", block.split("Fix it with: ")[1] ?? ""]);
  expect(project.read(file)).toBe("let a = 1\nlet b = 2\n");
  expect(await project.change(file)).toEqual({});
  expect(await project.change("web/generated/a.ts", "let a=1")).toEqual({});
  expect(await project.change("web/vendor/a.ts", "let a=1")).toEqual({});
  expect(await project.change("deleted.ts")).toEqual({});
  expect(await project.change("a.ts", "let = = 1")).toEqual({ block: has("cannot parse") });
  project.write({ ".prettierrc": "{ broken: [" });
  expect(await project.change("a.ts", "let a = 1;\n")).toEqual({ warning: has(".prettierrc") });
});

test("typescript-lint blocks on errors and passes on warnings", async () => {
  const project = new TemplateProject({
    "web/eslint.config.mjs": `console.log("loading");
      export default [{ ignores: ["out"] }, { files: ["**/*.tsx"], rules: { "no-var": "error", eqeqeq: "warn" } }];`,
  });
  project.link({ "node_modules/.bin/eslint": programs.eslint });
  await project.kitOk("install", "typescript-lint", "--copy");
  expect(await project.change(`web/${ODD}`, "var a;")).toEqual({ block: like(/\[id\]\.tsx:1:1 .* no-var/) });
  expect(await project.change(`web/${ODD}`, "1 == a;")).toEqual({ context: has("eqeqeq") });
  project.write({ "web/eslint-suppressions.json": { "mended.tsx": { "no-var": { count: 1 } } } });
  expect(await project.change("web/mended.tsx", "let a;")).toEqual({ block: has("--prune-suppressions") });
  expect(await project.change("web/out/a.tsx", "var a;")).toEqual({});
  expect(await project.change("a.js", "var a;")).toEqual({ warning: has("has no config") });
});

test("python-lint uses the nearest environment and config, and changes nothing", async ({ skip }) => {
  skip(!programs.ruff, "Ruff is not installed");
  const project = new TemplateProject({
    "api/pyproject.toml": '[tool.ruff]\nfix = true\nexclude = ["vendor"]\nlint.select = ["F401", "T201"]\n',
  });
  project.link({ "api/.venv/bin/ruff": programs.ruff });
  await project.kitOk("install", "bundle:python");
  const file = "api/-my [id].py";
  expect(await project.change(file, "import os\nprint(1)\n")).toEqual({
    block: like(/\[id\]\.py:1:8: F401.*\n.*T201/),
  });
  expect(project.read(file)).toContain("import os");
  expect(project.has("api/.ruff_cache")).toBe(false);
  expect(await project.change(file, "a = 1\n")).toEqual({});
  expect(await project.change("api/vendor/a.py", "import os\n")).toEqual({});
});

test("tests and coverage run at Stop, for what the session changed", async () => {
  const source = (sum: string) => `export function add(a, b) {\n  return ${sum};\n}\n`;
  const project = new TemplateProject({
    "web/package.json": { type: "module", scripts: { test: "vitest run" } },
    "web/add.test.ts": `import { expect, test } from "vitest"; import { add } from "./${ODD}";
      test("adds up", () => expect(add(1, 2)).toBe(3));`,
    "web/vitest.config.js": "export default { test: { coverage: { thresholds: { autoUpdate: true, lines: 1 } } } };",
    "web/other.test.ts": "throw new Error('unrelated');",
    "api/package.json": { scripts: { test: "echo own script && exit 1" } },
  });
  project.link({
    "node_modules/.bin/vitest": programs.vitest,
    "node_modules/.bin/npm": programs.npm,
    "node_modules/vitest": join(programs.vitest, ".."),
  });
  await project.kitOk("install", "typescript-test", "typescript-coverage");
  await project.change("notes.md", "");
  expect(await project.send("Stop")).toEqual({});

  expect(await project.change(`web/${ODD}`, source("a - b"))).toEqual({});
  const { block } = await project.send("Stop");
  expect(block).toContain("adds up");
  expect(block).not.toContain("unrelated");
  expect((await project.send("Stop", { stop_hook_active: true })).block).toContain("adds up");
  expect(await project.send("Stop")).toEqual({});

  await project.change(`web/${ODD}`, source("a + b"));
  await project.change("web/[untested].ts", source("0"));
  expect(await project.send("Stop")).toEqual({ warning: like(/80% of the lines in:\nweb\/\[untested\]\.ts: 0%$/) });
  expect(project.has("web/coverage")).toBe(false);
  expect(project.read("web/vitest.config.js")).toContain("lines: 1 ");

  project.session = "two";
  await project.change("api/a.js", "");
  expect((await project.send("Stop")).block).toContain("own script");
});

test("typescript blocks, if told to, on what the session broke", async () => {
  const project = new TemplateProject({
    "tsconfig.json": { compilerOptions: { types: [], lib: ["es5"] } },
    "old.ts": "export const old: number = '';",
    "a.ts": "import { b } from './b';\nexport const a: number = b;",
  });
  project.link({ "node_modules/.bin/tsc": programs.tsc });
  await project.configure("typescript", { block: true });
  expect(await project.change("b.ts", "export const b = '';")).toEqual({ block: like(/2 errors.*\na\.ts/) });
  const onlyOld = { warning: has("old.ts"), context: has("old.ts") };
  expect(await project.change("b.ts", "export const b = 1;")).toEqual(onlyOld);
  expect(await project.change("b.ts", "export const b = true;")).toEqual({ block: has("a.ts") });
});

test.for([
  ["typescript-test", "node --test", {}],
  ["typescript-test", "vitest run --silent", {}],
  ["run-script", "node --test", { Stop: "test" }],
] as const)("%s with %s blocks only on a test that the session broke", async ([template, script, options]) => {
  const head = `import assert from "node:assert"; import { test } from "${script.startsWith("node") ? "node:test" : "vitest"}";`;
  const project = new TemplateProject({
    "package.json": { type: "module", scripts: { test: script } },
    "my old.test.js": `${head} test("old", () => assert.equal(1, 2));`,
    "sum.test.js": `${head} import { one } from "./index.js"; test("one", () => assert.equal(one, 1));`,
    "index.js": 'export * from "./one.js";',
  });
  project.link({
    "node_modules/.bin/vitest": programs.vitest,
    "node_modules/.bin/npm": programs.npm,
    "node_modules/vitest": join(programs.vitest, ".."),
  });
  await project.configure(template, options);
  await project.change("one.js", "export const one = 1;");
  expect(await project.send("Stop")).toEqual({ warning: has("fail") });
  await project.change("one.js", "export const one = 2;");
  expect(await project.send("Stop")).toEqual({ block: has("fail") });
});

test("code-patterns speaks only of what was just written", async () => {
  const old = "// TODO: old\nconsole.log(1);\n";
  const project = new TemplateProject({ "committed.ts": old });
  await project.kitOk("install", "bundle:analysis");
  project.commit("chore: start");
  const context = (lines: string) => ({ context: like(new RegExp(`^In what you just wrote:\n${lines}$`)) });

  project.write({ [ODD]: old });
  expect(await project.send("PreToolUse", { tool_name: "Write", tool_input: { file_path: ODD } })).toEqual({});
  expect(await project.change(ODD, `let a: any;\n${old}console.log(1);\n`)).toEqual(
    context(".*tsx:1 the type any.*\n.*tsx:4 debugging.*"),
  );
  expect(await project.change(ODD)).toEqual({});
  expect(await project.change("committed.ts", `${old}test.only();\n`)).toEqual(context("committed.ts:3 a focused.*"));

  project.write({ "new.py": "# TODO: old\nbreakpoint()\n" });
  const edit = {
    tool_name: "Edit",
    tool_input: { file_path: "new.py", old_string: "pass", new_string: "breakpoint()" },
  };
  expect(await project.send("PostToolUse", edit)).toEqual(context("new.py:2 a breakpoint"));
});
