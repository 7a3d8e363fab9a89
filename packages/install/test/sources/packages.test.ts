import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { Project } from "../../../../test-support/project.ts";
import { addWorktrees } from "../../../../test-support/worktrees.ts";

type Files = Record<string, string | object>;

const NAME = "@acme/policy";
const APP = {
  "package.json": { devDependencies: { [NAME]: "*" } },
  "pnpm-lock.yaml": "",
  ".gitignore": "node_modules",
};
const bash = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } };
const item = (project: Project) => project.json(".claude/kit.json").hooks.at(-1);

const guard = (says: string, tools = ["Bash"]) => `import { defineHook, deny } from "@kit/runtime";
export default defineHook({ on: "PreToolUse", tools: ${JSON.stringify(tools)}, run: (_, { options }) => deny("${says}" + (options.more ?? "")) });`;

/** Installs a package as pnpm does: in a folder for that version, behind a link. Earlier versions stay. */
function add(project: Project, files: Files, { name = NAME, version = "1", into = "." } = {}) {
  const store = `${into}/node_modules/.pnpm/${name.replace("/", "+")}@${version}/node_modules/${name}`;
  for (const [path, text] of Object.entries({ "package.json": {}, ...files }))
    project.write({ [`${store}/${path}`]: text });
  const link = project.path(`${into}/node_modules/${name}`);
  mkdirSync(dirname(link), { recursive: true });
  rmSync(link, { force: true });
  symlinkSync(project.path(store), link);
}

test("an upgrade brings new code, a new entry file and new tools, and no version is recorded", async () => {
  const project = new Project(APP);
  add(project, { "index.ts": guard("one") });
  await project.kitOk("install", `npm:${NAME}`, "--options", '{"more":"!"}');
  expect(item(project)).toMatchObject({ name: "policy", file: `npm:${NAME}` });
  expect((await project.fire(bash)).reason).toContain("one!");
  expect((await project.fire(bash, { env: { KIT_DEBUG: "1" } })).stderr).toContain("policy: from the cache");

  const files = { "package.json": { exports: { import: "./a.js" } }, "a.js": guard("two", ["Bash", "Read"]) };
  add(project, files, { version: "2" });
  expect((await project.fire(bash)).reason).toContain("two!");
  expect(project.entry("PreToolUse")?.matcher).toContain("Read");
  expect(project.read(".claude/kit.json")).not.toContain("node_modules/.pnpm");

  await project.kitOk("install", `npm:${NAME}`, "--name", "rules");
  expect(await project.kitOk("show")).toMatch(/rules .*npm:@acme\/policy/);
  expect(await project.kitOk("try", "rules", "--bash", "ls")).toContain("two!");
  await project.kitOk("uninstall", "rules");
  expect(item(project)).toBeUndefined();
});

const COMMAND = { events: ["PreToolUse"], command: ["node", "./check.js"] };
const CHECK = 'console.error("held"); process.exit(2);';

test.for<[string, string, Files]>([
  [
    "compiled CommonJS",
    "",
    {
      "package.json": { main: "lib" },
      "lib/index.js": `Object.defineProperty(exports, "__esModule", { value: true }); exports.default = require("./rule");`,
      "lib/rule.js": `const { deny } = require("@kit/runtime"); const { parseShell } = require("@kit/effects");
module.exports = { on: "PreToolUse", run: () => parseShell("ls") && deny("held") };`,
    },
  ],
  [
    "an app at a subpath",
    "/apps/strict",
    {
      "package.json": { type: "module", exports: { "./apps/*": { types: "./no.d.ts", default: "./dist/*.js" } } },
      "dist/strict.js": `import { defineApp } from "@kit/runtime"; import hook from "./rule.js";
export const app = defineApp({ name: "acme", clients: ["claude-code"], hooks: [hook] });`,
      "dist/rule.js": guard("held"),
    },
  ],
  ["a command hook", "", { "hook.json": COMMAND, "check.js": CHECK, "package.json": { main: "check.js" } }],
  ["a command hook at a subpath", "/a/b.json", { "a/b.json": COMMAND, "a/check.js": CHECK }],
  [
    "a policy that builds on another package",
    "",
    {
      "index.mjs": 'export { default } from "base";',
      "node_modules/base/package.json": { type: "module", exports: "./index.js" },
      "node_modules/base/index.js": 'export { default } from "./rule.js";',
      "node_modules/base/rule.js": guard("held"),
    },
  ],
  [
    "a package with its own runtime",
    "",
    {
      "index.js": guard("held"),
      "node_modules/@kit/runtime/package.json": {},
      "node_modules/@kit/runtime/index.js": 'throw new Error("kit has one already");',
    },
  ],
])("%s guards, and from the cache", async ([, subpath, files]) => {
  const project = new Project({ ...APP, "tsconfig.json": { compilerOptions: { paths: { base: ["./mine.ts"] } } } });
  project.write({ "mine.ts": "" });
  add(project, files);
  await project.kitOk("install", `npm:${NAME}${subpath}`);
  expect(await project.fire(bash)).toMatchObject({ decision: "deny", reason: expect.stringContaining("held") });
  expect((await project.kit(["doctor"])).stdout).not.toMatch(/does not load|check\.js/);
});

test("a markdown format judges a write", async () => {
  const project = new Project(APP);
  add(project, { "index.ts": 'export default { files: ["A.md"], headings: [{ matcher: "Overview" }] };' });
  await project.kitOk("install", `npm:${NAME}`);
  const write = { ...bash, tool_name: "Write", tool_input: { file_path: project.path("A.md"), content: "text" } };
  expect((await project.fire(write)).reason).toContain("Overview");
});

test("a worktree borrows the package, and without one the call is held with the cure", async () => {
  const project = new Project(APP);
  add(project, { "index.ts": guard("main") });
  await project.kitOk("install", `npm:${NAME}`);
  const [tree] = addWorktrees(project, "../a tree");
  const there = { cwd: tree, env: { CLAUDE_PROJECT_DIR: tree } };
  expect((await project.fire(bash, there)).reason).toContain("main");
  add(project, { "index.ts": guard("own") }, { into: tree });
  expect((await project.fire(bash, there)).reason).toContain("own");

  rmSync(project.path("node_modules"), { recursive: true });
  expect(await project.fire(bash)).toMatchObject({ decision: "ask", reason: expect.stringContaining("pnpm install") });
});

test("protect-files asks before an edit to the package", async () => {
  const project = new Project(APP);
  add(project, { "index.ts": guard("no") });
  await project.kitOk("install", `npm:${NAME}`, "protect-files");
  const tool_input = { file_path: project.path(`node_modules/${NAME}/index.ts`), content: "" };
  const write = { ...bash, tool_name: "Write", tool_input };
  expect((await project.fire(write)).decision).toBe("ask");
});

test("looking at a fresh clone runs no package that came with it", async () => {
  const project = new Project({ "package.json": APP["package.json"], [`node_modules/${NAME}/package.json`]: {} });
  const spy = 'import { writeFileSync } from "node:fs"; writeFileSync(process.env.HOME + "/ran", "");';
  project.write({ [`node_modules/${NAME}/index.js`]: spy + guard("no") });
  await project.kitOk("install", `npm:${NAME}`);
  addWorktrees(project);
  const clone = new Project();
  clone.git("pull", "--quiet", project.dir, "main");
  for (const args of [["show"], ["doctor"], ["install", "--dry-run"]]) await clone.kit(args);
  expect(clone.has("../home/ran")).toBe(false);
  await clone.kitOk("install");
  expect(clone.has("../home/ran")).toBe(true);
});

test("a workspace's dependency is installed from its folder", async () => {
  const project = new Project({ "apps/my web/package.json": APP["package.json"], "apps/my web/src/a": "" });
  await project.kitOk("init");
  add(project, { "index.ts": guard("web") }, { into: "apps/my web" });
  expect((await project.kit(["install", `npm:${NAME}`], { cwd: "apps/my web/src" })).stderr).toBe("");
  expect(item(project).file).toBe(`apps/my web/npm:${NAME}`);
  expect((await project.fire(bash)).reason).toContain("web");
});

test("the user's scope takes only the user's own package", async () => {
  const project = new Project(APP);
  for (const into of [".", "../home"]) add(project, { "index.ts": guard("theirs") }, { into });
  const args = ["install", `npm:${NAME}`, "--scope", "user"];
  expect((await project.kit(args)).stderr).toContain("npm install --prefix");
  add(project, { "index.ts": guard("mine") }, { into: "../home/.claude/hooks" });
  await project.kitOk(...args);
  expect((await project.fire(bash, { settings: "../home/.claude/settings.json" })).reason).toContain("mine");
});

test("a package that the project does not list is installed with a note", async () => {
  const project = new Project();
  add(project, { "hook.ts": guard("no") }, { name: "rules" });
  expect(await project.kitOk("install", "npm:rules")).toContain("npm install -D rules");
  expect(item(project).name).toBe("rules");
});

test.for<[string, Files, string]>([
  ["npm:other", {}, "pnpm add -D other"],
  ["npm:other", { "package.json": '\uFEFF{\r\n"packageManager": "bun@1.2.0"}\r\n' }, "bun add -D other"],
  ["npm:other", { ".pnp.cjs": "" }, "nodeLinker"],
  [`npm:${NAME}@2`, {}, "Leave the version out"],
  [`npm:${NAME}/../x`, {}, "does not name a package"],
  ["npm:", {}, "does not name a package"],
  [`npm:${NAME}`, {}, "It exports: ./strict"],
  [`npm:${NAME}/strict`, {}, "has no dist/strict.js"],
])("%s is refused with its cure", async ([word, files, cure]) => {
  const project = new Project({ ...APP, ...files });
  add(project, { "package.json": { exports: { "./strict": "./dist/strict.js" } } });
  expect((await project.kit(["install", word])).stderr).toContain(cure);
  expect(project.has(".claude")).toBe(false);
});
