import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { doctor } from "../../../../test-support/doctor.ts";
import { Project } from "../../../../test-support/project.ts";
import { servers } from "./servers.ts";

const TRUST = "../home/.pi/agent/trust.json";

test.each([
  ["project", ".pi/extensions"],
  ["user", "../home/.pi/agent/extensions"],
])("the %s's shim comes and goes beside other extensions", async (scope, folder) => {
  const project = new Project({ [`${folder}/theirs.ts`]: "" });
  if (scope === "project") project.write({ [TRUST]: { [project.path("..")]: true } });
  await project.kitOk("init", "--client", "pi", "--scope", scope);
  await project.kitOk("install", "bundle:safety", "--scope", scope);
  expect(readdirSync(project.path(folder))).toEqual(["kit.js", "theirs.ts"]);
  expect((await doctor(project)).findings).toEqual([]);
  await project.kitOk("uninstall", "--all", "--scope", scope);
  expect(readdirSync(project.path(folder))).toEqual(["theirs.ts"]);
});

test("the doctor finds a folder without trust, a start in a subfolder, and a shim that is switched off", async () => {
  const project = new Project({ "sub/kept": "", "../home/.pi/agent/settings.json": { defaultProjectTrust: "always" } });
  await project.kitOk("init", "--client", "pi");
  await project.kitOk("install", "safe-shell");
  expect((await doctor(project, { cwd: project.path("sub") })).kinds).toEqual(["warning entry-invalid"]);
  project.write({
    [TRUST]: { [project.path("..")]: true, [project.dir]: false },
    ".pi/settings.json": { extensions: ["-extensions/kit.js"] },
  });
  expect((await doctor(project)).kinds.toSorted()).toEqual(["fault hooks-disabled", "fault trust"]);
});

test("MCP servers are read with their variables, switches and trust, and no command is run", () => {
  const project = new Project({
    ".pi/mcp.json": { mcpServers: { mine: { enabled: false }, ours: { command: "x", env: { A: "${WORD}$$" } } } },
    "../home/.pi/agent/mcp.json": {
      mcpServers: { mine: { command: "~/y" }, asks: { command: "z", env: { A: "!echo a" } } },
    },
  });
  vi.stubEnv("HOME", project.home).stubEnv("PI_CODING_AGENT_DIR", undefined).stubEnv("WORD", "word");
  const declared = () => servers.declared({ folders: [project.dir] } as Parameters<typeof servers.declared>[0]);
  expect(declared()).toMatchObject([
    { name: "ours", status: "unapproved", connection: { env: { A: "word$" } }, variables: ["WORD"] },
    { name: "mine", status: "enabled", connection: { command: `${project.home}/y` } },
    { name: "asks", connection: expect.stringContaining("kit does not run") },
  ]);
  project.write({ [TRUST]: { [project.dir]: true } });
  expect(declared().map(({ status }) => status)).toEqual(["enabled", "disabled", "enabled"]);
  vi.unstubAllEnvs();
});
