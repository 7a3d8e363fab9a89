// The files of a set-up, as git or an editor may save them again.
import { rmSync, writeFileSync } from "node:fs";
import { bashEvent } from "@kit/testing";
import { expect, test } from "vitest";
import { doctor } from "../../../../test-support/doctor.ts";
import { bashGuard, Project } from "../../../../test-support/project.ts";

const guard = bashGuard('return deny("No.");');
const DENIED = { code: 0, decision: "deny", reason: "No.", stderr: "" };

function toCrlf(project: Project, ...files: string[]): void {
  for (const file of files) project.write({ [file]: project.read(file).replaceAll("\n", "\r\n") });
}

async function setUp(clients: string, scope = "project") {
  const project = new Project({ "guard.ts": guard });
  await project.kitOk("init", "--client", clients, "--scope", scope);
  await project.kitOk("install", "guard.ts", "--scope", scope);
  return project;
}

test("with CRLF in every committed file, a project is guarded, and nothing is stale or rewritten", async () => {
  const project = await setUp("claude-code,codex,copilot,gemini,opencode,pi");
  project.git("add", ".");
  const files = project.git("ls-files").trim().split("\n");
  const { kinds } = await doctor(project);
  toCrlf(project, ...files);
  const saved = files.map((file) => project.read(file));

  expect(await project.fire(bashEvent("ls"))).toMatchObject(DENIED);
  expect((await doctor(project)).kinds).toEqual(kinds);
  await project.kitOk("install");
  expect(files.map((file) => project.read(file))).toEqual(saved);
});

test("the user's launcher guards with CRLF", async () => {
  const project = await setUp("claude-code", "user");
  toCrlf(project, "../home/.claude/kit/user.sh");
  expect(await project.fire(bashEvent("ls"), { settings: "../home/.claude/settings.json" })).toMatchObject(DENIED);
});

test("with CRLF, a spare launcher that has nothing to run is still silent", async () => {
  const project = await setUp("claude-code");
  toCrlf(project, ".claude/kit/spare.sh");
  for (const file of [".claude/kit.json", ".claude/kit/project.sh"]) rmSync(project.path(file));
  expect(await project.fire(bashEvent("ls"))).toMatchObject({ code: 0, stdout: "", stderr: "" });
});

test.for([
  ["project", ".claude/kit/project.sh", ".claude/settings.json"],
  ["user", "../home/.claude/kit/user.sh", "../home/.claude/settings.json"],
] as const)("the %s's launcher guards with a BOM, and runs no word of its comment", async ([scope, file, settings]) => {
  const project = await setUp("claude-code", scope);
  project.write({ [file]: `\uFEFF${project.read(file)}` });
  const stderr = expect.stringMatching(/^.*not found\n$/);
  expect(await project.fire(bashEvent("ls"), { settings })).toMatchObject({ ...DENIED, stderr });
});

test.for([
  ["copilot", ".github/hooks/kit.json"],
  ["gemini", ".gemini/settings.json"],
] as const)("a BOM that %s cannot read is named by the doctor, and removed by kit install", async ([client, file]) => {
  const project = await setUp(client);
  const clean = project.read(file);
  project.write({ [file]: `\uFEFF${clean}` });
  expect((await doctor(project)).findings).toContainEqual(
    expect.objectContaining({ file: project.path(file), problem: expect.stringContaining("byte-order mark") }),
  );
  await project.kitOk("install");
  expect(project.read(file)).toBe(clean);
});

test("Copilot's entries stay as they are once a formatter has sorted their keys", async () => {
  const project = await setUp("copilot");
  const file = ".github/hooks/kit.json";
  const keys = Array.from(project.read(file).matchAll(/"(\w+)":/g), ([, key = ""]) => key).toSorted();
  const sorted = JSON.stringify(project.json(file), keys, 2);
  project.write({ [file]: sorted });
  await project.kitOk("install");
  expect(project.read(file)).toBe(sorted);
});

test.for([
  ["gemini", ".gemini/trustedFolders.json", (dir: string) => ({ [dir]: "TRUST_FOLDER", "/café": "DO_NOT_TRUST" })],
  ["pi", ".pi/agent/trust.json", (dir: string) => ({ [dir]: true, "/café": false })],
  ["copilot", ".copilot/config.json", (dir: string) => ({ trustedFolders: [dir, "/café"] })],
] as const)("the doctor says why it cannot read whom %s trusts", async ([client, name, content]) => {
  const project = await setUp(client);
  const file = project.path(`../home/${name}`);
  const text = JSON.stringify(content(project.dir));
  project.write({ [`../home/${name}`]: `${text}\r\n` });
  expect((await doctor(project)).findings).toEqual([]);

  for (const [bytes, cause] of [
    [Buffer.from(`\uFEFF${text}`, "utf16le"), " is not UTF-8"],
    [Buffer.from(text, "latin1"), " is not UTF-8"],
    [text.replace(/}$/, ",,}"), ":1 is not valid JSON"],
  ] as const) {
    writeFileSync(file, bytes);
    const { findings } = await doctor(project);
    expect(findings).toMatchObject([{ code: "trust", file, cure: expect.stringContaining(file + cause) }]);
  }
});

test("the doctor says so if it cannot read the settings that may switch off pi's shim", async () => {
  const project = await setUp("pi");
  project.write({ "../home/.pi/agent/trust.json": { [project.dir]: true }, ".pi/settings.json": '{ "a": 1, }' });
  expect((await doctor(project)).findings).toMatchObject([
    { code: "hooks-disabled", cure: expect.stringContaining("settings.json:1 is not valid JSON") },
  ]);
});
