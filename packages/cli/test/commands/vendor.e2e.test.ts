import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { bashEvent, buildEvent, codexBashEvent, promptEvent } from "@kit/testing";
import { expect, test } from "vitest";
import { madeUpToken } from "../../../../test-support/credentials.ts";
import { doctor, guarded } from "../../../../test-support/doctor.ts";
import { commitAll, copyKit, LATER } from "../../../../test-support/other-kit.ts";
import { repoDir, tsc } from "../../../../test-support/packages.ts";
import { bashGuard, kitBin, Project, tool } from "../../../../test-support/project.ts";

const ENGINE = ".claude/kit/node_modules/@kit/cli";
const GUARD = ".claude/hooks/guard.ts";

const call = (project: Project, command = "ls") => project.fire(bashEvent(command, { cwd: project.dir }));
const start = async (project: Project) =>
  (await project.fire(buildEvent("SessionStart", { cwd: project.dir }))).reply?.systemMessage;

async function vendored(files?: Record<string, string | object>) {
  const project = await guarded(files);
  await project.kitOk("vendor");
  commitAll(project);
  return project;
}

test("a clone with only Node is guarded everywhere, and its hooks can be edited", async () => {
  const project = await guarded({
    ".gitignore": "node_modules\ndist/\n*.js\n*.sha256\n",
    ".gitattributes": "* text=auto\n",
    "sub/a.txt": "a\n",
  });
  await project.kitOk("init", "--client", "all");
  await project.kitOk("install", "protect-files", "protect-secrets", "safe-shell");
  await project.kitOk("vendor");
  commitAll(project);

  const clone = new Project();
  clone.git("config", "core.autocrlf", "true");
  clone.git("pull", "--quiet", project.dir, "main");
  clone.git("worktree", "add", "--quiet", "../other");
  expect(clone.read("sub/a.txt")).toBe("a\r\n");
  const sizes = readdirSync(clone.path(".claude/kit"), { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => statSync(join(file.parentPath, file.name)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(6e6);

  expect(await start(clone)).toContain("re-synced .git/info/exclude, .claude/settings.local.json.");
  const prompt = promptEvent(madeUpToken(), { cwd: clone.dir });
  expect((await clone.fire(prompt)).stdout).toContain("GITHUB_TOKEN");
  for (const cwd of [".", "sub", "../other/sub"].map((folder) => clone.path(folder))) {
    const options = { cwd, env: { CLAUDE_PROJECT_DIR: cwd } };
    const codex = { cwd, settings: ".codex/hooks.json" };
    expect(await clone.fire(bashEvent("ls", { cwd }), options)).toMatchObject({ decision: "deny", reason: "No." });
    expect(await clone.fire(codexBashEvent("ls", { cwd }), codex)).toMatchObject({ decision: "deny", reason: "No." });
  }
  expect(clone.git("status", "--porcelain")).toBe("");

  const edited = bashGuard('if (command === "bad" && validateHookInput(event).success) return deny("Edited.");');
  clone.write({
    [GUARD]: `import { validateHookInput } from "@kit/schemas";\n${edited.replace('"Bash"', '"Bash", "WebFetch"').replace("tools:", 'clients: ["claude-code"], tools:')}`,
  });
  expect(await call(clone, "bad")).toMatchObject({ reason: "Edited.", stdout: expect.stringContaining("re-synced") });
  expect(clone.entry("PreToolUse")?.matcher).toContain("WebFetch");

  for (const command of [`echo >> ${ENGINE}/dist/hook.cjs`, "rm -r .claude/kit/node_modules", "kit vendor --remove"])
    expect({ command, decision: (await call(clone, command)).decision }).toEqual({ command, decision: "ask" });
});

test("a dry run writes nothing, a second run changes nothing, and --remove leaves no trace", async () => {
  const project = await Project.withHooks(
    { guard: `import "./helper.ts";\n${bashGuard('return deny("No.");')}` },
    {
      ".claude/hooks/helper.ts": 'import "left-pad";',
      "node_modules/left-pad/index.js": "",
      ".gitignore": "node_modules",
    },
  );
  commitAll(project);
  expect(await project.kitOk("vendor", "--dry-run")).toContain('"guard" needs left-pad, which is not vendored');
  expect(project.git("status", "--porcelain")).toBe("");
  await project.kitOk("vendor");
  expect(await project.kitOk("vendor")).toContain("all up to date");
  expect((await doctor(project)).kinds).toEqual([]);
  await project.kitOk("vendor", "--remove");
  expect(project.git("status", "--porcelain")).toBe("");
  expect(await call(project)).toMatchObject({ reason: "No." });
});

test("a newer kit tells of the difference, upgrades the engine, and an older one cannot undo that", async () => {
  const project = await vendored();
  project.write({ [`${ENGINE}/dist/stale.js`]: "", [`${ENGINE}/old/file.js`]: "" });
  project.kitBin = copyKit(join(project.root, "newer"), { version: LATER });
  project.write({ "../newer/templates/future.ts": bashGuard('return deny("Future.");') });
  expect((await project.spawnKit(["try", "--bash", "ls"])).stderr).toContain("To upgrade the engine, run: kit vendor");
  expect((await doctor(project)).kinds).toEqual(["warning kit-version"]);
  expect((await project.kit(["install", "future"])).stderr).toContain('The vendored engine has no template "future"');
  expect(await start(project)).toContain("With the newer kit, run: kit vendor");

  expect(await project.kitOk("vendor")).toContain("2 stale");
  expect([project.has(`${ENGINE}/dist/stale.js`), project.has(`${ENGINE}/old`)]).toEqual([false, false]);
  expect((await call(project)).reason).toContain("Future.");

  project.kitBin = kitBin;
  rmSync(project.path(".claude/kit/version.json"));
  expect(await project.kit(["vendor"])).toMatchObject({ code: 1, stderr: expect.stringContaining("is newer than") });
  expect(project.json(`${ENGINE}/package.json`).version).toBe(LATER);
});

test("an engine that is damaged, gone or ignored is reported", async () => {
  const project = await vendored();
  const problems = async () => (await doctor(project)).findings.map(({ problem }) => problem).join();
  project.write({ [`${ENGINE}/templates/safe-shell.ts`]: "" });
  expect(await problems()).toContain("templates/safe-shell.ts is changed or gone");
  expect(await start(project)).toContain("The vendored engine is damaged");
  await project.kitOk("vendor");
  expect(project.git("status", "--porcelain")).toBe("");

  for (const folder of [".claude/kit/node_modules", ".claude/node_modules"])
    rmSync(project.path(folder), { recursive: true });
  expect(await call(project)).toMatchObject({ decision: "ask", reason: expect.stringContaining("git restore") });
  expect(await problems()).toContain("more are changed or gone");

  project.git("rm", "-r", "--cached", "--quiet", ".claude/kit");
  project.write({ ".gitignore": "kit/\n" });
  expect(await project.kit(["vendor"])).toMatchObject({ code: 1, stderr: expect.stringContaining("ignored by git") });
  expect(await problems()).toContain("A clone will not have the vendored engine");
});

test("the project's own tools pass over the engine", async () => {
  const project = await vendored({
    "eslint.config.mjs": 'export default [{ rules: { "no-var": "error", "one-var": ["error", "never"] } }];\n',
    "tsconfig.json": { include: ["**/*", ".claude/kit/**/*", ".claude/hooks/*"] },
  });
  const own = (name: string) => join(repoDir, "node_modules/.bin", name);
  const outputs = await Promise.all([
    project.exec(tool("prettier"), ["--list-different", "."]),
    project.exec(tool("eslint"), ["."]),
    project.exec(own("oxfmt"), ["--list-different"]),
    project.exec(own("oxlint"), ["--format", "unix"]),
    project.exec(tsc, ["--listFilesOnly"]),
  ]);
  expect(outputs.flatMap(({ stdout, stderr }) => /.*\.claude\/kit\/.*/.exec(stdout + stderr)?.[0] ?? [])).toEqual([]);
  expect(outputs[0].stdout).toContain(GUARD);
  expect(project.git("show", "--format=", "--", ENGINE)).not.toMatch(/^\+/m);
});
