import { expect, test } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";

test("every scope's hooks are listed with their events, matcher, priority, timeout and command", async () => {
  const project = await Project.withHooks(
    { guard: bashGuard("", "priority: 5, timeout: 3") },
    {
      "lint.json": { name: "lint", events: ["PostToolUse"], files: ["*.ts"], command: ["sh", "-c", "exit 0"] },
      "../home/hello.ts": hook(`on: "SessionStart", match: /^start/, run() {}`),
    },
  );
  await project.kitOk("install", "lint.json", "--scope", "local");
  await project.kitOk("install", "../home/hello.ts", "--scope", "user");
  const shown = await project.kitOk("show");
  expect(shown).toMatch(/^guard +project +PreToolUse +Bash +5 +3 s +\.claude\/hooks\/guard\.ts$/m);
  expect(shown).toMatch(/^lint +local +PostToolUse +files \*\.ts +100 +\d+ s +sh -c "exit 0"$/m);
  expect(shown).toMatch(/^hello +user +SessionStart +\/\^start\/ +100 +30 s /m);
  const { hooks } = JSON.parse(await project.kitOk("show", "--json"));
  expect(hooks.map((one: { name: string }) => one.name)).toEqual(["hello", "guard", "lint"]);
});

test("bundles are grouped, disabled hooks are marked and not loaded, and secrets and escapes stay out", async () => {
  const project = await Project.withHooks({
    a: bashGuard("", String.raw`description: "Guards \u001b[2J things"`),
    b: bashGuard(""),
    c: bashGuard(""),
  });
  const config = project.json(".claude/kit.json");
  const options = { apiKey: "hunter2", db: { url: "postgres://me:hunter3@db/x" }, depth: 2 };
  Object.assign(config.hooks[0], { bundle: "git", options });
  Object.assign(config.hooks[2], { bundle: "git", enabled: false });
  project.write({ ".claude/kit.json": config, ".claude/hooks/c.ts": `require("node:fs").writeFileSync("ran", "")` });

  expect(await project.kitOk("show")).toMatch(/^b .*\nbundle git\n {2}a .*\n {2}c \(disabled\) +project +PreToolUse/m);
  const verbose = await project.kitOk("show", "--verbose");
  expect(verbose).toContain(String.raw`Guards \u{1b}[2J things`);
  expect(verbose).toMatch(/onFailure +block/);
  expect(verbose).toContain('"depth":2');
  expect(verbose).toContain("installed in .claude/kit.json");
  expect(verbose + (await project.kitOk("show", "--json"))).not.toContain("hunter");
  expect(project.has("ran")).toBe(false);
});

test("a hook that does not load is still listed, and an unreadable config fails", async () => {
  const project = await Project.withHooks({ guard: bashGuard("") });
  project.write({ ".claude/hooks/guard.ts": "throw new Error('oops')" });
  expect(await project.kitOk("show")).toMatch(/guard +project +PreToolUse +Bash.*\n +does not load: oops/);
  project.write({ ".claude/kit.json": "{" });
  expect(await project.kit(["show"])).toMatchObject({ code: 1, stderr: expect.stringContaining("not valid JSON") });
  expect(await new Project().kitOk("show")).toContain("No hook is installed");
});

test("--json is JSON alone, whatever a hook's child process prints as the hook loads", async () => {
  const noise = 'process.getBuiltinModule("node:child_process").execSync("echo noise", { stdio: "inherit" });';
  const project = new Project({ "noisy.ts": hook('on: "Stop", run() {}', noise) });
  for (const args of [["install", "noisy.ts"], ["init"], ["show"], ["doctor"]]) {
    const { stdout, stderr } = await project.spawnKit([...args, "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ projectDir: project.dir });
    expect(stderr).toBe("noise\n");
  }
});
