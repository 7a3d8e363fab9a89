import { appendFileSync, cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { noChromium, openPage, startUi } from "../../../test-support/browser.ts";
import { bashGuard, Project } from "../../../test-support/project.ts";

const MARKUP = `<script>alert(1)</script><img src=x onerror="alert(2)">`;
const CODEX_ROLLOUT = join(import.meta.dirname, "../../../packages/transcripts/test/fixtures/codex/direct-tools.jsonl");
const bash = (command: string) => ({ tool: "Bash", input: { command } });
vi.setConfig({ testTimeout: 120_000 });
const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000 });

async function recordSession(project: Project) {
  const file_path = project.path("src/page.ts");
  const start = (description: string) => ({
    tool: "Agent",
    input: {
      description,
      prompt: `${description}, please.`,
      subagent_type: "general-purpose",
      run_in_background: false,
    },
  });
  await project.claude({
    prompt: `Escape the title, so that ${MARKUP} is harmless`,
    args: ["--allowedTools", "Bash", "--permission-mode", "acceptEdits"],
    script: {
      main: [
        { tool: "Read", input: { file_path } },
        { tool: "Edit", input: { file_path, old_string: "return title;", new_string: "return escape(title);" } },
        [start("Write the tests"), start("Review the change")],
        bash("echo publish"),
        { tool: "Write", input: { file_path: project.path(".env"), content: "TOKEN=made-up\n" } },
      ],
      subagents: {
        "Write the tests": [{ tool: "Write", input: { file_path: project.path("attack.html"), content: MARKUP } }],
        "Review the change": [bash("cat src/page.ts"), bash("git status --short")],
      },
    },
  });
}

/** A session of prompts and replies from a model that has no price. */
function writeLongSession(project: Project, sessionId: string, messages: number) {
  const folder = join(project.home, ".claude/projects", project.dir.replaceAll(/[^a-zA-Z0-9]/g, "-"));
  const start = Date.now() - 3 * 86_400_000;
  const lines = Array.from({ length: messages }, (_, index) => {
    const [role, content] = [index % 2 ? "assistant" : "user", `Message ${index + 1}`];
    const reply = {
      id: `m${index}`,
      model: "in-house",
      usage: { input_tokens: 100 + (index % 7000), output_tokens: 1 },
    };
    const message = { role, content: [{ type: "text", text: content }], ...(role === "assistant" && reply) };
    const timestamp = new Date(start + index * 1000).toISOString();
    return `${JSON.stringify({ type: role, uuid: `u${index}`, sessionId, cwd: project.dir, timestamp, message })}\n`;
  });
  const path = join(folder, `${sessionId}.jsonl`);
  writeFileSync(path, lines.join(""));
  return path;
}

test.skipIf(noChromium)("the Sessions and Usage views show what the real client did", async () => {
  const project = await Project.withHooks(
    {
      "no-publish": bashGuard(
        `if (command.includes("publish")) return deny(${JSON.stringify(`Not from here. ${MARKUP}`)});`,
      ),
    },
    { "src/page.ts": `// ${MARKUP}\nexport function heading(title: string) {\n  return title;\n}\n` },
  );
  const ui = await startUi(project);
  const { page, problems } = await openPage(`${ui.url}#/sessions`);
  const textOf = (name: string) => eventually(() => page.getByRole("region", { name }).innerText());
  const steps = page.getByRole("listbox", { name: "Steps" }).getByRole("option");
  const links = page.getByRole("table").getByRole("link");
  const expectNoMarkup = async () => expect(await page.locator("main script, main img").count()).toBe(0);
  await page.getByText("No sessions yet").waitFor();

  // The list has both clients, and its search survives a reload.
  await recordSession(project);
  const rollouts = join(project.codexHome, "sessions/2026/01/01");
  mkdirSync(rollouts, { recursive: true });
  cpSync(CODEX_ROLLOUT, join(rollouts, "rollout-recorded.jsonl"));
  await page.getByLabel("Projects").selectOption("All projects");
  await eventually(() => page.locator("tbody .badge").allInnerTexts()).toEqual(["Codex", "Claude Code"]);
  await page.getByLabel("Search sessions").fill("TITLE escape");
  await page.reload();
  await eventually(() => links.allInnerTexts()).toEqual([expect.stringContaining(MARKUP)]);
  await expectNoMarkup();
  await links.press("Enter");

  await textOf("Agents").toMatch(
    /Main agent\s+(Write the tests\s+Review the change|Review the change\s+Write the tests)/,
  );
  await textOf("Context size").toMatch(/peak 1,4\d\d tokens/);

  // A denied call has its hook's verdict, and stays chosen after a reload.
  await steps.filter({ hasText: "echo publish" }).filter({ hasText: "deny" }).click();
  await textOf("Details").toContain(`Not from here. ${MARKUP}`);
  await page.reload();
  await textOf("Details").toMatch(/Bash\s+denied.*no-publish\s+deny\s+PreToolUse/s);
  await expectNoMarkup();

  await page.getByRole("button", { name: "src/page.ts" }).click();
  const changed = (kind: string) => page.locator(`.diff-line[data-kind=${kind}]`).allTextContents();
  await eventually(() => changed("add")).toEqual(["3+  return escape(title);"]);
  expect(await changed("remove")).toEqual(["3−  return title;"]);
  expect(await steps.count()).toBe(1);
  await page.getByRole("button", { name: "attack.html" }).click();
  await eventually(() => changed("add")).toEqual([`1+${MARKUP}`]);
  await expectNoMarkup();

  await page.getByRole("button", { name: ".env" }).click();
  await textOf("Details").toContain("may hold a secret");
  expect(await page.content()).not.toContain("made-up");

  // One subagent's lane, by keyboard.
  await page.getByRole("button", { name: "Clear filters" }).press("Enter");
  await page.getByRole("button", { name: "Review the change" }).press("Enter");
  await eventually(() => steps.count()).toBe(4);
  for (const key of ["Home", "ArrowDown"]) await page.getByRole("listbox", { name: "Steps" }).press(key);
  await textOf("Details").toMatch(/Review the change.*cat src\/page\.ts.*no-publish\s+none.*Result\s+\/\/ <script>/s);
  await expectNoMarkup();

  // A long session keeps the document small, and a damaged line costs only itself.
  const longId = "00000000-0000-4000-8000-000000000000";
  const longPath = writeLongSession(project, longId, 20_000);
  appendFileSync(longPath, '{"type":"us');
  await page.goto(`${ui.origin}/#/sessions/${longId}`);
  await page.getByText("20,000 steps").waitFor();
  await page.getByText("1 line could not be read").waitFor();
  await page.getByRole("listbox", { name: "Steps" }).press("End");
  await textOf("Details").toContain("Message 20000");
  await page.reload();
  await steps.filter({ hasText: "Message 20000" }).waitFor();
  await textOf("Context size").toContain("peak 7,099 tokens");
  expect(await page.locator("*").count()).toBeLessThan(600);
  expect((await page.locator("main").innerHTML()).length).toBeLessThan(60_000);

  // Usage agrees with the command, and a model with no price is not free.
  await page.getByRole("link", { name: "Usage" }).click();
  const { totals } = JSON.parse(await project.kitOk("usage", "--json", "--since", "30d"));
  const cells = (name: string) =>
    page.getByRole("table", { name: "Usage by model" }).getByRole("row", { name }).getByRole("cell").allInnerTexts();
  await eventually(() => cells("in-house")).toEqual([
    "in-house",
    "10,000",
    expect.any(String),
    "10,000",
    "0",
    "0",
    "unknown",
  ]);
  const counts = [
    totals.requests,
    totals.inputTokens,
    totals.outputTokens,
    totals.cacheCreationTokens,
    totals.cacheReadTokens,
  ];
  expect(await cells("Total")).toEqual([
    "Total",
    ...counts.map((count) => count.toLocaleString("en-US")),
    /\$\S+ \+ unknown/.exec((await project.kitOk("usage", "--since", "30d")).split("\nTotal")[1]!)![0],
  ]);
  expect(await page.getByText("To set a price").innerText()).toContain("kit.prices.json");
  await eventually(() =>
    page.getByRole("img", { name: "Tokens by day" }).locator("rect").count(),
  ).toBeGreaterThanOrEqual(2);
  expect(problems).toEqual([]);

  // Only a whole id names a session.
  for (const id of [longPath, `../${longId}`, longId.slice(0, 8)]) {
    expect((await ui.api(`sessions/${encodeURIComponent(id)}`)).status).toBe(404);
  }
  expect((await ui.api(`sessions/${longId}/step?line=x`)).status).toBe(404);
  expect((await ui.api("usage?since=-1d")).status).toBe(400);
  await page.goto(`${ui.origin}/#/sessions/gone`);
  await eventually(() => page.getByRole("alert").innerText()).toContain('There is no session "gone"');
});
