// Hooks that a client loads and that still do nothing. Each finding is held against what the real client does.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CodexProject } from "../../../../test-support/codex.ts";
import { doctor, ECHO, type Finding, guarded, marking } from "../../../../test-support/doctor.ts";
import { kitDir, Project } from "../../../../test-support/project.ts";
import { bashEvent } from "../../../../test-support/testing.ts";

const SETTINGS = ".claude/settings.json";
const USER = `../home/${SETTINGS}`;
const groupsOf = (handlers: object[]) => handlers.map((handler) => ({ hooks: [handler] }));
const hasFinding = (findings: Finding[], place: string) => findings.some((one) => one.place.startsWith(place));

test.for<[name: string, where: string, severity: string]>([
  ["CLAUDE_CODE_SIMPLE", USER, "fault"],
  ["CLAUDE_CODE_SIMPLE", "../home/.claude.json", "fault"],
  ["CLAUDE_CODE_SIMPLE", "the environment", "fault"],
  ["CLAUDE_CODE_SAFE_MODE", USER, "fault"],
  ["CLAUDE_CODE_RESTRICTED", "the environment", "fault"],
  ["CLAUDE_CODE_SIMPLE", ".claude/settings.local.json", "warning"],
  ["CLAUDE_CODE_SIMPLE", SETTINGS, "warning"],
])("%s in %s is a %s", async ([name, where, severity]) => {
  const hooks = { UserPromptSubmit: groupsOf([marking("fired")]) };
  const project = new Project({ [SETTINGS]: { hooks } });
  const env = where.endsWith(".json") ? {} : { [name]: "1" };
  if (where.endsWith(".json"))
    project.write({ [where]: { env: { [name]: "true" }, ...(where === SETTINGS && { hooks }) } });
  expect((await doctor(project, { env })).kinds).toEqual([`${severity} hooks-disabled`]);
  await project.claude({ script: [], env });
  expect(project.has("fired")).toBe(severity === "warning");
});

test("a handler has a finding exactly when it does not do its work", async () => {
  const conditions = [
    ["Bash(touch *)", "Bash", "Bash(touch:*)", "Write(*.ts)"],
    ["touch *", "touch", "bash(touch *)", "Bash (touch *)", " Bash(touch *)", "Bash(touch *", "*", "Bash|Write"],
    [
      "Bash(touch *), Bash(ls *)",
      "Bash(touch *) Bash(ls *)",
      "Bash(touch *)|Write",
      "Bash(touch *|ls *)",
      "Write(*.{ts,js})",
    ],
  ].flat();
  const tests = [
    [
      "[ a = a ]",
      "bash -c '[[ a ]]'",
      '[ -n "$CLAUDE_PROJECT_DIR" ]',
      '[ -n "$CLAUDE_MINE" ]',
      '[ -n "${CLAUDE_PLUGIN_ROOT:-x}" ]',
    ],
    ['FILE_PATH=a; [ -n "$FILE_PATH" ]', "[[ a ]]", "sh -c '[[ a ]]'", "[ a == a ]", "cat <<< a", "source /dev/null"],
    ["cat <(echo)", "a=(1)", 'echo "${HOME/a/b}"', "function f { :; }; f", "echo ${CLAUDE_PLUGIN_ROOT}"],
    ["CLAUDE_FILE_PATHS", "CLAUDE_TOOL_INPUT_FILE_PATH", "TOOL_INPUT", "CLAUDE_ENV_FILE"].map(
      (name) => `[ -n "$${name}" ]`,
    ),
  ].flat();
  const cases: { matcher?: string; if?: string; first?: string }[] = [
    ...conditions.map((condition) => ({ if: condition })),
    ...["Edit", "Edit|Bash", "^B", "^E"].map((matcher) => ({ matcher, if: "Bash(touch *)" })),
    ...tests.map((first) => ({ first })),
  ];
  const groups = cases.map(({ matcher, first = ":", ...fields }, index) => ({
    matcher,
    hooks: [{ ...marking(""), command: `${first} && ${marking(`did-${index}`).command}`, ...fields }],
  }));
  // After the call, where a syntax error's exit code blocks nothing.
  const project = new Project({ [SETTINGS]: { env: { CLAUDE_MINE: "1" }, hooks: { PostToolUse: groups } } });
  await project.claude({
    args: ["--permission-mode", "acceptEdits"],
    script: [
      { tool: "Bash", input: { command: "touch x" } },
      { tool: "Write", input: { file_path: "a.ts", content: "" } },
    ],
  });
  const { findings } = await doctor(project);
  const idle = cases.filter((_, index) => !project.has(`did-${index}`));
  expect(cases.filter((_, index) => hasFinding(findings, `hooks.PostToolUse[${index}]`))).toEqual(idle);
  expect(findings).toHaveLength(idle.length);
  expect(idle.length).toBeLessThan(cases.length);
});

test("a prompt hook has a finding exactly on the events where no model is asked", async () => {
  const events = [
    "Setup",
    "SessionStart",
    "InstructionsLoaded",
    "UserPromptSubmit",
    "MessageDisplay",
    "Stop",
    "SessionEnd",
  ];
  const hooks = events.map((event) => [event, groupsOf([{ type: "prompt", prompt: `On ${event}?` }, marking(event)])]);
  const project = new Project({ "CLAUDE.md": "Hello.", [SETTINGS]: { hooks: Object.fromEntries(hooks) } });
  const asked = JSON.stringify((await project.claude({ script: [], args: ["--init"] })).requests);
  const { findings } = await doctor(project);
  expect(events.filter((event) => project.has(event))).toEqual(events);
  expect(events.filter((event) => hasFinding(findings, `hooks.${event}[`))).toEqual(
    events.filter((event) => !asked.includes(`On ${event}?`)),
  );
});

test("an async hook cannot block and stalls nobody, and a relative path works at startup", async () => {
  const hooks = {
    SessionStart: [{ matcher: "startup", hooks: [{ type: "command", command: "sh start.sh" }] }],
    PreToolUse: groupsOf([
      { type: "command", command: "exit 1", async: true, onFailure: "block" },
      { type: "command", command: "sleep 600", async: true, timeout: 5000 },
    ]),
  };
  const project = new Project({ "start.sh": "touch started", [SETTINGS]: { hooks } });
  expect((await project.claude({ script: ECHO })).toolResults).toMatchObject([{ text: "hi" }]);
  expect(project.has("started")).toBe(true);
  expect((await doctor(project)).findings).toMatchObject([{ place: "hooks.PreToolUse[0].hooks[0].onFailure" }]);
});

test("hooks in the front matter of agents, skills and commands are checked", async () => {
  const file = (name: string, matcher: string, more = "") =>
    `---\nname: ${name}\ndescription: Use when: asked\nhooks:\n  PreToolUse:\n    - matcher: ${matcher}\n      hooks:\n        - type: command\n          command: ${marking(name).command}\n${more}---\nHello.\n`;
  const project = new Project({
    "../home/.claude/agents/good.md": file("good", "Bash"),
    "../home/.claude/agents/team/lower.md": `\uFEFF${file("lower", "bash").replaceAll("\n", "\r\n")}`,
    ".claude/skills/rooted/SKILL.md": file(
      "rooted",
      "Bash",
      '        - type: command\n          command: ls "${CLAUDE_PLUGIN_ROOT}"\n',
    ),
    ".claude/skills/invalid/SKILL.md": file("invalid", "Bash", "        - type: script\n"),
    ".claude/commands/broken.md": file("broken", "[Bash", "  x: {\n"),
  });
  const { findings } = await doctor(project);
  expect(findings.map(({ file: path, code }) => `${path.split(".claude/")[1]} ${code}`).sort()).toEqual([
    "agents/team/lower.md matcher",
    "commands/broken.md file-dropped",
    "skills/invalid/SKILL.md file-dropped",
  ]);
  const skills = ["rooted", "invalid", "broken"].map((skill) => ({ tool: "Skill", input: { skill } }));
  await project.claude({ args: ["--agent", "good", "--allowedTools", "Skill"], script: [...skills, ...ECHO] });
  await project.claude({ args: ["--agent", "lower"], script: ECHO });
  expect(["good", "lower", "rooted", "invalid", "broken"].filter((name) => project.has(name))).toEqual([
    "good",
    "rooted",
  ]);
});

test("hooks in Codex's config.toml are checked, and their trust too", async () => {
  const table = (matcher: string, more = "") =>
    `[[hooks.PreToolUse]]\nmatcher = "${matcher}"\n[[hooks.PreToolUse.hooks]]\ntype = "command"\ncommand = "touch ${matcher}"\n${more}`;
  const CONFIG = ".codex/config.toml";
  const project = new CodexProject({ [CONFIG]: table("Bash") + table("shell") });
  project.trustFolders();
  expect((await doctor(project)).kinds).toEqual(["fault matcher", "warning trust", "warning trust"]);
  await project.approveHooks();
  expect((await doctor(project)).findings).toMatchObject([{ file: project.path(CONFIG), cure: 'Use "Bash".' }]);
  await project.codex({ script: ECHO, trust: false });
  expect([project.has("Bash"), project.has("shell")]).toEqual([true, false]);

  project.write({ ".codex/hooks.json": { hooks: { Stop: groupsOf([{ type: "command", command: "true" }]) } } });
  for (const [text, kind] of [
    [table("Bash", 'timeout = "5"'), "fault file-dropped"],
    ["[[hooks", "fault file-dropped"],
    ["model = 5", "fault hooks-disabled"],
    ["[features]\ncodex_hooks = false", "fault hooks-disabled"],
  ]) {
    project.write({ [CONFIG]: text! });
    expect((await doctor(project)).kinds).toEqual([kind]);
    expect((await project.listHooks())[0]!.hooks).toEqual([]);
  }
});

/** Gives the project a kit of its own, which the launcher then prefers. */
function pin(project: Project) {
  const pinned = project.path("node_modules/@kit/cli");
  mkdirSync(pinned, { recursive: true });
  for (const name of ["package.json", "dist", "templates"])
    cpSync(join(kitDir, name), join(pinned, name), { recursive: true });
  return pinned;
}

test("the kit that the launcher starts is the one checked: its templates, and that it answers", async () => {
  const project = new Project();
  Object.assign(project.env, { KIT_NO_HAND_OVER: "1" });
  await project.kitOk("install", "safe-git");
  const pinned = pin(project);
  expect((await doctor(project)).findings).toEqual([]);

  rmSync(join(pinned, "templates/safe-git.ts"));
  expect((await doctor(project)).findings).toMatchObject([
    { severity: "fault", place: 'hook "safe-git"', problem: expect.stringContaining(pinned) },
  ]);
  expect((await project.fire(bashEvent("ls", { cwd: project.dir }))).decision).toBe("ask");
  await project.kitOk("install", "safe-git", "--copy");
  expect((await doctor(project)).findings).toEqual([]);

  // As a kit does that trusts a damaged cache.
  project.write({
    "../home/.claude/kit/cache/damaged": "",
    [join(pinned, "dist/hook.cjs")]:
      `if (require("fs").existsSync(process.env.CLAUDE_CONFIG_DIR + "/kit/cache/damaged")) process.kill(process.pid, "SIGKILL");`,
  });
  expect((await doctor(project)).findings).toMatchObject([
    { code: "kit-crashes", file: project.path("../home/.claude/kit/cache") },
  ]);
  project.write({ [join(pinned, "dist/hook.cjs")]: 'require("./gone.cjs");' });
  expect((await doctor(project)).findings).toMatchObject([{ code: "kit-crashes", file: pinned }]);
});

test.for(["cache", "logs"])("a %s folder that cannot be written to is a fault", async (name) => {
  const project = await guarded();
  const folder = project.path(`../home/.claude/kit/${name}`);
  rmSync(folder, { recursive: true, force: true });
  writeFileSync(folder, "");
  expect((await doctor(project)).findings).toMatchObject([{ severity: "fault", code: "kit-folder", file: folder }]);
  rmSync(folder);
  expect((await doctor(project)).findings).toEqual([]);
  expect(project.runs()).toEqual([]);
});
