import { expect, test, vi } from "vitest";
import { noChromium, openPage, startUi } from "../../../test-support/browser.ts";
import { bashGuard, hook, Project } from "../../../test-support/project.ts";
import { bashEvent } from "../../../test-support/testing.ts";

vi.setConfig({ testTimeout: 180_000 });
const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000 });
const bash = (command: string) => ({ tool: "Bash", input: { command } });
const script = (code: string) => ({ tool: "exec", input: { code } });
const run = (cmd: string) => `await tools.exec_command(${JSON.stringify({ cmd })})`;
const REFUSED = /no-publish\s+deny\s+PreToolUse.*Not from here/s;

/** Guards in the project, a hook of the user's that only watches, and the inspector. */
async function inspected(client: string) {
  const project = await Project.withHooks(
    {
      "no-publish": bashGuard(`if (command.includes("publish")) return deny("Not from here.");`),
      gate: hook(`on: "PermissionRequest", run: () => deny("Nobody may approve that.")`),
      topics: hook(
        `on: "UserPromptSubmit", run: ({ prompt }) => (prompt === "Gossip" ? block("Off topic.") : undefined)`,
      ),
    },
    { "../home/watch.ts": hook(`on: ["PreToolUse", "PostToolUse"], run() {}`) },
  );
  await project.kitOk("install", "--scope", "user", "../home/watch.ts");
  for (const scope of ["project", "user"]) await project.kitOk("init", "--client", client, "--scope", scope);
  const ui = await startUi(project);
  const { page, problems } = await openPage(ui.url);
  const steps = page.getByRole("listbox", { name: "Steps" }).getByRole("option");
  const textOf = (name: string) => eventually(() => page.getByRole("region", { name }).innerText());
  /** The last session in which a hook gave this verdict. */
  const openSession = async (verdict: string) => {
    const [{ session }] = JSON.parse(await project.kitOk("logs", "--json", "-n", "1", "--verdict", verdict));
    await page.goto(`${ui.origin}/#/sessions/${session}`);
    await page.getByText(session).waitFor();
    return session as string;
  };
  const expectBlockedPrompt = async () => {
    await openSession("block");
    await steps.filter({ hasText: "Off topic." }).click();
    await textOf("Details").toMatch(/topics\s+block\s+UserPromptSubmit.*Off topic/s);
  };
  return { project, ui, page, problems, steps, textOf, openSession, expectBlockedPrompt };
}

test.skipIf(noChromium)("each refusal in Codex's code mode is one step and one row, with its hook", async () => {
  const { project, ui, page, problems, steps, textOf, openSession, expectBlockedPrompt } = await inspected("codex");
  await project.codex({
    script: [
      script(`${run("echo one")}; try { ${run("npm publish")} } catch {} ${run("echo two")};`),
      script(`text(${run("echo publish alone")});`),
      script(`${run("echo three")};\n${run("echo publish last")};`),
    ],
  });
  const session = await openSession("deny");
  const denied = steps.filter({ hasText: "deny" });
  await eventually(() => denied.count()).toBe(3);
  for (const [index, text] of ["npm publish", "echo publish alone", "echo publish last"].entries()) {
    await denied.nth(index).click();
    await textOf("Details").toContain(text);
    await textOf("Details").toMatch(REFUSED);
  }
  await steps.filter({ hasText: "echo two" }).click();
  await textOf("Details").toMatch(/echo two.*watch\s+none\s+PostToolUse/s);

  await page.goto(`${ui.origin}/#/hooks`);
  await page.getByRole("article", { name: "watch" }).getByRole("link", { name: "6 calls" }).click();
  const rows = page.locator(".runs tbody tr");
  await eventually(() => rows.locator(".badge").allInnerTexts()).toEqual([
    "deny",
    "none",
    "deny",
    "none",
    "deny",
    "none",
  ]);
  await rows.first().click();
  await page.getByText("The verdict came from no-publish.").waitFor();
  expect((await project.kitOk("logs", "--hook", "watch")).match(/(?<=Bash +)\w+/g)).toEqual(
    (await rows.locator(".badge").allInnerTexts()).toReversed(),
  );

  // A patch in a shell line is judged twice, as the line and as the patch.
  const patch =
    "cd .claude && apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: ../new.txt\n+text\n*** End Patch\nEOF";
  await project.codex({
    args: ["fork", session],
    script: [script(run(patch)), script(`text(${run("echo publish again")});`)],
  });
  expect(await openSession("deny")).not.toBe(session);
  await denied.last().click();
  await textOf("Details").toMatch(REFUSED);
  await steps.filter({ hasText: "new.txt" }).click();
  await textOf("Details").toMatch(/no-publish\s+none.*watch\s+none\s+PostToolUse/s);

  await project.codex({ prompt: "Gossip", script: [] });
  await expectBlockedPrompt();
  expect(problems).toEqual([]);
});

test.skipIf(noChromium)("a fork of Claude Code's has its parent's verdicts, and a subagent its own files", async () => {
  const { project, page, problems, steps, textOf, openSession, expectBlockedPrompt } = await inspected("claude-code");
  project.write({ "old/a.txt": "", "b.log": "" });
  const task = { description: "Tidy", prompt: "Tidy up.", subagent_type: "general-purpose", run_in_background: false };
  await project.claude({
    args: ["--allowedTools", "Bash"],
    script: {
      main: [
        bash("echo publish"),
        { tool: "Write", input: { file_path: project.path("refused.txt"), content: "text\n" } },
        bash("touch main.txt"),
        { tool: "Agent", input: task },
      ],
      subagents: { Tidy: [bash("rm -r old"), bash("rm *.log")] },
    },
  });
  const parent = await openSession("deny");
  await textOf("Files changed").toContain("main.txt");
  await page.getByRole("button", { name: "Tidy", exact: true }).click();
  await textOf("Files changed").toMatch(/Tidy\s+old\s+deleted, with contents\s+\*\.log\s+matches deleted$/);
  await page.getByRole("button", { name: "*.log" }).click();
  await textOf("Details").toContain("rm *.log");

  await project.claude({ args: ["--resume", parent, "--fork-session"], script: [bash("echo publish again")] });
  expect(await openSession("deny")).not.toBe(parent);
  const denied = steps.filter({ hasText: "deny" });
  await eventually(() => denied.count()).toBe(3);
  await denied.first().click();
  await textOf("Details").toMatch(REFUSED);
  await denied.filter({ hasText: "refused.txt" }).click();
  await textOf("Details").toMatch(/Asked to write.*watch\s+none.*gate\s+deny\s+PermissionRequest.*Nobody may approve/s);

  await project.claude({ prompt: "Gossip", script: [] });
  await expectBlockedPrompt();
  expect(problems).toEqual([]);
});

test("a hook's time has its loading, and not another's blocking", async () => {
  const block = (ms: number) => `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${ms});`;
  const project = await Project.withHooks(
    {
      awaits: hook(
        `on: "PreToolUse", async run() { await readFile(".git/HEAD"); }`,
        `import { readFile } from "node:fs/promises";`,
      ),
      blocks: bashGuard(block(800)),
      imports: hook(`on: "PreToolUse", run() {}`, `import "../slow.ts";`),
    },
    { ".claude/slow.ts": block(1500) },
  );
  await project.fire(bashEvent("ls"));
  const [{ hooks }] = JSON.parse(await project.kitOk("logs", "--json"));
  const [awaits, blocks, imports] = hooks.map(({ ms }: { ms: number }) => ms);
  expect(imports).toBeGreaterThan(1490);
  expect(blocks).toBeGreaterThan(790);
  expect(awaits).toBeLessThan(blocks);
});
