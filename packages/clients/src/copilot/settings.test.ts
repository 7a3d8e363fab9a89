import { expect, test } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";

const FILE = ".github/hooks/kit.json";

async function findingsIn(project: Project, cwd = ".") {
  const { findings } = JSON.parse((await project.kit(["doctor", "--json"], { cwd })).stdout);
  return (findings as { problem: string }[]).filter(({ problem }) => problem.includes("Copilot"));
}

const trust = (project: Project) =>
  project.write({
    "../home/.copilot/config.json": `// A comment.\n${JSON.stringify({ trustedFolders: [project.dir] })}`,
  });

test("a project for Copilot alone has no other client's settings, and uninstalling leaves only what others wrote", async () => {
  const project = new Project({ "guard.ts": bashGuard("") });
  expect(await project.kitOk("init", "--client", "copilot")).toContain("until you trust the folder");
  await project.kitOk("install", "guard.ts");
  expect(project.has(".claude/settings.json")).toBe(false);
  const written = project.json(FILE);
  expect(written).toMatchObject({ version: 1, hooks: { PreToolUse: [{ bash: expect.stringContaining("copilot") }] } });

  const theirs = { type: "command", bash: "true" };
  project.write({ [FILE]: { ...written, hooks: { ...written.hooks, PreToolUse: [theirs] } } });
  await project.kitOk("install");
  expect(project.json(FILE).hooks.PreToolUse).toEqual([theirs, ...written.hooks.PreToolUse]);
  await project.kitOk("uninstall", "--all");
  expect(project.json(FILE)).toEqual({ version: 1, hooks: { PreToolUse: [theirs] } });
});

test("the user's entries go in Copilot's own folder, and leave nothing behind", async () => {
  const project = new Project();
  await project.kitOk("init", "--client", "copilot", "--scope", "user");
  await project.kitOk("install", "safe-shell", "--scope", "user");
  expect(project.json("../home/.copilot/hooks/kit.json").hooks.PreToolUse).toHaveLength(1);
  await project.kitOk("uninstall", "--all", "--scope", "user");
  expect(project.has("../home/.copilot/hooks/kit.json")).toBe(false);
});

test("a hook on tools that Copilot lacks is refused", async () => {
  const project = new Project({ "book.ts": hook('on: "PreToolUse", tools: ["NotebookEdit"], run() {}') });
  await project.kitOk("init", "--client", "copilot");
  expect(await project.kit(["install", "book.ts"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no tool named NotebookEdit"),
  });
});

test("without kit, the launcher refuses a permission request and a guarded prompt", async () => {
  const project = new Project({
    "guard.ts": hook('on: ["PermissionRequest", "UserPromptSubmit"], onFailure: "block", run() {}'),
  });
  await project.kitOk("init", "--client", "copilot");
  await project.kitOk("install", "guard.ts");
  await project.exec("rm", ["-r", ".claude/node_modules"]);
  const replyTo = async (event: string) =>
    JSON.parse((await project.exec("bash", ["-c", project.json(FILE).hooks[event][0].bash])).stdout);
  const why = expect.stringContaining("kit was not found");
  expect(await replyTo("PermissionRequest")).toEqual({ behavior: "deny", message: why });
  expect(await replyTo("UserPromptSubmit")).toEqual({ decision: "block", reason: why });
});

test("the doctor finds missing trust, and a project that is not at the repository's root", async () => {
  const project = new Project({ "app/a": "" });
  await project.kitOk("init", "--client", "copilot");
  expect(await findingsIn(project)).toMatchObject([{ code: "trust", severity: "fault" }]);
  trust(project);
  expect(await findingsIn(project)).toEqual([]);

  await project.exec("cp", ["-R", ".claude", ".github", "app"]);
  expect(await findingsIn(project, "app")).toMatchObject([{ problem: expect.stringContaining("only at the root") }]);
});

test("the doctor warns of Claude Code's handlers that misbehave on Copilot, but only someone who has it", async () => {
  const handler = { type: "command", command: "echo", args: ["hi"] };
  const project = new Project({
    ".claude/settings.json": { hooks: { PreToolUse: [{ matcher: "mcp__db__query", hooks: [handler] }] } },
  });
  expect(await findingsIn(project)).toEqual([]);
  trust(project);
  expect(await findingsIn(project)).toMatchObject([
    { severity: "warning", place: "hooks.PreToolUse[0].hooks[0].args" },
    { severity: "warning", cure: "Write mcp__db__query|db-query" },
  ]);
});

test("the doctor finds the handlers for which Copilot drops kit's entries in Claude Code's settings", async () => {
  const hooks = {
    Notification: [{ matcher: "", hooks: [{ type: "command", command: "true" }] }],
    Stop: [{ matcher: "", hooks: [{ type: "prompt", prompt: "Done?" }] }],
    TaskCompleted: [{ hooks: [{ type: "prompt", prompt: "Done?" }] }],
  };
  const project = new Project({ ".claude/settings.json": { hooks } });
  trust(project);
  await project.kitOk("init");
  expect(await findingsIn(project)).toMatchObject([
    { code: "file-dropped", place: "hooks.Notification[0].matcher" },
    { code: "file-dropped", place: "hooks.Stop[0].hooks[0].type" },
  ]);
  await project.kitOk("init", "--client", "claude-code,copilot");
  expect(await findingsIn(project)).toEqual([]);
});

test("its own entries cover the hooks for Claude Code, which it runs", async () => {
  const project = await Project.withHooks({ guard: bashGuard("", 'clients: ["claude-code"]') });
  await project.kitOk("init", "--client", "claude-code,copilot");
  expect(project.json(FILE).hooks.PreToolUse).toHaveLength(1);
});
