// Scripts that no guard can read, through the real clients.
import { chmodSync, statSync } from "node:fs";
import { runCopilot } from "@kit/testing";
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
