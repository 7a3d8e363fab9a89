// Scripts that no guard can read, through the real clients.
import { chmodSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { runCopilot, runGemini, runPi } from "@kit/testing";
import { expect, test } from "vitest";
import { programs, TemplateProject } from "../../../../test-support/templates.ts";
import { lacksClient, type Project, tool } from "../../../../test-support/project.ts";

const python = (...lines: string[]) => ({
  tool: "Bash",
  input: { command: `python3 - <<'PY'\nimport os\n${lines.join("\n")}\nPY` },
});

const script = [
  python(`open("passed.ts", "w").write("let  a=1")`),
  python(`open("failed.ts", "w").write("let  b=2")`, "raise SystemExit(1)"),
  python(`os.remove("notes.txt")`, `open(".e" + "nv", "w").write("gone")`),
  "Done.",
];

const CLIENTS = [
  ["claude-code", "claude", (project: Project) => project.claude({ script, args: ["--allowedTools", "Bash"] })],
  ["codex", "codex", (project: Project) => project.codex({ script })],
  [
    "copilot",
    "copilot",
    ({ dir, home, env }: Project) =>
      runCopilot({ cwd: dir, home, env, copilotBin: tool("copilot"), args: ["--allow-all-tools"], script }),
  ],
  [
    "gemini",
    "gemini",
    ({ dir, home, env }: Project) =>
      runGemini({ cwd: dir, home, env, geminiBin: tool("gemini"), args: ["--yolo"], script }),
  ],
  ["pi", "pi", ({ dir, home, env }: Project) => runPi({ cwd: dir, home, env, piBin: tool("pi"), script })],
] as const;

test.for(CLIENTS)("on %s, what scripts did is reported and undone", async ([client, program, run], { skip }) => {
  skip(lacksClient(program));
  const secret = "KEY=1\r\nOTHER=é";
  const project = new TemplateProject({
    ".gitignore": ".env\nnode_modules\n",
    ".prettierrc": "{}",
    ".env": secret,
    "notes.txt": "Not committed\n",
    "dirty.ts": "let  mine=0",
  });
  chmodSync(project.path("notes.txt"), 0o640);
  project.link({ "node_modules/.bin/prettier": programs.prettier });
  await project.kitOk("init", "--client", client);
  await project.kitOk("install", "typescript-format", "protect-files", "checkpoints");

  const { modelSaw } = await run(project);
  for (const file of ["passed", "failed"]) expect(modelSaw).toContain(`${file}.ts is not formatted`);
  expect(modelSaw).not.toContain("dirty.ts is not");
  expect(modelSaw).toContain(".env (rewritten)");
  expect([project.read(".env"), project.has("notes.txt")]).toEqual(["gone", false]);

  await project.kitOk("undo", "--yes");
  expect([project.read(".env"), project.read("notes.txt")]).toEqual([secret, "Not committed\n"]);
  expect(statSync(project.path("notes.txt")).mode & 0o777).toBe(0o640);
  expect(["passed.ts", "failed.ts", "dirty.ts"].filter((file) => project.has(file))).toEqual(["dirty.ts"]);
});

test("in Claude Code's terminal, what the person edits at a prompt or after refusing is not the turn's", async () => {
  const project = new TemplateProject();
  await project.kitOk("init", "--client", "claude-code");
  await project.kitOk("install", "bundle:safety");
  const calls = ["approved", "refused"].map((name) => ({ tool: "Bash", input: { command: `touch ${name}` } }));
  await project.claudeInteractive({ script: calls }, async (terminal) => {
    await terminal.waitForPermission();
    project.write({ first: "" });
    await sleep(2000);
    await terminal.answer("yes");
    await terminal.waitFor("touch refused");
    await terminal.waitForPermission();
    project.write({ second: "" });
    await terminal.answer("no");
    const undo = async () => (await project.kit(["undo", "--dry-run", "--json"])).stdout;
    await expect.poll(undo, { timeout: 30_000 }).not.toContain("second");
  });
  project.write({ third: "" });
  await project.kitOk("undo", "--yes", "--force");
  expect(["approved", "first", "second", "third"].filter((file) => !project.has(file))).toEqual(["approved"]);
});
