import { userInfo } from "node:os";
import { homeDir } from "@kit/shared";
import { bashEvent, preToolUse, testHook } from "@kit/testing";
import { afterEach, expect, test, vi } from "vitest";
import protectFiles from "../../templates/protect-files.ts";
import safeShell from "../../templates/safe-shell.ts";
import { hook, Project } from "../../../../test-support/project.ts";

afterEach(() => void vi.unstubAllEnvs());

const write = (file_path: string) => ({ tool: "Write", input: { file_path, content: "{}" } });

test.each([
  ["", "../home/.claude/settings.json"],
  ["../config", "../config/settings.json"],
])("with CLAUDE_CONFIG_DIR=%j, the real client is asked about %s, after a cd too", async (value, settings) => {
  const project = new Project({ "src/a.ts": "" });
  await project.kitOk("install", "protect-files");
  await project.claude({
    args: ["--allowedTools", "Bash,Write"],
    env: { CLAUDE_CONFIG_DIR: value },
    script: [{ tool: "Bash", input: { command: "cd src" } }, write(project.path(settings))],
  });
  // The client has a question of its own about these files, and shows that one.
  const { stdout } = await project.kit(["logs", "--json"], { env: { CLAUDE_CONFIG_DIR: value } });
  expect(stdout).toContain("This changes hooks or settings");
  expect(project.has(settings)).toBe(false);
});

test("a hook sees the clients' folders as a client started in a subfolder does", async () => {
  const project = await Project.withHooks(
    {
      show: hook(
        `on: "PreToolUse", run: () => deny(JSON.stringify([process.env.CLAUDE_CONFIG_DIR, process.env.CODEX_HOME]))`,
      ),
    },
    { "src/a.ts": "" },
  );
  const env = { CLAUDE_PROJECT_DIR: project.path("src"), CLAUDE_CONFIG_DIR: "config", CODEX_HOME: "" };
  const { reason } = await project.fire(bashEvent("ls"), { env });
  expect(reason).toContain(JSON.stringify([project.path("src/config"), null]));
  expect(project.has("src/config/kit/logs")).toBe(true);
});

test("an empty HOME or CODEX_HOME is an unset one", async () => {
  for (const name of ["HOME", "CLAUDE_CONFIG_DIR", "CODEX_HOME"]) vi.stubEnv(name, "");
  const { homedir } = userInfo();
  expect(homeDir()).toBe(homedir);
  // The calls are only judged.
  for (const file of [".claude/settings.json", ".codex/hooks.json"]) {
    const event = preToolUse("Write", { file_path: `${homedir}/${file}`, content: "" }, { cwd: "/project" });
    expect(await testHook(protectFiles, event)).toMatchObject({ outcome: "ask", errors: [] });
  }
});

test.each([
  ["", "rm -rf $TMPDIR/usr", "deny"],
  ["", 'rm -rf "$(mktemp -d)" "${TMPDIR:-/tmp}/build"', "none"],
  ["usr", "rm -rf /usr/lib", "deny"],
])("with TMPDIR=%j, safe-shell's verdict on %s is %s", async (value, line, outcome) => {
  vi.stubEnv("TMPDIR", value);
  expect((await testHook(safeShell, bashEvent(line, { cwd: "/project" }))).outcome).toBe(outcome);
});
