import { renameSync } from "node:fs";
import { expect, test } from "vitest";
import { hook, Project } from "../../test-support/project.ts";
import { GIT_BASH, lacksWine, WindowsMachine } from "../../test-support/wine/machine.ts";

const guard = hook(
  `on: "PreToolUse", tools: ["Bash", "PowerShell", "Write"], onFailure: "block",
  run({ tool_input }) {
    console.log("noise from the hook");
    execFileSync(process.execPath, ["-p", "'noise from its child'"], { stdio: "inherit" });
    const text = JSON.stringify(tool_input);
    if (text.includes("forbidden")) return deny("Pas ça ✋");
    if (text.includes("broken")) throw new Error("the guard broke");
    if (text.includes("draft")) return rewrite(JSON.parse(text.replaceAll("draft", "final")));
  }`,
  `import { execFileSync } from "node:child_process";`,
);

/** Asks `kit ui` for its page and its data. */
const visitUi = `const ui = require("node:child_process").spawn(process.execPath, [process.argv[2], "ui", "--json"]);
ui.stdout.once("data", async (line) => {
  const { port, token } = JSON.parse(line);
  const answers = {};
  for (const path of ["", "api/hooks/list", "api/activity", "api/sessions", "api/usage"]) {
    const response = await fetch("http://127.0.0.1:" + port + "/" + path, { headers: { authorization: "Bearer " + token } });
    answers[path] = response.status + " " + (await response.text());
  }
  console.log(JSON.stringify(answers));
  ui.kill();
});`;

/** A project that was set up on Linux, as Git for Windows checks it out: with CRLF. */
async function cloneOnWindows() {
  const project = await Project.withHooks({ guard }, { "src/index.js": "" });
  await project.kitOk("install", "protect-files");
  project.git("add", ".");
  project.git("commit", "--quiet", "--message", "Add hooks");
  project.git("clone", "--quiet", "--config", "core.autocrlf=true", ".", "../clone");
  renameSync(project.dir, project.path("../origin"));
  renameSync(project.path("../clone"), project.dir);
  expect(project.read(".claude/settings.json")).toContain("\r\n");

  const windows = await WindowsMachine.start(project);
  const write = (file: string) => ({ tool: "Write", input: { file_path: windows.path(file), content: "x" } });
  return { project, windows, write };
}

const powerShell = (command: string) => ({ tool: "PowerShell", input: { command } });
const refused = (reason: string) => ({ isError: true, text: expect.stringContaining(reason) });
const ran = { isError: false };

test.skipIf(lacksWine())("a clone from Linux is guarded on Windows", { timeout: 900_000 }, async () => {
  const { project, windows, write } = await cloneOnWindows();

  const withoutKit = await windows.claude([write("early.txt")]);
  expect(withoutKit.toolResults).toMatchObject([refused("kit")]);
  expect(project.has("early.txt")).toBe(false);

  await windows.installKit();
  const names = ["forbidden", "broken", "draft"];
  const { toolResults } = await windows.claude([
    ...names.map((name) => write(`${name}.txt`)),
    ...names.map((name) => powerShell(`Set-Content ${name}.log x`)),
    powerShell("echo x > .env"),
  ]);
  const verdicts = [refused("Pas ça ✋"), refused("the guard broke"), ran];
  expect.soft(toolResults).toMatchObject([...verdicts, ...verdicts, refused("protect-files")]);
  // git reports nothing else, so kit has rewritten no committed file.
  expect.soft(project.git("status", "--porcelain")).toBe("?? final.log\n?? final.txt\n");

  const bash = { tool: "Bash", input: { command: "echo x > forbidden.log" } };
  const withGitBash = await windows.claude([write("forbidden.txt"), bash], { env: GIT_BASH });
  expect.soft(withGitBash.toolResults).toMatchObject([refused("Pas ça ✋"), refused("Pas ça ✋")]);

  expect.soft(await windows.kitOk("logs")).toMatch(/PowerShell[^]*protect-files/);
  expect.soft(await windows.kitOk("usage", "--json")).toContain("claude-");
  const doctor = await windows.kit(["doctor", "--json"]);
  expect.soft(JSON.parse(doctor.stdout)).toMatchObject({ ok: true, findings: [], checked: { hooks: 2 } });

  project.write({ "../visit-ui.cjs": visitUi });
  const ui = await windows.exec("node.exe", [windows.path("../visit-ui.cjs"), windows.kitBin]);
  expect(JSON.parse(ui.stdout)).toEqual({
    "": expect.stringMatching(/^200 <!doctype html>/i),
    "api/hooks/list": expect.stringMatching(/^200 .*protect-files/),
    "api/activity": expect.stringMatching(/^200 .*PowerShell/),
    "api/sessions": expect.stringMatching(/^200 .*My Project/),
    "api/usage": expect.stringMatching(/^200 .*claude-/),
  });

  // From a subfolder this build of the client reads none of the project's settings. The user's hooks still hold.
  await windows.kitOk("install", "protect-files", "--scope", "user");
  const fromSubfolder = await windows.claude([write("src/forbidden.txt"), write("src/.env")], { cwd: "src" });
  expect.soft(fromSubfolder.toolResults).toMatchObject([ran, refused("protect-files")]);
  expect((await windows.kit(["doctor"], { cwd: "src" })).stdout).toContain("started in a subfolder");
});
