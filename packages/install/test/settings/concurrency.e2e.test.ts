import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, utimesSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bashGuard, hook, kitBin, Project } from "../../../../test-support/project.ts";

const bash = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } };
const guard = bashGuard(`return deny("No.");`);

test("20 installs at once lose no hook", async () => {
  const names = Array.from({ length: 20 }, (_, index) => `hook-${index}`);
  const source = (name: string) => hook(`on: "PreToolUse", tools: ["mcp__s__${name}"], run() {}`);
  const project = new Project(Object.fromEntries(names.map((name) => [`${name}.ts`, source(name)])));
  const results = await Promise.all(names.map((name) => project.spawnKit(["install", `${name}.ts`])));
  expect(results).toMatchObject(names.map(() => ({ code: 0 })));
  const installed = project.json(".claude/kit.json").hooks.map((entry: { name: string }) => entry.name);
  expect(installed.toSorted()).toEqual(names.toSorted());
  expect(
    project
      .entry("PreToolUse")
      ?.matcher?.match(/hook-\d+/g)
      ?.toSorted(),
  ).toEqual(names.toSorted());
});

describe("after a SIGKILL", () => {
  const COMMITTED = [
    ".gitignore",
    "hooks/tsconfig.json",
    "kit.json",
    "kit/.gitattributes",
    "kit/project.sh",
    "kit/project.ps1",
    "kit/project.cjs",
    "kit/version.json",
    "settings.json",
  ];
  const permissions = { allow: ["Bash(ls)"] };
  const setUp = () => new Project({ "guard.ts": guard, ".claude/settings.json": { permissions } });

  async function expectRecovery(project: Project, { waitForLock = false } = {}) {
    expect(project.json(".claude/settings.json").permissions).toEqual(permissions);
    for (const file of [".claude/kit.json", ".claude/settings.local.json"].filter((path) => project.has(path)))
      expect(project.json(file)).toHaveProperty("hooks");
    const seen = project.git("ls-files", "--others", "--exclude-standard", ".claude").trim().split("\n");
    expect(seen.filter((path) => !COMMITTED.includes(path.replace(".claude/", "")))).toEqual([]);

    if (!waitForLock && project.has(".claude/kit.lock")) utimesSync(project.path(".claude/kit.lock"), 0, 0);
    await project.kitOk("install", "guard.ts");
    expect((await project.fire(bash)).decision).toBe("deny");
    expect(readdirSync(project.path(".claude")).filter((name) => /\.tmp-|\.lock$/.test(name))).toEqual([]);
  }

  /** Has kit kill itself just before the given call of a function of `node:fs`. */
  async function killAt(project: Project, name: string, call: number) {
    project.write({
      "../kill.cjs": `const fs = require("fs"), real = fs.${name}; let calls = 0;
        fs.${name} = (...args) => {
          if (args.some((arg) => String(arg).includes("My Project/.claude/")) && ++calls === ${call}) process.kill(process.pid, "SIGKILL");
          return real(...args);
        };
        require("module").syncBuiltinESMExports();`,
    });
    return project.exec(process.execPath, ["--require", project.path("../kill.cjs"), kitBin, "install", "guard.ts"]);
  }

  test("at seeded moments, the files are valid and the next install succeeds", async () => {
    const timed = setUp();
    const start = performance.now();
    expect(await timed.spawnKit(["install", "guard.ts"])).toMatchObject({ code: 0 });
    const whole = performance.now() - start;
    for (const percent of await fc.sample(fc.noBias(fc.integer({ min: 40, max: 100 })), { seed: 3, numRuns: 8 })) {
      const project = setUp();
      const child = spawn(process.execPath, [kitBin, "install", "guard.ts"], {
        cwd: project.dir,
        env: project.env,
        stdio: "ignore",
        timeout: Math.round((whole * percent) / 100),
        killSignal: "SIGKILL",
      });
      await once(child, "exit");
      await expectRecovery(project);
    }
  });

  test("in the middle of each write in turn, the same holds", async () => {
    let kills = 0;
    for (let project = setUp(); (await killAt(project, "renameSync", kills + 1)).code === null; project = setUp()) {
      kills++;
      await expectRecovery(project);
    }
    expect(kills).toBeGreaterThan(5);
  });

  test("with the lock held, the next install takes it over", async () => {
    const project = setUp();
    await killAt(project, "renameSync", 1);
    expect(project.has(".claude/kit.lock")).toBe(true);
    await expectRecovery(project, { waitForLock: true });
  });
});

test("parallel calls lose none of each other's updates to the store", async () => {
  const project = await Project.withHooks({
    count: bashGuard(`for (let turn = 0; turn < 50; turn++) context.store.update("n", (n = 0) => n + 1);
      if (command === "total") return deny(String(context.store.get("n")));`),
  });
  await Promise.all(Array.from({ length: 8 }, () => project.fire(bash)));
  const total = { ...bash, tool_input: { command: "total" } };
  expect((await project.fire(total)).reason).toBe("450");
});
