import { chmodSync, rmSync } from "node:fs";
import { getSettings, isKitCommand } from "@kit/clients/settings";
import { describe, expect, test } from "vitest";
import { bashGuard, hook, kitDir, Project } from "../../../../test-support/project.ts";
import { bashEvent, buildEvent, codexBashEvent } from "../../../../test-support/testing.ts";

const guard = bashGuard(`console.log("noise"); return deny("Nö, in " + context.projectDir);`);
const LAUNCHER = ".claude/kit/project.cjs";

async function committed(files = {}) {
  const project = await Project.withHooks({ guard }, files);
  project.git("add", ".");
  project.git("commit", "-m", "Add hooks");
  return project;
}

test.each(["claude-code", "copilot"])("%s's entries are kit's, and at most 385 characters long", (name) => {
  const settings = getSettings(name);
  const events = Object.keys(settings.client.events);
  expect(events).toContain("PreToolUse");
  for (const event of events)
    for (const scope of ["project", "user"] as const) {
      const [handler] = settings.handlersIn({ hooks: { [event]: [settings.entry(event, [], { scope })] } });
      expect(Object.values(handler!.value).find(isKitCommand)).toMatch(/^.{1,385}$/);
    }
});

describe.each(["/bin/sh", "bash"])("in %s, the entry", (shell) => {
  const fire = (project: Project, start: string, command = project.entry("PreToolUse")!.hooks[0]!.command) =>
    project.exec(shell, ["-c", command], { stdin: bashEvent("ls"), env: { CLAUDE_PROJECT_DIR: start } });
  const held = { code: 1, stdout: "", stderr: expect.stringContaining("Run: kit install") };
  const silent = { code: 0, stdout: "", stderr: "" };

  test("holds the call when a project has no launcher at all, even inside one that has", async () => {
    const project = await committed({ "inner/.claude/kit.json": { version: 1, hooks: [] } });
    expect(await fire(project, project.path("inner"))).toMatchObject(held);
    rmSync(project.path(".claude/kit"), { recursive: true });
    expect(await fire(project, project.dir)).toMatchObject(held);
  });

  test("is silent where there is no project, and in another repository inside one", async () => {
    const project = await committed();
    project.git("init", "other");
    for (const start of [project.home, project.path("other")]) expect(await fire(project, start)).toMatchObject(silent);
  });

  test("passes a spare launcher that has nothing to run, and ends at a drive's root", async () => {
    const project = await committed();
    project.write({ "old/.claude/kit/spare.sh": project.read(".claude/kit/spare.sh") });
    expect((await fire(project, project.path("old"))).stdout).toContain(`Nö, in ${project.dir}"`);
    expect(await fire(project, "Z:/gone")).toMatchObject(held);
  });
});

test("the launchers for sh and for Windows look for kit in the same order", async () => {
  const project = await committed();
  rmSync(project.path(".claude/node_modules"), { recursive: true });
  project.git("worktree", "add", "--detach", "../tree");
  const places = [
    "../tree/.claude/kit/node_modules/@kit/cli",
    "../tree/node_modules/@kit/cli",
    "../tree/node_modules/kit-monorepo/dist",
    "../tree/.claude/node_modules/@kit/cli",
    "../tree/.yarn/unplugged/@kit-cli-1/node_modules/@kit/cli",
    "node_modules/@kit/cli",
    ".yarn/unplugged/@kit-cli-1/node_modules/@kit/cli",
    "../global",
    "../user/node_modules/@kit/cli",
  ];
  // The last is above both checkouts, where anyone may have put it.
  for (const place of [...places, "../node_modules/@kit/cli"])
    project.write({ [`${place}/dist/hook.cjs`]: `require("node:fs").writeSync(3, "${place}");` });
  project.write({ "../bin/kit": `# cmd-shim-target=${project.path("../global/dist/bin.js")}\n` });
  chmodSync(project.path("../bin/kit"), 0o755);
  const env = {
    CLAUDE_PROJECT_DIR: project.path("../tree"),
    CLAUDE_CONFIG_DIR: project.path("../user"),
    PATH: `${project.path("../bin")}:${process.env.PATH}`,
  };
  const options = { stdin: bashEvent("ls"), env };
  for (const place of places) {
    const sh = await project.exec("/bin/sh", ["-c", project.entry("PreToolUse")!.hooks[0]!.command], options);
    const node = await project.exec(process.execPath, [`../tree/${LAUNCHER}`, "claude-code", "PreToolUse"], options);
    expect([sh.stdout, node.stdout]).toEqual([place, place]);
    rmSync(project.path(`${place}/dist/hook.cjs`));
  }
});

test("without kit, a call passes only if every hook is known to run after it", async () => {
  const project = await Project.withHooks({ after: hook(`on: "PostToolUse", files: ["*.ts"], run() {}`) });
  rmSync(project.path(".claude/node_modules"), { recursive: true });
  const replies = async () => [
    (await project.fire(bashEvent("ls"))).stdout,
    (await project.exec(process.execPath, [LAUNCHER, "claude-code", "PreToolUse"], { stdin: bashEvent("ls") })).stdout,
  ];
  const config = project.json(".claude/kit.json");
  project.write({
    ".claude/kit.json": project.read(".claude/kit.json").replaceAll("\n", "\r\n"),
    ".claude/kit.local.json": { version: 1, hooks: [{ name: "after", enabled: true }] },
  });
  expect(await replies()).toEqual(["", ""]);

  const held = expect.stringMatching(/"ask".*kit was not found/);
  for (const added of [{ file: "guard.ts" }, { template: "safe-shell" }, { file: "guard.ts", declares: [] }]) {
    project.write({
      ".claude/kit.json": JSON.stringify({ ...config, hooks: [...config.hooks, { name: "guard", ...added }] }),
    });
    expect(await replies()).toEqual([held, held]);
  }
});

describe("the launcher for Windows", () => {
  const fire = (project: Project, dir: string, event: { hook_event_name: string } = bashEvent("ls"), env = {}) =>
    project.exec(process.execPath, [`${dir}/${LAUNCHER}`, "claude-code", event.hook_event_name], { stdin: event, env });

  test("prints the reply alone, in ASCII, in a checkout and in its worktree", async () => {
    const project = await committed();
    project.git("worktree", "add", "--detach", "../a [tree]");
    for (const dir of [project.dir, project.path("../a [tree]")]) {
      const { code, stdout } = await fire(project, dir);
      expect([code, stdout]).toEqual([0, expect.stringMatching(/^[ -~]+\n$/)]);
      expect(JSON.parse(stdout).hookSpecificOutput.permissionDecisionReason).toContain(`Nö, in ${dir}`);
    }
  });

  test("answers as the one for sh does until a global kit is on PATH", async () => {
    const project = await committed();
    rmSync(project.path(".claude/node_modules"), { recursive: true });
    const command = project.entry("PreToolUse")!.hooks[0]!.command;
    for (const name of ["PreToolUse", "PermissionRequest", "SessionStart", "WorktreeCreate"] as const) {
      const event = buildEvent(name);
      const { code, stdout, stderr } = await project.exec("/bin/sh", ["-c", command.replace("PreToolUse", name)], {
        stdin: event,
      });
      expect(stdout + stderr).toContain("kit was not found");
      expect(await fire(project, project.dir, event)).toMatchObject({ code, stdout, stderr });
    }
    project.write({
      "../npm/kit.cmd": String.raw`"%_prog%"  "%dp0%\node_modules\@kit\cli\dist\bin.js" %*`,
      "../npm/node_modules/@kit/cli/forwards-to": `${kitDir}\n`,
    });
    const found = await fire(project, project.dir, bashEvent("ls"), { PATH: project.path("../npm") });
    expect(found.stdout).toContain('"permissionDecision":"deny"');
  });

  test("passes on the exit code and the words of a kit that crashes", async () => {
    const project = await committed();
    project.write({ "node_modules/@kit/cli/dist/hook.cjs": 'console.log("Broken"); process.exit(2);' });
    expect(await fire(project, project.dir)).toMatchObject({ code: 2, stdout: "", stderr: "Broken\n" });
  });

  test("takes over from Git Bash", async () => {
    const project = await committed();
    project.write({ [LAUNCHER]: "console.log(process.argv.slice(2).join())" });
    expect(await project.fire(bashEvent("ls"), { env: { OSTYPE: "msys" } })).toMatchObject({
      stdout: "claude-code,PreToolUse\n",
    });
  });

  test("is found by Codex's command from a subfolder, which holds nothing that a shell would expand", async () => {
    const project = await committed({ "sub/a.txt": "" });
    await project.kitOk("init", "--client", "all");
    const { hooks } = getSettings("codex").entry("PreToolUse", [], { scope: "project", projectDir: project.dir });
    const { commandWindows } = (hooks as { commandWindows: string }[])[0]!;
    expect(commandWindows).toMatch(/^node -e "[^"$%`]+" codex PreToolUse$/);
    const { stdout } = await project.exec("/bin/sh", ["-c", commandWindows], {
      cwd: "sub",
      stdin: codexBashEvent("ls"),
    });
    expect(stdout).toContain('"permissionDecision":"deny"');
  });
});
