// Codex skips an entry that the user has not approved, or that changed or moved since, and says nothing.
import { chmodSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CodexProject } from "../../../../test-support/codex.ts";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";
import { codexBashEvent } from "../../../../test-support/testing.ts";

const FILE = ".codex/hooks.json";
const GUARD = { "guard.ts": bashGuard('return deny("No.");') };
const TOUCH = [{ tool: "Bash", input: { command: "touch ran" } }];
const CLEAN = { code: 0, lines: [] };
const like = (pattern: RegExp) => expect.stringMatching(pattern);
const theirs = (command: string) => ({ hooks: [{ type: "command", command }] });

async function guarded(files: Record<string, string | object> = {}) {
  const project = new CodexProject({ ...GUARD, ...files });
  await project.kitOk("init", "--client", "all");
  await project.kitOk("uninstall", "subagent-state", "mcp-types");
  return { project, said: await project.kitOk("install", "guard.ts") };
}

test("the doctor fails until the user trusts the project and approves the entries, which kit never does", async () => {
  const { project, said } = await guarded();
  expect(said).toMatch(/Codex skips.*\/hooks.*kit doctor/s);
  expect(await project.doctor()).toEqual({
    code: 1,
    lines: [like(/^fault.*does not trust this project.*trust_level/)],
  });
  expect(project.has(join(project.codexHome, "config.toml"))).toBe(false);

  project.trustFolders();
  const unapproved = like(/^fault hooks\.\w+\[0\].*has not been approved.*\/hooks/);
  expect(await project.doctor()).toEqual({ code: 1, lines: [unapproved, unapproved] });
  expect((await project.codex({ script: TOUCH, trust: false })).toolResults).toMatchObject([{ isError: false }]);

  await project.approveHooks();
  mkdirSync(project.path("sub"));
  expect(await project.doctor("sub")).toEqual(CLEAN);
  expect((await project.codex({ script: TOUCH, trust: false })).toolResults).toMatchObject([{ isError: true }]);

  project.write({ [FILE]: project.read(FILE).replace(/"timeout": \d+/, '"timeout": 7') });
  expect((await project.doctor()).lines).toContainEqual(like(/^fault.*has changed or moved since it was approved/));
  project.write({ ".codex/config.toml": "[features]\nhooks = false\n" });
  expect((await project.doctor()).lines).toContainEqual(like(/^fault.*Every hook is switched off in Codex/));
});

test("entries stay byte for byte, and trusted, as hooks are added, edited and removed", async () => {
  const { project } = await guarded({
    "other.ts": hook('on: "PreToolUse", files: ["*.md"], timeout: 99, statusMessage: "Hm", run() {}'),
  });
  await project.approveHooks();
  const before = project.read(FILE);
  const unchanged = async (...args: string[]) => {
    expect(await project.kitOk(...args)).not.toContain("/hooks.");
    expect(project.read(FILE)).toBe(before);
  };
  await unchanged("install", "other.ts");
  project.write({ "guard.ts": hook('on: "PreToolUse", onFailure: "continue", timeout: 5, run() {}') });
  await unchanged("install");
  await unchanged("uninstall", "other");
  await unchanged("install", "safe-shell", "--scope", "local");
  await unchanged("disable", "guard");
  expect(await project.doctor()).toEqual(CLEAN);
});

test.each([
  ["uninstall", "--all"],
  ["init", "--client", "claude-code"],
])("kit %s %s shifts nobody else's handler", async (...args) => {
  const { project } = await guarded({ [FILE]: { hooks: { PreToolUse: [theirs("echo before")] } } });
  const file = project.json(FILE);
  file.hooks.PreToolUse.push(theirs("echo after"));
  project.write({ [FILE]: file });
  await project.approveHooks();

  await project.kitOk(...args);
  const [listing] = await project.listHooks();
  expect(listing!.hooks.filter(({ command }) => command.startsWith("echo"))).toMatchObject([
    { command: "echo before", trustStatus: "trusted" },
    { command: "echo after", trustStatus: "trusted" },
  ]);
  expect(Object.keys(project.json(FILE).hooks)).toEqual(["PreToolUse"]);
  // The entry that had to stay does nothing.
  expect(await project.fire(codexBashEvent("ls", { cwd: project.dir }), { settings: FILE })).toMatchObject({
    code: 0,
    stdout: "",
  });
  expect(await project.doctor()).toEqual(CLEAN);
});

test("the user's scope follows CODEX_HOME", async () => {
  const project = new CodexProject(GUARD);
  project.env.CODEX_HOME = join(project.root, "codex home");
  await project.kitOk("init", "--client", "codex", "--scope", "user");
  expect(await project.kitOk("install", "guard.ts", "--scope", "user")).toContain("review with /hooks");
  expect([FILE, "../home/.codex", "../codex home/hooks.json"].map((path) => project.has(path))).toEqual([
    false,
    false,
    true,
  ]);
  expect((await project.doctor()).code).toBe(1);
  await project.approveHooks();
  expect(await project.doctor()).toEqual(CLEAN);
  expect((await project.codex({ script: TOUCH, trust: false })).toolResults).toMatchObject([
    { text: like(/Denied by the hook "\w+": No/) },
  ]);
  expect(project.has("ran")).toBe(false);
});

test("a hook that would miss every patch is refused, and is a fault if it is edited into one", async () => {
  const edits = hook('on: "PreToolUse", tools: ["Write", "Edit"], run() {}');
  const { project } = await guarded({ "edits.ts": edits });
  expect(await project.kit(["install", "edits.ts"])).toMatchObject({
    code: 1,
    stderr: like(/apply_patch.*"files".*fileChanges/s),
  });
  expect(project.read(".claude/kit.json")).not.toContain("edits");
  project.write({ "guard.ts": edits });
  expect((await project.doctor()).lines).toContainEqual(like(/^fault.*cannot work on Codex.*apply_patch/));
});

test("in a linked worktree, the main checkout's approval counts", async () => {
  const { project } = await guarded();
  project.git("add", "--all");
  project.git("commit", "--message", "Add hooks");
  project.git("worktree", "add", "../linked");
  const faults = async () => (await project.doctor("../linked")).lines.filter((line) => line.startsWith("fault"));
  project.trustFolders();
  expect(await faults()).toContainEqual(like(/has not been approved/));
  await project.approveHooks();
  expect(await faults()).toEqual([]);
  await project.codex({ cwd: "../linked", script: TOUCH, trust: false });
  expect(project.has("../linked/ran")).toBe(false);
});

/** A hook that notes its name and the event in `../calls`. */
const noting = (name: string, { root }: Project, on = "PreToolUse") =>
  hook(
    `on: "${on}", run: (event) => appendFileSync(${JSON.stringify(join(root, "calls"))}, "${name} " + event.hook_event_name + "\\n")`,
    'import { appendFileSync } from "node:fs";',
  );

async function callsIn(project: CodexProject, cwd: string) {
  project.write({ "../calls": "" });
  await project.codex({ cwd, script: TOUCH });
  return project.read("../calls").split("\n").filter(Boolean).toSorted();
}

test("in nested projects, each hook is called once", async () => {
  const project = new CodexProject({ "it's inner/.claude/kit.json": { version: 1, clients: ["codex"], hooks: [] } });
  project.write({ "outer.ts": noting("outer", project), "it's inner/src/inner.ts": noting("inner", project) });
  await project.kitOk("init", "--client", "codex");
  await project.kitOk("install", "outer.ts");
  await project.kit(["install", "inner.ts"], { cwd: "it's inner/src" });
  expect(await callsIn(project, "it's inner/src")).toEqual(["inner PreToolUse", "outer PreToolUse"]);
  expect(await callsIn(project, ".")).toEqual(["outer PreToolUse"]);
});

test("a local hook on a new event gets the project's entry, which says nothing of it, and never the user's", async () => {
  const { project } = await guarded();
  project.write({ "../mine.ts": noting("mine", project, "Stop") });
  await project.kitOk("install", "../mine.ts", "--scope", "local");
  expect(project.has(join(project.codexHome, "hooks.json"))).toBe(false);
  expect(project.read(".codex/hooks.json")).not.toContain("mine");
  expect(await callsIn(project, ".")).toEqual(["mine Stop"]);
});

test("without a Codex to ask, the doctor warns", async () => {
  const { project } = await guarded({ "bin/codex": "#!/bin/sh\necho broken >&2\n" });
  const path = project.env.PATH!.replace(/^[^:]*:/, "");
  project.env.PATH = path;
  expect(await project.doctor()).toEqual({ code: 0, lines: [like(/^warning.*codex is not on PATH/)] });
  chmodSync(project.path("bin/codex"), 0o755);
  project.env.PATH = `${project.path("bin")}:${path}`;
  expect(await project.doctor()).toEqual({ code: 0, lines: [like(/^warning.*app-server failed/)] });
});

test("a byte-order mark, for which Codex drops the file, is a fault that installing cures", async () => {
  const project = new CodexProject({
    ...GUARD,
    [FILE]: `\uFEFF${JSON.stringify({ hooks: { Stop: [theirs("true")] } })}`,
  });
  project.trustFolders();
  expect(await project.doctor()).toEqual({ code: 1, lines: [like(/byte-order mark/)] });
  await project.kitOk("init", "--client", "codex");
  await project.kitOk("uninstall", "subagent-state", "mcp-types");
  await project.kitOk("install", "guard.ts");
  expect((await project.listHooks())[0]!.hooks).toHaveLength(3);
});

test("the doctor checks hand-written entries", async () => {
  const matched = (matcher: string) => ({ matcher, ...theirs("true") });
  const handler = (fields: object) => ({ hooks: [{ type: "command", command: "true", ...fields }] });
  const wrong: [object, RegExp][] = [
    [matched("Edit, Write"), /commas.*Edit\|Write/],
    [matched("shell"), /Use "Bash"/],
    [matched("mcp__my-db__.*"), /mcp__my_db__/],
    [matched("^(?!Bash)"), /look-around/],
    [theirs("sh .codex/check.sh"), /relative path.*git rev-parse/],
    [theirs('"$CLAUDE_PROJECT_DIR"/check.sh'), /does not set CLAUDE_PROJECT_DIR/],
    [handler({ args: ["x"] }), /ignores "args"/],
    [handler({ async: true, onFailure: "block" }), /is async/],
    [{ hooks: [{ type: "prompt", prompt: "Safe?" }] }, /skips prompt hooks/],
    [{ type: "command", command: "true" }, /Wrap the handler/],
  ];
  const right = [matched("Edit|Write|MultiEdit"), matched("mcp__db__.*"), matched("(?i)bash")];
  const project = new CodexProject({
    [FILE]: { hooks: { PreToolUse: [...wrong.map(([group]) => group), ...right], Notification: [] } },
  });
  await project.approveHooks();
  const { code, lines } = await project.doctor();
  expect(code).toBe(1);
  for (const [index, [, cause]] of wrong.entries())
    expect.soft(lines.filter((line) => line.includes(`PreToolUse[${index}]`))).toEqual([like(cause)]);
  expect(lines).toContainEqual(like(/Codex has no Notification event/));
  expect(lines).toHaveLength(wrong.length + 1);
});

test("kit calls a file dropped exactly when Codex drops it", async () => {
  const beside = (hooks: object) => ({ hooks: { Stop: [theirs("true")], ...hooks } });
  const handler = (fields: object) =>
    beside({ PreToolUse: [{ hooks: [{ type: "command", command: "true", ...fields }] }] });
  const mcp = { type: "mcp_tool", server: "s", tool: "t" };
  const files = [
    ...[{ $schema: "x" }, { description: 1 }, { description: null }, { hooks: null }].map((top) => ({
      ...beside({}),
      ...top,
    })),
    ...[null, {}, [{ hooks: null }], [{}], [{ matcher: 1 }], [{ matcher: null }]].map((PreToolUse) =>
      beside({ PreToolUse }),
    ),
    beside({ Notification: 1 }),
    beside({ PreModelRequest: 1 }),
    ...[
      { type: "http" },
      { type: undefined },
      { command: undefined },
      { command: "" },
      { type: "prompt", timeout: 1.5 },
    ].map(handler),
    ...[1.5, -1, 0, null, "5"].map((timeout) => handler({ timeout })),
    ...["ask", "continue", null].map((onFailure) => handler({ onFailure })),
    ...[
      { async: null },
      { statusMessage: 1 },
      { commandWindows: 1 },
      { additionalContextLimit: "x" },
      { other: 1 },
    ].map(handler),
    ...[mcp, { ...mcp, input: 1 }, { ...mcp, input: null }, { ...mcp, tool: undefined }].map(handler),
  ];
  // Codex reads the file in every folder from the repository's root down to its own, and so does the doctor.
  const folders = files.map((_, index) => "d/".repeat(index));
  const project = new CodexProject(Object.fromEntries(files.map((file, index) => [folders[index] + FILE, file])));
  await project.kitOk("init");
  project.trustFolders();
  const deepest = project.path(folders.at(-1)!);
  const [listing] = await project.listHooks([deepest]);
  // Without Codex on PATH, the doctor has only its own rules.
  const { stdout } = await project.kit(["doctor", "--json"], { cwd: deepest, env: { PATH: "/usr/bin:/bin" } });
  const findings: { code: string; file: string }[] = JSON.parse(stdout).findings;
  const where = (dropped: (path: string) => boolean) =>
    files.filter((_, index) => dropped(project.path(folders[index] + FILE)));

  const byCodex = where((path) => !listing!.hooks.some(({ key }) => key.startsWith(`${path}:stop:`)));
  expect(where((path) => findings.some(({ code, file }) => code === "file-dropped" && file === path))).toEqual(byCodex);
  expect(byCodex.length).toBeLessThan(files.length);
});

test("kit try --client codex writes with a patch", async () => {
  const project = new Project();
  await project.kitOk("init", "--client", "codex");
  await project.kitOk("install", "protect-files");
  const trial = JSON.parse(
    await project.kitOk("try", "--client", "codex", "--write", ".env", "--content", "A=1", "--json"),
  );
  expect(trial).toMatchObject({
    verdict: "deny",
    event: {
      tool_name: "apply_patch",
      tool_input: { command: "*** Begin Patch\n*** Add File: .env\n+A=1\n*** End Patch\n" },
    },
  });
});
