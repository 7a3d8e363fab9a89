// The results of the events that few clients but Claude Code have.
import { setTimeout as sleep } from "node:timers/promises";
import { getClient } from "@kit/clients";
import type { ClaudeRun } from "@kit/testing";
import { expect, test, vi } from "vitest";
import { repoDir } from "../../test-support/packages.ts";
import { hook } from "../../test-support/project.ts";
import { CLAUDE_SCENES } from "./cells.ts";
import { obedientProject, said } from "./obedient.ts";

const bash = (command: string) => ({ tool: "Bash", input: { command } });
const skill = (name: string) => ({ tool: "Skill", input: { skill: name } });
const VERBS = ["deny", "ask", "halt"];
const FILES = {
  "CLAUDE.md": "Be brief.\n",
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

/** The user is shown the warnings that the manual says, and no others. */
function expectWarnings(cells: string[], shown: string) {
  for (const cell of cells.filter((name) => name.endsWith(".warn"))) {
    const note = getClient("claude-code").translations[cell.split(".")[0]!]?.warn ?? "";
    expect.soft(shown.includes(said(cell)), `${cell} is shown`).toBe(!/only|not shown/i.test(note));
  }
}

/** What a headless run has for the user, without the copies of what hooks printed. */
const printed = ({ events }: ClaudeRun) => JSON.stringify(events.filter(({ subtype }) => subtype !== "hook_response"));

test("in one turn, each result that lets it go on", async () => {
  const { project, order, gave, notGiven } = await obedientProject("claude-code", CLAUDE_SCENES.turn, FILES);
  const standing = CLAUDE_SCENES.turn.filter((cell) => !/\.(?:deny|ask)$/.test(cell));
  const task = { tool: "TaskCreate", input: { subject: "Look", description: "Look." } };
  order(...standing);
  const script = [
    skill("deny"),
    skill("ask"),
    task,
    () => (order(...standing.filter((cell) => cell !== "TaskCreated.block")), task),
    ...["1", "2"].map((taskId) => ({ tool: "TaskUpdate", input: { taskId, status: "completed" } })),
    () => gave("InstructionsLoaded.warn").then(() => "Done."),
  ];
  const env = { CLAUDE_CODE_ENABLE_TASKS: "1", CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" };
  const run = await project.claude({ args: [...args, "--init"], env, prompt: "/mine", script });
  expect.soft(notGiven()).toEqual([]);
  for (const cell of CLAUDE_SCENES.turn) expect.soft(run.modelSaw.includes(said(cell)), cell).toBe(reachesModel(cell));
  expectWarnings(CLAUDE_SCENES.turn, printed(run));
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
  const { project, order, given, gave, notGiven } = await obedientProject("claude-code", CLAUDE_SCENES.terminal);
  project.write({ "../other/kept": "" });
  const standing = CLAUDE_SCENES.terminal.filter((cell) => !/\.(?:deny|ask|preapprove)$/.test(cell));
  order(...standing, "PreModelSwitch.deny");
  const errors = Array.from({ length: 10 }, () => ({ status: 400, message: "No more." }));
  const script = [bash("touch asked"), bash("touch started; sleep 60"), ...errors];
  const { modelSaw, screen } = await project.claudeInteractive({ script, timeoutMs: 100_000 }, async (terminal) => {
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
  expectWarnings(standing, screen);
});

test("a block declines a server's question, before the user is asked or after", async () => {
  const { project, order, notGiven } = await obedientProject("claude-code", CLAUDE_SCENES.questions);
  const mcpServers = { asking: { command: "node", args: [`${repoDir}/test-support/fixtures/asking-server.mjs`] } };
  const ask = { tool: "mcp__asking__ask" };
  const script = [[], ["Elicitation.block"], ["ElicitationResult.block"]].map(
    (cells) => () => (order("Elicitation.warn", "ElicitationResult.warn", ...cells), ask),
  );
  const run = await project.claude({
    args: ["--allowedTools", ask.tool, "--mcp-config", JSON.stringify({ mcpServers })],
    script,
  });
  expect.soft(notGiven()).toEqual([]);
  expectWarnings(CLAUDE_SCENES.questions, printed(run));
  expect(run.toolResults.map(({ text }) => /chose (\w+)/.exec(text)?.[1])).toEqual(["cancel", "decline", "decline"]);
});

test("in the terminal: a worktree's removal, a new working folder and a change to a watched file", async () => {
  const others = {
    ".claude/hooks/watch.ts": hook(`on: "FileChanged", match: ["watched"], run() {}`),
    // The client leaves a worktree's removal to hooks only when a hook has made it.
    ".claude/hooks/tree.ts": hook(
      `on: "WorktreeCreate", run: () => ({ hookSpecificOutput: { hookEventName: "WorktreeCreate", worktreePath: process.env.HOME + "/tree" } })`,
    ),
  };
  const watched = (text: string) => ({ watched: text, "sub/watched": text });
  const files = { ...others, ...watched(""), "../home/tree/kept": "" };
  const { project, order, notGiven } = await obedientProject("claude-code", CLAUDE_SCENES.folders, files);
  await project.kitOk("install", ...Object.keys(others));
  order(...CLAUDE_SCENES.folders);
  const script = [
    { tool: "EnterWorktree", input: { name: "tree" } },
    { tool: "ExitWorktree", input: { action: "remove", discard_changes: true } },
    bash("cd sub"),
  ];
  let shown = "";
  const allowed = ["--allowedTools", "Bash,EnterWorktree,ExitWorktree"];
  const { modelSaw } = await project.claudeInteractive({ args: allowed, script }, async (terminal) => {
    shown += await terminal.waitFor(said("CwdChanged.warn"));
    // Nothing tells when the client has begun to watch.
    const edits = setInterval(() => project.write(watched(`${Date.now()}`)), 1500);
    shown += await terminal.waitFor(said("FileChanged.warn")).finally(() => clearInterval(edits));
  });
  expect([notGiven(), modelSaw.includes("warn from")]).toEqual([[], false]);
  expectWarnings(CLAUDE_SCENES.folders, shown);
});

test("a block keeps a teammate at work, until a halt comes with it", async () => {
  const { project, order, notGiven } = await obedientProject("claude-code", CLAUDE_SCENES.team);
  order("TeammateIdle.block", "TeammateIdle.warn");
  const script = {
    main: [{ tool: "Agent", input: { name: "mate", description: "Help", prompt: "A job to share." } }],
    subagents: { "A job to share.": ["First.", () => (order(...CLAUDE_SCENES.team), "Second."), "Third."] },
  };
  const env = { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: "1" };
  const { requests, modelSaw, screen } = await project.claudeInteractive({ env, script }, (terminal) =>
    terminal.waitFor("@mate finished"),
  );
  expect([notGiven(), requests.filter(({ thread }) => thread === "A job to share.").length]).toEqual([[], 2]);
  expect(CLAUDE_SCENES.team.filter((cell) => modelSaw.includes(said(cell)))).toEqual(["TeammateIdle.block"]);
  expectWarnings(CLAUDE_SCENES.team, screen);
});

test("auto mode tells a hook of a call that it has refused", async () => {
  const { project, order, gave } = await obedientProject("claude-code", CLAUDE_SCENES.auto);
  order(...CLAUDE_SCENES.auto);
  // Its safety check is the server's, so with a scripted model it refuses all that needs one.
  const script = [bash("node --eval 1"), () => gave("PermissionDenied.warn").then(() => "Done.")];
  const run = await project.claude({ args: ["--permission-mode", "auto"], script });
  expect([run.toolResults[0]?.isError, run.modelSaw.includes("warn from")]).toEqual([true, false]);
  expectWarnings(CLAUDE_SCENES.auto, printed(run));
});
