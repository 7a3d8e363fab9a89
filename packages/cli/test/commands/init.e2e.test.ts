import { chmodSync } from "node:fs";
import { expect, test } from "vitest";
import { Project } from "../../../../test-support/project.ts";
import { kitInTerminal } from "../../../../test-support/terminal.ts";

const SAFETY = ["safe-shell", "safe-services", "protect-files", "protect-secrets", "checkpoints"];
const BUILT_INS = ["mcp-types", "subagent-state"];

/** init only looks for programs, so empty files will do. */
function projectWith(files: Record<string, string | object>, ...programs: string[]) {
  const project = new Project({ ...files, ...Object.fromEntries(programs.map((path) => [path, ""])) });
  for (const path of programs) chmodSync(project.path(path), 0o755);
  return project;
}

const typescript = () =>
  projectWith(
    { "package.json": { prettier: {} }, "packages/web/tsconfig.json": {}, "biome.json": {} },
    ...["tsc", "prettier", "eslint"].map((name) => `node_modules/.bin/${name}`),
  );
const python = () => projectWith({ "pyproject.toml": "[tool.ruff]\n" }, ".venv/bin/ruff");
const installed = (project: Project): string[] =>
  project
    .json(".claude/kit.json")
    .hooks.map(({ name }: { name: string }) => name)
    .filter((name: string) => !BUILT_INS.includes(name));
const isResident = (project: Project): boolean =>
  project.has("../home/.claude.json") && project.read("../home/.claude.json").includes("kit-resident-");

test.for([
  ["TypeScript", typescript, ["\r", "\r"], [...SAFETY, "auto-format", "typescript"]],
  ["Python", python, ["y\r", "n\r"], [...SAFETY, "auto-format", "python-lint"]],
  ["Python, for safety alone", python, ["s\r", "n\r"], SAFETY],
  ["empty", () => new Project(), ["\r", "\u0004"], SAFETY],
  ["empty, declined", () => new Project(), ["n\r", "\r"], []],
  ["empty, left with Ctrl-D", () => new Project(), ["\u0004"], []],
] as const)("in a terminal it offers hooks and resident mode, once: %s", async ([, make, keys, hooks]) => {
  const project = make();
  expect(await kitInTerminal(project, ["init"], keys)).toMatch(/exit 0$/);
  expect(installed(project)).toEqual(hooks);
  expect(isResident(project)).toBe(keys.at(1) === "\r");
  expect(await kitInTerminal(project, ["init"])).not.toContain("bundle:safety");
});

test("without a terminal it prints the command, and installs none of it", async () => {
  const project = typescript();
  const command = "kit install bundle:safety auto-format typescript";
  expect(JSON.parse(await project.kitOk("init", "--dry-run", "--json")).next).toBe(command);
  expect(await project.kitOk("init")).toContain(`Next: ${command}\n`);
  expect(installed(project)).toEqual([]);
  expect(await project.kitOk("init", "--scope", "user")).toContain("Next: kit install bundle:safety --scope user\n");
});

test("without a terminal, resident mode is named where it works, and a flag switches it on", async () => {
  const project = new Project();
  expect(await project.kitOk("init", "--dry-run")).toContain("kit resident on");
  expect(await project.kitOk("init", "--dry-run", "--client", "copilot")).not.toContain("esident");
  expect(await project.kitOk("init", "--scope", "user", "--resident")).toContain("Resident mode stays off");
  await project.kitOk("init", "--resident", "--dry-run");
  expect(isResident(project)).toBe(false);
  await project.kitOk("init", "--resident");
  expect(isResident(project)).toBe(true);
});

test.for(["claude-code", "codex", "copilot"])("bundle:safety installs and guards on %s", async (client) => {
  const project = new Project();
  await project.kitOk("init", "--client", client);
  await project.kitOk("install", "bundle:safety");
  const trial = JSON.parse(await project.kitOk("try", "--client", client, "--bash", "git reset --hard", "--json"));
  expect(trial.ran.map(({ name }: { name: string }) => name)).toEqual(SAFETY.filter((name) => name !== "checkpoints"));
  expect(trial.verdict).toBe("deny");
});
