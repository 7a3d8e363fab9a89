// The results of the events that few clients but Claude Code have.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { repoDir } from "../../test-support/packages.ts";
import { CLAUDE_SCENES } from "./cells.ts";
import { obedientProject, said } from "./obedient.ts";

const bash = (command: string) => ({ tool: "Bash", input: { command } });
const skill = (name: string) => ({ tool: "Skill", input: { skill: name } });
const VERBS = ["deny", "ask", "halt"];
const FILES = {
  "CLAUDE.md": "Be brief.\n",
  "sub/kept": "",
  ".claude/commands/mine.md": "Go.\n",
  ...Object.fromEntries(
    VERBS.map((verb) => [
      `.claude/commands/${verb}.md`,
      `---\nallowed-tools: Bash\n---\n!\`touch PreSkillShellCommand.${verb}\`\n`,
    ]),
  ),
};
const EXCEPTIONS = [
  "Setup.addContext",
  "Notification.addContext",
  "ConfigChange.block",
  "PreModelSwitch.warn",
  "DirectoryAdded.warn",
];
const reachesModel = (cell: string) => cell.endsWith(".warn") === EXCEPTIONS.includes(cell);
const args = ["--allowedTools", "Bash,Skill"];

test("in one turn, each result that lets it go on", async () => {
  const { project, order, notGiven } = await obedientProject("claude-code", CLAUDE_SCENES.turn, FILES);
  const standing = CLAUDE_SCENES.turn.filter((cell) => !/\.(?:deny|ask)$/.test(cell));
  const task = { tool: "TaskCreate", input: { subject: "Look", description: "Look." } };
  order(...standing);
  const script = [
    skill("deny"),
    skill("ask"),
    task,
    () => (order(...standing.filter((cell) => cell !== "TaskCreated.block")), task),
    ...["1", "2"].map((taskId) => ({ tool: "TaskUpdate", input: { taskId, status: "completed" } })),
    bash("cd sub"),
  ];
  const env = { CLAUDE_CODE_ENABLE_TASKS: "1", CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" };
  const { modelSaw } = await project.claude({ args: [...args, "--init"], env, prompt: "/mine", script });
  expect.soft(notGiven()).toEqual([]);
  for (const cell of CLAUDE_SCENES.turn) expect.soft(modelSaw.includes(said(cell)), cell).toBe(reachesModel(cell));
  expect(project.git("ls-files", "--others", "PreSkill*")).toBe("");
});

test("a block or a halt ends the turn at a command's expansion and at a batch, but only denies a skill's shell command", async () => {
  const { project, order, notGiven } = await obedientProject("claude-code", CLAUDE_SCENES.ends, FILES);
  for (const cell of CLAUDE_SCENES.ends) {
    order(cell);
    const script = [cell.startsWith("PreSkill") ? skill("halt") : bash("true")];
    const { requests } = await project.claude({ args, prompt: "/mine", script });
    expect.soft(requests.length, cell).toBe(cell.startsWith("UserPrompt") ? 0 : cell.startsWith("PreSkill") ? 2 : 1);
  }
  expect([notGiven(), project.has("PreSkillShellCommand.halt")]).toEqual([[], false]);
});

test("in the terminal: a notification, an interruption, changes of model, folders and settings, and an error", async () => {
  const { project, order, given, notGiven } = await obedientProject("claude-code", CLAUDE_SCENES.terminal);
  project.write({ "../other/kept": "" });
  const gave = (cell: string) => vi.waitFor(() => expect(given()).toContain(cell), 30_000);
  const standing = CLAUDE_SCENES.terminal.filter((cell) => !/\.(?:deny|ask|preapprove)$/.test(cell));
  order(...standing, "PreModelSwitch.deny");
  const errors = Array.from({ length: 10 }, () => ({ status: 400, message: "No more." }));
  const script = [bash("touch asked"), bash("touch started; sleep 60"), ...errors];
  const { modelSaw } = await project.claudeInteractive({ script, timeoutMs: 100_000 }, async (terminal) => {
    async function press(shown: string, keys: string) {
      await terminal.waitFor(shown);
      // It ignores keys that come as a question appears.
      await sleep(1000);
      terminal.type(keys);
    }
    await terminal.waitForPermission();
    await gave("Notification.warn");
    await terminal.answer("yes");
    await terminal.answer("yes");
    await vi.waitUntil(() => project.has("started"), 20_000);
    terminal.type("\u001B");
    await terminal.waitFor("Interrupted");
    await terminal.submit("/model haiku");
    await terminal.waitFor(said("PreModelSwitch.deny"));
    expect.soft(given()).not.toContain("PostModelSwitch.warn");
    order(...standing, "PreModelSwitch.ask");
    await terminal.submit("/model haiku");
    await press(said("PreModelSwitch.ask"), "\u001B");
    expect.soft(given()).not.toContain("PostModelSwitch.warn");
    order(...standing, "PreModelSwitch.preapprove");
    await terminal.submit("/model haiku");
    await gave("PostModelSwitch.warn");
    await terminal.submit(`/add-dir ${project.path("../other")}`);
    await press("Yes, add it", "\u001B[B");
    await press("❯ Yes, add it", "\r");
    await press("Yes, for this session", "\r");
    await gave("DirectoryAdded.warn");
    project.write({ ".claude/settings.json": { ...project.json(".claude/settings.json"), disableAllHooks: true } });
    await gave("ConfigChange.block");
    await terminal.submit("Go on.");
    // Had the change been taken, no hook would run now.
    await gave("StopFailure.warn");
  });
  expect.soft(notGiven()).toEqual([]);
  for (const cell of standing) expect.soft(modelSaw.includes(said(cell)), cell).toBe(reachesModel(cell));
});

test("a block declines a server's question, before the user is asked or after", async () => {
  const { project, order, notGiven } = await obedientProject("claude-code", CLAUDE_SCENES.questions);
  const mcpServers = { asking: { command: "node", args: [`${repoDir}/test-support/fixtures/asking-server.mjs`] } };
  const ask = { tool: "mcp__asking__ask" };
  const script = [[], ["Elicitation.block"], ["ElicitationResult.block"]].map(
    (cells) => () => (order("Elicitation.warn", "ElicitationResult.warn", ...cells), ask),
  );
  const { toolResults } = await project.claude({
    args: ["--allowedTools", ask.tool, "--mcp-config", JSON.stringify({ mcpServers })],
    script,
  });
  expect.soft(notGiven()).toEqual([]);
  expect(toolResults.map(({ text }) => /chose (\w+)/.exec(text)?.[1])).toEqual(["cancel", "decline", "decline"]);
});
