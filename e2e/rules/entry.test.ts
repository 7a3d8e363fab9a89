// The rules that show through the entry that kit installs, run as each client would run it.
import { readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getSettings } from "@kit/clients/settings";
import { expect, test } from "vitest";
import { bashGuard, hook, kitDir } from "../../test-support/project.ts";
import { addWorktrees } from "../../test-support/worktrees.ts";
import { forEachClient, has, shell, writing } from "./support.ts";

const guard = bashGuard('if (command.includes("forbidden")) return deny("Not that.");');
const DENIED = { code: 0, decision: "deny", text: has('Denied by the hook "guard": Not that.') };
const SILENT = { code: 0, stdout: "", stderr: "" };

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

forEachClient(({ client, rig, held, setUp }) => {
  const { glue } = getSettings(client.name);

  test("1, 2. stdout has one reply or nothing, whatever a hook, its imports and its children print", async () => {
    const noisy = hook(
      `on: "PreToolUse", run({ tool_input: { command } }) {
        if (command !== "forbidden") return;
        console.log("noise"); process.stdout.write("noise"); writeSync(1, "noise");
        execSync("echo noise; echo noise >&3 || true", { stdio: "inherit" });
        return deny("Not that.");
      }`,
      'import { execSync } from "node:child_process"; import { writeSync } from "node:fs"; console.log("noise");',
    );
    const project = await setUp({ guard: noisy }, "safe-shell", "protect-files");
    expect(await project.send("PreToolUse", shell("ls"))).toMatchObject(SILENT);
    const denied = await project.send("PreToolUse", shell("forbidden"));
    expect(denied).toMatchObject(DENIED);
    expect(denied.stdout).not.toContain("noise");
  });

  test("4, 6. a call is held if its payload, its command or its path cannot be read, or if kit is missing", async () => {
    const project = await setUp({ guard, sql: hook('on: "PreToolUse", files: ["*.sql"], run: () => deny("No SQL.")') });
    const cutOff = JSON.stringify(rig.event("PreToolUse")).slice(0, -9);
    const withoutInput = (call: object) => ({ ...rig.event("PreToolUse", call), tool_input: { renamed: "a.sql" } });
    for (const stdin of [cutOff, withoutInput(shell("ls")), withoutInput(writing(rig, "a.sql"))]) {
      const { decision } = await project.send("PreToolUse", {}, { stdin });
      expect.soft(decision, JSON.stringify(stdin)).toBeOneOf([held, "deny"]);
    }
    rmSync(project.path(".claude/node_modules"), { recursive: true });
    expect(await project.send("PreToolUse")).toMatchObject({
      decision: expect.toBeOneOf([held, "deny"]),
      text: has("kit was not found"),
    });
  });

  test.skipIf(glue)("9. kit changes only its own entries", async () => {
    const project = await setUp({ guard });
    const file = project.settingsFile();
    const settings = project.json(file);
    const [event = ""] = Object.keys(settings.hooks);
    const theirs = JSON.parse(
      JSON.stringify(settings.hooks[event]).replaceAll(/"(?:[^"\\]|\\.)*3>&1(?:[^"\\]|\\.)*"/g, '"true"'),
    );
    project.write({
      [file]: { ...settings, hooks: { ...settings.hooks, [event]: [...theirs, ...settings.hooks[event]] } },
    });
    await project.kitOk("uninstall", "--all");
    expect(project.json(file).hooks).toEqual({ [event]: theirs });
  });

  test("5, 9. kit refuses a hook that cannot work, a file that it cannot read as its own, and a link", async () => {
    const project = await setUp({ guard });
    const file = project.settingsFile();
    const install = (path: string) => project.kit(["install", path]);
    project.write({ "never.ts": hook('on: "PreToolUse", tools: ["bash"], run() {}') });
    expect(await install("never.ts")).toMatchObject({ code: 1, stderr: has('"Bash"') });

    project.write({ [file]: '{ "hooks": ' });
    expect(await install(".claude/hooks/guard.ts")).toMatchObject({
      code: 1,
      stderr: has(glue ? "is not kit's" : "not valid JSON"),
    });
    expect(project.read(file)).toBe('{ "hooks": ');

    rmSync(file);
    rmSync(project.path(".claude/kit"), { recursive: true, force: true });
    symlinkSync(project.path("sub"), project.path(".claude/kit"));
    expect(await install(".claude/hooks/guard.ts")).toMatchObject({ code: 1, stderr: has("link") });
    expect(filesIn(project.path("sub"))).toEqual([project.path("sub/kept.txt")]);
  });

  test("8. an endless Stop hook is let go across processes, and counts anew at the next prompt", async () => {
    const project = await setUp({ nag: hook(`on: "Stop", maxBlocks: 2, run: () => block("More.")`) });
    const replies = [];
    for (const stop_hook_active of [false, true, true, false])
      replies.push(await project.send("Stop", { stop_hook_active }));
    const blocked = { decision: "block", text: expect.stringMatching(/^Blocked by the hook "nag": More\.$/m) };
    expect(replies).toMatchObject([blocked, blocked, { decision: undefined, text: has('"nag"') }, blocked]);
  });

  test("10, 13. an entry names no path of this machine, and guards a subfolder and a worktree as it does the root", async () => {
    const project = await setUp({
      guard,
      seeds: hook('on: "PreToolUse", files: ["/seeds/"], run: () => deny("No seeds.")'),
    });
    const [beside] = addWorktrees(project, "../beside");
    const committed = project.git("ls-files").trim().split("\n");
    expect(committed.map((file) => project.path(file))).toContain(project.settingsFile());
    for (const text of [project.root, kitDir, process.execPath, "npx "])
      expect
        .soft(
          committed.filter((file) => project.read(file).includes(text)),
          text,
        )
        .toEqual([]);

    for (const start of [project.path("sub"), beside])
      expect(await project.send("PreToolUse", shell("forbidden"), { start })).toMatchObject(DENIED);
    for (const [start, checkout] of [
      [beside, beside],
      [beside, project.dir],
      [project.dir, beside],
    ]) {
      const { text } = await project.send("PreToolUse", writing(rig, `${checkout}/seeds/a.sql`), { start });
      expect(text).toContain("No seeds.");
    }
    expect(
      await project.send("PreToolUse", writing(rig, `${beside}/sub/seeds/a.sql`), { start: beside }),
    ).toMatchObject(SILENT);
  });

  test("11. looking at a fresh clone runs none of its code", async () => {
    const leavesMark = 'import { writeFileSync } from "node:fs"; writeFileSync(process.env.HOME + "/loaded", "");';
    const project = await setUp({ marks: hook('on: "PreToolUse", run() {}', leavesMark) });
    addWorktrees(project);
    project.git("clone", "--quiet", ".", "../clone");
    rmSync(join(project.home, "loaded"));
    expect(await project.kit(["show"], { cwd: "../clone" })).toMatchObject({ stdout: has("marks") });
    expect(project.has("../home/loaded")).toBe(false);
  });

  test("12, 14. kit's files keep no secret, and a stale, damaged or deleted cache changes no verdict", async () => {
    const project = await setUp({ guard: bashGuard("") });
    const secret = "plum-tree-4821";
    const call = shell(`forbidden --with ${secret}`);
    expect(await project.send("PreToolUse", call)).toMatchObject(SILENT);
    project.write({ ".claude/hooks/guard.ts": guard });
    expect(await project.send("PreToolUse", call)).toMatchObject(DENIED);

    expect(project.runs()).toHaveLength(2);
    const own = join(project.home, ".claude/kit");
    expect(filesIn(own).filter((path) => readFileSync(path, "latin1").includes(secret))).toEqual([]);

    const cached = filesIn(join(own, "cache"));
    expect(cached).not.toEqual([]);
    for (const path of cached) writeFileSync(path, readFileSync(path).subarray(0, statSync(path).size / 2));
    expect(await project.send("PreToolUse", call)).toMatchObject(DENIED);
    rmSync(join(own, "cache"), { recursive: true });
    expect(await project.send("PreToolUse", call)).toMatchObject(DENIED);
  });
});
