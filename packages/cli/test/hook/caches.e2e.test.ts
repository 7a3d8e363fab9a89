import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bashEvent, preToolUse } from "@kit/testing";
import { expect, test } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";
import { addWorktrees } from "../../../../test-support/worktrees.ts";

const cacheOf = (project: Project) => join(project.home, ".claude/kit/cache");
const cached = (project: Project) => readdirSync(cacheOf(project)).map((name) => join(cacheOf(project), name));
const reasonIn = async (project: Project, dir = project.dir) =>
  (await project.fire(bashEvent("ls", { cwd: dir }), { cwd: dir, env: { CLAUDE_PROJECT_DIR: dir } })).reason;

test("a line added to the file that a hook reads its patterns from applies at the next call", async () => {
  const guard = hook(
    'on: "PreToolUse", files: readFileSync("list.txt", "utf8").split("\\n"), run: () => deny("No.")',
    'import { readFileSync } from "node:fs";',
  );
  const project = await Project.withHooks({ guard }, { "list.txt": "*.pem" });
  const write = () => project.fire(preToolUse("Write", { file_path: project.path("a.sql"), content: "" }));
  expect((await write()).decision).toBeUndefined();
  project.write({ "list.txt": "*.pem\n*.sql" });
  expect((await write()).decision).toBe("deny");
});

test("a hook that is installed through a link follows an upgrade, and finds its package's own dependencies", async () => {
  const guard = hook(
    'on: "PreToolUse", run: () => deny(word + createRequire(import.meta.url)("dep"))',
    'import { createRequire } from "node:module"; import word from "./word.ts";',
  );
  const store = (version: string) => `node_modules/.pnpm/guards@${version}/node_modules`;
  const project = new Project();
  for (const version of ["1", "2"]) {
    project.write({
      [`${store(version)}/guards/guard.ts`]: guard,
      [`${store(version)}/guards/word.ts`]: `export default "v${version}";`,
      [`${store(version)}/dep/index.js`]: `module.exports = ".${version}";`,
    });
  }
  const link = project.path("node_modules/guards");
  symlinkSync(project.path(`${store("1")}/guards`), link);
  symlinkSync(project.dir, join(project.root, "way-in"));
  await project.kitOk("install", `${store("1")}/guards/guard.ts`);
  await project.kitOk("install", join(project.root, "way-in/node_modules/guards/guard.ts"));
  expect(project.json(".claude/kit.json").hooks).toMatchObject([{ file: "node_modules/guards/guard.ts" }]);
  expect(await reasonIn(project)).toContain("v1.1");
  rmSync(link);
  symlinkSync(project.path(`${store("2")}/guards`), link);
  expect(await reasonIn(project)).toContain("v2.2");
});

test("a new worktree borrows hooks and packages from the main checkout, until it has its own", async () => {
  const dep = (folder: string, word: string) => ({
    [`${folder}/node_modules/dep/package.json`]: {},
    [`${folder}/node_modules/dep/index.js`]: `module.exports = "${word}";`,
  });
  const project = new Project({
    ".gitignore": "node_modules\n",
    "node_modules/guards/packaged.ts": bashGuard('return deny("from a package");'),
    "tools/imports.ts": hook('on: "PreToolUse", run: () => deny(word)', 'import word from "dep";'),
    ...dep(".", "hoisted"),
    ...dep("tools", "borrowed"),
  });
  await project.kitOk("install", "node_modules/guards/packaged.ts", "tools/imports.ts");
  for (const dir of addWorktrees(project, ".claude/worktrees/x", "../beside")) {
    expect(await reasonIn(project, dir)).toMatch(/from a package[^]*borrowed$/);
    project.write(dep(dir, "its own"));
    expect(await reasonIn(project, dir)).toMatch(/its own$/);
  }
});

test("a damaged or unwritable cache costs only time", async () => {
  const project = await Project.withHooks({ guard: bashGuard('return deny("No.");', 'files: ["*"]') });
  const decide = async () => {
    const { code, decision } = await project.fire(bashEvent("touch a", { cwd: project.dir }));
    expect([code, decision]).toEqual([0, "deny"]);
  };
  await decide();
  const code = cached(project).filter((path) => path.endsWith(".v8"));
  expect(code).toHaveLength(3);
  for (const start of [0.1, 0.6]) {
    const damaged = code.map((path) => {
      const bytes = readFileSync(path);
      writeFileSync(path, bytes.fill(0, Math.floor(bytes.length * start), Math.floor(bytes.length * (start + 0.2))));
      return bytes;
    });
    await decide();
    expect(code.map((path, index) => readFileSync(path).equals(damaged[index]!))).toEqual([false, false, false]);
  }
  for (const path of cached(project).filter((one) => one.endsWith(".json")))
    writeFileSync(path, readFileSync(path, "utf8").replaceAll("PreToolUse", "Stop"));
  await decide();
  rmSync(cacheOf(project), { recursive: true });
  writeFileSync(cacheOf(project), "");
  await decide();
});

test("no copy of an uninstalled hook stays, nor the data that an earlier kit copied", async () => {
  const project = await Project.withHooks(
    { guard: hook('on: "PreToolUse", run: () => deny(token)', 'import token from "../../creds.ts";') },
    { "creds.ts": 'export default "hunter2";' },
  );
  const copies = () => cached(project).filter((path) => readFileSync(path, "utf8").includes("hunter2"));
  project.write({
    [join(cacheOf(project), "old.ts.abc123.json")]: { key: "1", inputs: { "creds.json": "hunter2" }, modules: {} },
  });
  expect(copies()).toHaveLength(2);
  await project.kitOk("uninstall", "guard");
  expect(copies()).toEqual([]);
});
