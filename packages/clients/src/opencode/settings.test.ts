import { readdirSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { doctor } from "../../../../test-support/doctor.ts";
import { hook, Project } from "../../../../test-support/project.ts";
import { servers } from "./servers.ts";

const SHIM = ".opencode/plugins/kit.js";

test.each([
  ["project", ".opencode/plugins"],
  ["user", "../home/.config/opencode/plugins"],
])("the %s's shim comes and goes beside other plugins", async (scope, folder) => {
  const project = new Project({ [`${folder}/theirs.js`]: "" });
  await project.kitOk("init", "--client", "opencode", "--scope", scope);
  await project.kitOk("install", "bundle:safety", "--scope", scope);
  expect(readdirSync(project.path(folder))).toEqual(["kit.js", "theirs.js"]);
  expect((await doctor(project)).findings).toEqual([]);
  await project.kitOk("uninstall", "--all", "--scope", scope);
  expect(readdirSync(project.path(folder))).toEqual(["theirs.js"]);
});

test("someone else's kit.js troubles no project that does not use OpenCode", async () => {
  const project = new Project({ [SHIM]: "export const Mine = () => ({});" });
  await project.kitOk("init");
  expect((await doctor(project)).findings).toEqual([]);
  await project.kitOk("uninstall", "--all");
  expect(project.read(SHIM)).toContain("Mine");
});

test("a hook on tools that OpenCode lacks is refused", async () => {
  const project = new Project({ "book.ts": hook('on: "PreToolUse", tools: ["NotebookEdit"], run() {}') });
  await project.kitOk("init", "--client", "opencode");
  expect((await project.kit(["install", "book.ts"])).stderr).toContain("no tool named NotebookEdit");
});

test("the doctor finds a shim that is switched off, edited or replaced", async () => {
  const project = new Project();
  await project.kitOk("init", "--client", "opencode");
  await project.kitOk("install", "safe-shell");
  expect((await doctor(project, { env: { OPENCODE_PURE: "1" } })).kinds).toEqual(["fault hooks-disabled"]);
  project.write({ [SHIM]: `${project.read(SHIM)}\nexport const broken = 1;` });
  expect((await doctor(project)).kinds).toEqual(["fault out-of-step"]);
  project.write({ [SHIM]: "export const Mine = () => ({});" });
  expect((await doctor(project)).findings).toMatchObject([
    { severity: "fault", cure: expect.stringContaining("Rename") },
  ]);
});

test("its config may have comments and trailing commas, and their like in a string stays", () => {
  const text = '{ "mcp": { "db": { "type": "local", "command": ["db", "[a,]//",], }, // last\n }, }';
  const project = new Project({ "opencode.json": text });
  vi.stubEnv("HOME", project.home).stubEnv("XDG_CONFIG_HOME", undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(servers.declared({ folders: [project.dir] } as Parameters<typeof servers.declared>[0])).toMatchObject([
    { name: "db", connection: { command: "db", args: ["[a,]//"] } },
  ]);
});
