import { basename } from "node:path";
import { expect, test, vi } from "vitest";
import { runCopilot } from "../../../packages/clients/src/copilot/rig/run-copilot.ts";
import { noChromium, openPage, startUi } from "../../../test-support/browser.ts";
import { lacksClient, Project, tool } from "../../../test-support/project.ts";

const MARKUP = `<img src=x onerror=alert(1)>`;
const bash = (command: string) => ({ tool: "Bash", input: { command } });
const python = (code: string) => bash(`python3 - <<'PY'\nimport os\n${code}\nPY`);
vi.setConfig({ testTimeout: 120_000 });
const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000 });

async function projectFor(client: string) {
  const project = new Project({
    "src/page.ts": "one\ntwo\n",
    "src/gone.txt": "draft\n",
    ".gitignore": ".env\n",
    ".env": "TOKEN=first-made-up-1\n",
  });
  await project.kitOk("init", "--client", client);
  await project.kitOk("install", "checkpoints", "protect-files");
  return project;
}

const EDIT = python(`open("page.ts", "w").write("one\\n${MARKUP}\\n"); os.remove("gone.txt")`);

test.skipIf(noChromium)(
  "the inspector shows each turn's checkpoint from the real Claude Code, in a fork too",
  async () => {
    const project = await projectFor("claude-code");
    const args = ["--allowedTools", "Bash"];
    const first = await project.claude({
      prompt: "Edit by script",
      args,
      script: [
        bash("cd src"),
        EDIT,
        python(
          [
            `open("../.e" + "nv", "w").write("TOKEN=" + "second-made-up-2".upper())`,
            `open("${MARKUP}.bin", "wb").write(bytes(9))`,
            `open("large.txt", "w").write("line\\n" * 600000)`,
            "exit(1)",
          ].join("\n"),
        ),
      ],
    });
    await project.claude({
      prompt: "Generate",
      args: [...args, "--resume", basename(first.transcriptPaths[0]!, ".jsonl"), "--fork-session"],
      script: [
        python(
          `os.mkdir("out")\nfor n in range(1000): open(f"out/{n:03}", "w").write("x\\n" * (90000 if n == 0 else 9))`,
        ),
      ],
    });
    const { sessionId, files } = JSON.parse(await project.kitOk("transcript", "--json"));
    expect(files).toMatchObject({
      editedFiles: [project.path(".env"), project.path("src/page.ts")],
      deletedFiles: [project.path("src/gone.txt")],
      unresolved: [],
    });
    expect(files.newFiles).toHaveLength(1002);

    const ui = await startUi(project);
    const { page, problems } = await openPage(ui.url);
    const answers: Promise<string>[] = [];
    page.on("response", (response) => void answers.push(response.text().catch(() => "")));
    await page.goto(`${ui.origin}/#/sessions/${sessionId}`);
    const step = (text: string) => page.getByRole("option").filter({ hasText: text }).last();
    const details = () => eventually(() => page.getByRole("region", { name: "Details" }).innerText());
    const figure = (name: string) => page.locator("figure.diff").filter({ hasText: name });

    await step("Edit by script").filter({ hasText: "5 files" }).click();
    await eventually(() => figure("page.ts").locator(".diff-line").allTextContents()).toEqual([
      "11one",
      "2−two",
      `2+${MARKUP}`,
    ]);
    expect(await figure(".env").innerText()).toContain("may hold a secret");
    expect(await figure(`${MARKUP}.bin`).innerText()).toContain("binary");
    expect(await figure("large.txt").innerText()).toContain("too large to show");
    expect(await page.locator("main img").count()).toBe(0);

    // The command on the page works, and the page then says so.
    await project.kitOk(...(await page.locator(".command").innerText()).split(" ").slice(1), "--yes");
    expect(project.read("src/page.ts")).toBe("one\ntwo\n");
    await page.reload();
    await step("5 files, undone").waitFor();
    await details().toMatch(/undone.*To bring the turn back: kit undo \w+/s);

    // A file leads to the shell call that changed it, which shows its own files alone.
    await page.getByRole("button", { name: "src/page.ts" }).click();
    await eventually(() => page.locator("figcaption code").allInnerTexts()).toEqual(["src/gone.txt", "src/page.ts"]);
    await page.getByRole("button", { name: "Clear filters" }).click();

    // A big turn comes in parts.
    await step("Generate").click();
    await details().toContain("Only the start is shown");
    await page.getByRole("button", { name: "999 files left" }).click();
    await page.getByRole("button", { name: "949 files left" }).waitFor();
    expect(await page.locator("*").count()).toBeLessThan(8000);

    expect((await Promise.all(answers)).join()).not.toMatch(/first-made-up|SECOND-MADE-UP/);
    expect(problems).toEqual([]);
    expect((await ui.api(`sessions/${sessionId}/checkpoints/0000000`)).status).toBe(404);
  },
);

const RUNS = {
  // In code mode the model sends a script, whose inner calls have ids of their own.
  codex: (project: Project) =>
    project.codex({
      prompt: "Edit by script",
      cwd: "src",
      script: [
        { tool: "exec", input: { code: `await tools.exec_command(${JSON.stringify({ cmd: EDIT.input.command })});` } },
      ],
    }),
  // Its hooks are told no call's id.
  copilot: ({ dir, home, env }: Project) =>
    runCopilot({
      prompt: "Edit by script",
      cwd: dir,
      home,
      env,
      copilotBin: tool("copilot"),
      args: ["--allow-all-tools"],
      script: [bash(`cd src; ${EDIT.input.command}`)],
    }),
};

for (const [client, run] of Object.entries(RUNS)) {
  test.skipIf(noChromium || lacksClient(client))(`a script's changes in the real ${client} are shown`, async () => {
    const project = await projectFor(client);
    await run(project);
    expect(await project.kitOk("transcript")).toMatch(/Edited +(?:src\/)?page\.ts\n.*Deleted +(?:src\/)?gone\.txt/);
    const { page } = await openPage(`${(await startUi(project)).url}#/sessions`);
    await page.getByRole("link", { name: "Edit by script" }).click();
    await page.getByRole("option").filter({ hasText: "2 files" }).click();
    await eventually(() => page.locator(".diff-line[data-kind=add]").allTextContents()).toEqual([`2+${MARKUP}`]);
  });
}
