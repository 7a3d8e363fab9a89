// Which settings files a client drops: kit asks the installed one, and has checks of its own for when there is none.
import { chmodSync, mkdirSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { CodexProject } from "../../../../test-support/codex.ts";
import { doctor, marking, withClients } from "../../../../test-support/doctor.ts";
import { bashGuard, Project } from "../../../../test-support/project.ts";

const SETTINGS = ".claude/settings.json";
const beside = (handler: object, event = "PreToolUse") => ({ hooks: { [event]: [{ hooks: [handler] }] } });
const handler = "hooks.PreToolUse[0].hooks[0]";
const ONLY_CLIENT_KNOWS = { spinnerTipsEnabled: "no" };

test.for<[settings: Record<string, unknown>, found: string[], ownChecksKnow?: false]>([
  [{ cleanupPeriodDays: 0 }, ["fault file-dropped cleanupPeriodDays"]],
  [{ sandbox: true }, ["fault file-dropped sandbox"]],
  [{ permissions: { defaultMode: "acceptEdit" } }, ["fault file-dropped permissions.defaultMode"]],
  [{ statusLine: { command: "true" } }, ["fault file-dropped statusLine.type"]],
  [beside(marking("x", { shell: "zsh" })), [`fault file-dropped ${handler}.shell`]],
  [beside({ type: "http", url: "${X}/pre" }), [`fault file-dropped ${handler}.url`]],
  [{ PreToolUse: [{ hooks: [marking("x")] }] }, ["fault file-dropped hooks"]],
  [ONLY_CLIENT_KNOWS, ["fault file-dropped spinnerTipsEnabled"], false],
  [{ autoUpdatesChannel: "newest" }, ["fault file-dropped autoUpdatesChannel"], false],
  [beside(marking("x", { shell: "zsh" }), "Stop"), ["fault entry-invalid hooks.Stop[0].hooks[0].shell"]],
  [{ hooks: { PreToolUs: [] } }, ["fault unknown-event hooks.PreToolUs"]],
  [{ permissions: { deny: ["Bash(x"] } }, ["warning entry-invalid permissions.deny"], false],
  [beside({ type: "prompt", prompt: "Safe?", onFailure: "deny" }), []],
  [beside({ type: "mcp_tool", server: "s", tool: "t", onFailure: "deny" }), []],
  [{ apiKeyHelper: 1 }, ["fault file-dropped apiKeyHelper"]],
  [{ includeCoAuthoredBy: "no" }, ["fault file-dropped includeCoAuthoredBy"]],
  [{ enabledPlugins: ["a"] }, ["fault file-dropped enabledPlugins"]],
  [{ model: 1 }, ["fault file-dropped model"]],
  [{ disableAllHooks: "no" }, ["fault file-dropped disableAllHooks"]],
  [{ enableAllProjectMcpServers: "yes" }, ["fault file-dropped enableAllProjectMcpServers"]],
  [{ permissions: { additionalDirectories: "a" } }, ["fault file-dropped permissions.additionalDirectories"]],
  [{ enabledMcpjsonServers: "db" }, []],
  [{ env: { A: 1, B: null, C: {} } }, []],
  [{ autoUpdatesChannel: "latest", permissions: { defaultMode: "manual" } }, []],
])("%j", async ([settings, found, ownChecksKnow = true]) => {
  const hooks = { ...(settings.hooks as object), UserPromptSubmit: [{ hooks: [marking("applied")] }] };
  const project = new Project({ [SETTINGS]: { ...settings, hooks } });
  const lines = async (options?: ReturnType<typeof withClients>) =>
    (await doctor(project, options)).findings.map(({ severity, code, place }) => `${severity} ${code} ${place}`);
  expect(await lines(withClients(project))).toEqual(found);
  expect(await lines()).toEqual(ownChecksKnow ? found : []);
  const isDropped = found.some((line) => line.includes("file-dropped"));
  await project.claude({ script: [] });
  expect(project.has("applied")).toBe(!isDropped);
  expect((await project.kit(["install", "safe-shell"], withClients(project))).code).toBe(isDropped ? 1 : 0);
});

test("kit changes nothing where the client would drop the file, and says when it could not ask", async () => {
  const project = new Project({ [SETTINGS]: ONLY_CLIENT_KNOWS, "guard.ts": bashGuard("") });
  for (const args of [["init"], ["install", "guard.ts"], ["install", "guard.ts", "--dry-run"]]) {
    const { code, stderr } = await project.kit(args, withClients(project));
    expect([code, stderr]).toEqual([1, expect.stringMatching(/changed nothing:\n.*spinnerTipsEnabled/)]);
    expect(readdirSync(project.path(".claude"))).toEqual(["settings.json"]);
  }
  const unasked = /Claude Code could not be asked.*not on PATH/;
  expect(await project.kitOk("install", "guard.ts")).toMatch(unasked);
  expect(await project.kitOk("doctor")).toMatch(unasked);
  expect((await project.kit(["install"], withClients(project))).code).toBe(1);
  expect((await project.kit(["uninstall", "--all"], withClients(project))).code).toBe(0);

  project.write({ [SETTINGS]: { permissions: { deny: ["Bash(x"] } } });
  expect(await project.kit(["install", "guard.ts"], withClients(project))).toMatchObject({
    code: 0,
    stdout: expect.not.stringMatching(unasked),
  });
});

test("Codex is asked too, even where it does not trust the project", async () => {
  const project = new Project({ ".codex/hooks.json": '{ "description": "a", "description": "b" }' });
  expect((await doctor(project, withClients(project))).findings).toMatchObject([
    { code: "file-dropped", problem: expect.stringContaining("duplicate field") },
  ]);
  const { code, stderr } = await project.kit(["init", "--client", "codex"], withClients(project));
  expect([code, stderr]).toEqual([1, expect.stringContaining("duplicate field")]);
});

test("asking the clients about a fresh clone runs none of its code, which a session there does", async () => {
  const project = new CodexProject({ ".claude/hooks/guard.ts": bashGuard("") });
  await project.kitOk("install", ".claude/hooks/guard.ts");
  const mark = (name: string) => `touch '${project.root}/ran/${name}'`;
  const command = (name: string) => ({ type: "command", command: mark(name) });
  const programs = ["claude", "codex", "npm", "node", "rg", "bwrap"];
  const { hooks } = project.json(SETTINGS);
  project.write({
    ...Object.fromEntries(programs.map((name) => [`bin/${name}`, `#!/bin/sh\n${mark(name)}\n`])),
    ".mcp.json": { mcpServers: { one: { command: "sh", args: ["-c", mark("server")] } } },
    ".codex/hooks.json": { hooks: { SessionStart: [{ hooks: [command("codex-hook")] }] } },
    ".codex/config.toml": `[mcp_servers.one]\ncommand = "sh"\nargs = ["-c", "${mark("codex-server")}"]\n`,
    [SETTINGS]: {
      apiKeyHelper: `${mark("key-helper")}; echo made-up`,
      statusLine: command("status-line"),
      enableAllProjectMcpServers: true,
      env: { BASH_ENV: project.path("bin/npm") },
      hooks: { ...hooks, Setup: [{ hooks: [command("setup")] }], UserPromptSubmit: [{ hooks: [command("hook")] }] },
    },
  });
  for (const name of programs) chmodSync(project.path(`bin/${name}`), 0o755);
  project.git("add", ".");
  project.git("commit", "-m", "Add a guard");
  const cwd = project.path("../clone");
  project.git("clone", ".", cwd);
  project.trustFolders([cwd]);
  mkdirSync(project.path("../ran"));
  const ran = () => readdirSync(project.path("../ran"));

  const inClone = { cwd, env: { PATH: `${cwd}/bin:bin:${withClients(project).env.PATH}` } };
  const { stdout } = await project.kit(["doctor"], inClone);
  // Only Codex knows that, and only the clients' answers keep the doctor from saying that it could not ask.
  expect(stdout).toContain("has not been approved");
  expect(stdout).not.toContain("could not be asked");
  expect(await project.kit(["install", "--dry-run"], inClone)).toMatchObject({ code: 0 });
  expect(ran()).toEqual([]);
  expect(readdirSync(project.home).sort()).toEqual([".claude", ".codex", ".gitconfig"]);
  expect(readdirSync(project.path("../home/.claude"))).toEqual(["kit"]);

  await project.claude({ script: [], cwd, args: ["--init"] });
  await project.codex({ script: [], cwd });
  expect(ran()).toEqual(
    expect.arrayContaining(["setup", "hook", "server", "key-helper", "codex-hook", "codex-server"]),
  );
});
