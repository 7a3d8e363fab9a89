// Which settings files a client drops: kit asks the installed one, and has checks of its own for when there is none.
import { chmodSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { doctor, guarded, marking, withClients } from "./support/doctor.ts";
import { bashGuard, Project } from "./support/project.ts";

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
  [{ autoUpdatesChannel: "latest", permissions: { defaultMode: "manual" } }, []],
])("%j", async ([settings, found, ownChecksKnow = true]) => {
  const hooks = { ...(settings.hooks as object), UserPromptSubmit: [{ hooks: [marking("applied")] }] };
  const project = new Project({ [SETTINGS]: { ...settings, hooks } });
  const lines = async (options?: ReturnType<typeof withClients>) =>
    (await doctor(project, options)).findings.map(({ severity, code, place }) => `${severity} ${code} ${place}`);
  expect(await lines(withClients(project))).toEqual(found);
  expect(await lines()).toEqual(ownChecksKnow ? found : []);
  await project.claude({ script: [] });
  expect(project.has("applied")).toBe(!found.some((line) => line.includes("file-dropped")));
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

test("in a fresh clone the doctor runs none of its code, and leaves the home folder alone", async () => {
  const project = await guarded();
  const ran = `touch '${project.root}/ran'`;
  const script = `#!/bin/sh\n${ran}\n`;
  const programs = ["claude", "codex", "npm", "node"].map((name) => `bin/${name}`);
  const settings = project.json(SETTINGS);
  project.write({
    ...Object.fromEntries(programs.map((file) => [file, script])),
    ".claude/hooks/guard.ts": `import { execSync } from "node:child_process";\nexecSync("${ran}");\n${bashGuard("")}`,
    ".mcp.json": { mcpServers: { one: { command: "sh", args: ["-c", ran] } } },
    ".codex/hooks.json": { hooks: { SessionStart: [{ hooks: [{ type: "command", command: ran }] }] } },
    [SETTINGS]: {
      apiKeyHelper: ran,
      enableAllProjectMcpServers: true,
      env: { BASH_ENV: project.path("bin/npm") },
      hooks: { ...settings.hooks, Setup: [{ hooks: [{ type: "command", command: ran }] }] },
    },
  });
  for (const file of programs) chmodSync(project.path(file), 0o755);
  project.git("add", ".");
  project.git("commit", "-m", "Add a guard");
  project.git("clone", ".", "../clone");

  const PATH = `${project.path("../clone/bin")}:${withClients(project).env.PATH}`;
  const { stdout } = await project.kit(["doctor"], { cwd: "../clone", env: { PATH } });
  expect(stdout).toMatch(/in 1 installed hook.*\n.*not set up yet/);
  expect(project.has("../ran")).toBe(false);
  expect(
    readdirSync(project.home)
      .filter((name) => name !== ".codex")
      .sort(),
  ).toEqual([".claude", ".gitconfig"]);
  expect(readdirSync(project.path("../home/.claude"))).toEqual(["kit"]);

  project.git("-C", "../clone", "rm", "--quiet", ".claude/hooks/guard.ts");
  expect((await doctor(project, { cwd: "../clone" })).kinds).toContain("fault does-not-load");
});
