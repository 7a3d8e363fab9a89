import { expect, test } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";

const hooks = {
  push: bashGuard(
    `console.log("noise"); process.getBuiltinModule("node:child_process").execSync("echo noise", { stdio: "inherit" }); context.store.set("seen", 1); if (command.includes("-f")) return deny("No force.");`,
  ),
  env: hook(`on: "PreToolUse", files: [".env"], run: (event) => ask("Writes " + event.tool_input.content)`),
  prompt: hook(`on: "UserPromptSubmit", run: (event) => addContext("Heard " + event.prompt)`),
  resume: hook(`on: "SessionStart", match: ["resume"], run: () => warn("Back")`),
  mcp: hook(`on: "PreToolUse", tools: /^mcp__/, run: (event) => deny(event.tool_input.table)`),
};

const trial = async (project: Project, ...args: string[]) => JSON.parse(await project.kitOk("try", "--json", ...args));

test("it shows each verdict, why the other hooks did not fire, and the reply, and leaves no trace", async () => {
  const project = await Project.withHooks({ ...hooks, off: bashGuard(`return deny("Off.")`) });
  project.write({ ".claude/kit.local.json": { version: 1, hooks: [{ name: "off", enabled: false }] } });
  const settings = project.read(".claude/settings.local.json");

  const shown = await project.kitOk("try", "--bash", "touch ran -f");
  expect(shown).toMatch(/push +project +deny +[\d.]+ ms\n +No force\./);
  expect(shown).toMatch(/env +project +the call changes no file that matches \.env/);
  expect(shown).toMatch(/prompt +project +another event: it is for UserPromptSubmit/);
  expect(shown).toMatch(/mcp +project +another tool: it is for \/\^mcp__\//);
  expect(shown).toMatch(/off +project +disabled/);
  expect(shown).toMatch(/Reply: deny\n.*"permissionDecision":"deny"/);
  expect(shown).not.toContain("Note:");
  expect(await project.kitOk("try", "off", "--bash", "ls")).toMatch(/Reply: deny.*off is disabled.*kit enable off/s);

  const { event, reply } = await trial(project, "--bash", "touch ran -f");
  expect(["ran", "../home/.claude/kit/logs", "../home/.claude/kit/state"].filter((file) => project.has(file))).toEqual(
    [],
  );
  expect(project.read(".claude/settings.local.json")).toBe(settings);
  // Only a real denial can be let through.
  expect(JSON.parse((await project.kit(["run"], { stdin: event })).stdout)).toEqual({
    ...JSON.parse(reply),
    systemMessage: expect.stringContaining("kit allow-once"),
  });
});

test("each kind of sample event reaches its hooks", async () => {
  const project = await Project.withHooks(hooks);
  expect(await trial(project, "--write", ".env", "--content", "A=1")).toMatchObject({
    verdict: "ask",
    reasons: ["Writes A=1"],
  });
  expect(project.has(".env")).toBe(false);
  expect(await trial(project, "--prompt", "hi")).toMatchObject({ contexts: ["Heard hi"] });
  expect(await trial(project, "--tool", "mcp__db__drop", "--input", '{"table":"users"}')).toMatchObject({
    reasons: ["users"],
  });
  expect(await trial(project, "--event", "SessionStart", "--input", '{"source":"resume"}')).toMatchObject({
    verdict: "warn",
  });
  expect(await project.kitOk("try", "--event", "SessionStart")).toMatch(
    /resume +project +another source: it is for resume/,
  );
});

test("named hooks and files are tried alone, and a hook that fails makes it exit 1", async () => {
  const project = await Project.withHooks(hooks, { "draft.ts": bashGuard("process.exit(0)") });
  expect(await trial(project, "env", "--bash", "x -f")).toMatchObject({
    ran: [],
    skipped: [{ name: "env" }],
    reply: "",
  });
  const { code, stdout } = await project.kit(["try", "draft.ts", "--bash", "ls"]);
  expect(stdout).toMatch(/draft +ask \(failed\).*\n +it called process\.exit/);
  expect(code).toBe(1);
});

test.each(["try", "replay"])(
  "kit %s takes a bundle as kit install does, and points from a name to its file",
  async (command) => {
    const project = new Project({ ".claude/hooks/draft.ts": bashGuard(""), "src/a.ts": "" });
    await project.kitOk("install", "bundle:git");
    const flags = command === "try" ? ["--bash", "ls"] : [];
    for (const word of ["git", "bundle:git"])
      expect(await project.kitOk(command, word, ...flags, "--json")).toContain('"git-commit-msg"');
    expect((await project.kit([command, "draft", ...flags], { cwd: "src" })).stderr).toContain(
      "For the file, write ../.claude/hooks/draft.ts",
    );
  },
);

test("a template can be tried before it is installed", async () => {
  const project = new Project();
  expect(await project.kitOk("try", "safe-shell", "--bash", "git reset --hard")).toMatch(
    /safe-shell +deny.*safe-shell is not installed.*kit install safe-shell/s,
  );
  expect(await project.kitOk("try", "python-lint", "--write", "a.py")).toMatch(/add: --event <name>.*for PostToolUse/s);
});

test("a script's reason is not repeated as its log", async () => {
  const project = new Project({ "no.sh": "echo Not this. >&2; exit 2" });
  await project.kitOk("install", "./no.sh", "--on", "PreToolUse");
  expect(await project.kitOk("try", "no", "--bash", "ls")).toMatch(/exit 2\n +Not this\.\n\n/);
});

test("a script in an unquoted command is not taken for a hook, and so is not run", async () => {
  const project = new Project({ "deploy.cjs": 'require("node:fs").writeFileSync("deployed", "");' });
  expect((await project.kit(["try", "--bash", "node", "deploy.cjs"])).code).toBe(1);
  expect(project.has("deployed")).toBe(false);
});

test("a saved event is answered as the client that sent it would be", async () => {
  const event = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } };
  const project = new Project({
    "guard.ts": bashGuard("return ask(command)"),
    "claude.json": `\uFEFF${JSON.stringify(event, undefined, 2).replaceAll("\n", "\r\n")}`,
    "typo.json": { ...event, hook_event_name: "PreTooUse" },
    "codex.json": { ...event, turn_id: "1" },
  });
  expect((await trial(project, "guard.ts", "--payload", "claude.json")).reply).toContain('"ask"');
  expect((await trial(project, "guard.ts", "--payload", "codex.json")).reply).toContain('"deny"');
  expect((await project.kit(["try", "--payload", "typo.json"])).stderr).toContain('Did you mean "PreToolUse"?');
});

test.each([
  [[], "Say what to try"],
  [["--event", "SesionStart"], 'Did you mean "SessionStart"?'],
  [["--bash", "ls", "--prompt", "hi"], "Give one"],
  [["--bash", "ls", "--event", "Stop"], "does not fit Stop"],
  [["--tool", "Read", "--input", "{"], "kit: --input is not valid JSON."],
  [["--bash", "npm", "publish", "--json"], 'quote it: --bash "npm publish".'],
  [["--bash", "git", "push", "--force"], 'quote it: --bash "git push --force".'],
  [["--prompt=fix", "it"], 'quote it: --prompt "fix it".'],
  [["--payload", "."], ". is not a file"],
  [["--payload", "event.json", "--bash", "ls"], "Give one"],
  [["nope", "--bash", "ls"], "is not an installed hook or bundle, a template or a file"],
])("%j is refused with its cause", async (args, message) => {
  expect(await new Project().kit(["try", ...args])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
});
