import { chmodSync, lstatSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bashGuard, hook, kitDir, Project } from "../../../../test-support/project.ts";
import { bashEvent, buildEvent, preToolUse } from "../../../../test-support/testing.ts";

const SETTINGS = ".claude/settings.json";
const GUARD = ".claude/hooks/guard.ts";
const guard = bashGuard(`return deny("No.");`);
const theirs = { matcher: "Bash", hooks: [{ type: "command", command: "./audit.sh" }] };
const foreign = { unknownKey: [1.5, "é"], hooks: { PreToolUse: [theirs] }, permissions: { deny: ["Read(.env)"] } };
const pretty = `${JSON.stringify(foreign, undefined, 2)}\n`;

/** Every path in the project, with each file's text. */
function snapshot(project: Project, folder = "."): string[][] {
  return readdirSync(project.path(folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return path === ".git" ? [] : [[path], ...snapshot(project, path)];
    return [[path, entry.isFile() ? project.read(path) : "link"]];
  });
}

/** Runs kit, which must fail with this message and change nothing. */
async function expectRefusal(project: Project, args: string[], message: RegExp) {
  const before = snapshot(project);
  const { code, stderr } = await project.kit(args);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(code).toBe(1);
  expect(snapshot(project)).toEqual(before);
}

describe("settings are the user's", () => {
  test.each([
    ["two spaces", pretty],
    ["a BOM, CRLF and tabs", `\uFEFF${JSON.stringify(foreign, undefined, "\t").replaceAll("\n", "\r\n")}\r\n`],
    ["one line", JSON.stringify(foreign)],
    ["empty lists", `{ "hooks": { "PreToolUse": [ ], "Stop": [] } }`],
    ["no text", ""],
  ])("a file with %s gets one entry, and comes back byte for byte", async (_, original) => {
    const project = await Project.withHooks({ guard }, { [SETTINGS]: original });
    const installed = project.read(SETTINGS);
    await project.kitOk("install", GUARD);
    expect(project.read(SETTINGS)).toBe(installed);
    expect(project.json(SETTINGS).hooks.PreToolUse).toEqual([
      ...(original.includes("audit") ? [theirs] : []),
      expect.objectContaining({ matcher: "Bash" }),
    ]);
    // New lines follow the style of those that were there.
    expect(/[^\r]\n|^ /m.test(installed)).toBe(!original.includes("\r\n"));

    await project.kitOk("uninstall", "guard");
    expect(project.read(SETTINGS)).toBe(original);
    expect(project.has(GUARD)).toBe(true);
  });

  test("edits made since the install outlive the uninstall, and a file that kit made goes", async () => {
    const project = await Project.withHooks({ guard }, { [SETTINGS]: "{}" });
    const settings = project.json(SETTINGS);
    settings.hooks.PreToolUse[0].hooks.push(...theirs.hooks);
    project.write({ [SETTINGS]: { ...settings, model: "opus" } });
    await project.kitOk("uninstall", "--all");
    expect(project.json(SETTINGS)).toEqual({ hooks: { PreToolUse: [theirs] }, model: "opus" });
    expect(project.has(".claude/settings.local.json")).toBe(false);
  });

  test("a symlink stays a symlink, and a private file and its backup stay private", async () => {
    const project = new Project({ [GUARD]: guard, "dotfiles/settings.json": pretty });
    chmodSync(project.path("dotfiles/settings.json"), 0o600);
    symlinkSync("../dotfiles/settings.json", project.path(SETTINGS));
    await project.kitOk("install", GUARD);
    expect(project.entry("PreToolUse", "dotfiles/settings.json")).toBeDefined();
    await project.kitOk("uninstall", "--all");
    expect(lstatSync(project.path(SETTINGS)).isSymbolicLink()).toBe(true);
    expect(project.read(SETTINGS)).toBe(pretty);
    for (const file of [SETTINGS, `${SETTINGS}.kit-backup`])
      expect(statSync(project.path(file)).mode & 0o777).toBe(0o600);
  });

  test("a folder in the file's place, or endless nesting, is refused by name", async () => {
    const folder = new Project({ ".claude/settings.json/file": "" });
    expect((await folder.kit(["init"])).stderr).toContain("settings.json is a folder");
    const deep = new Project({ ".claude/settings.json": `{"a":${"[".repeat(50_000)}${"]".repeat(50_000)}}` });
    expect((await deep.kit(["init"])).stderr).toContain("settings.json nests more than 200 levels");
  });

  test("a config that was written by hand gets the support files at the first sync", async () => {
    const project = new Project({ ".claude/kit.json": { version: 1, hooks: [] } });
    await project.kitOk("install");
    expect(project.has(".claude/hooks/tsconfig.json")).toBe(true);
  });

  test("a symlink to nothing is refused, not replaced", async () => {
    const project = new Project({ [GUARD]: guard });
    symlinkSync("../dotfiles/settings.json", project.path(SETTINGS));
    await expectRefusal(project, ["install", GUARD], /settings\.json is a link to .*dotfiles/);
  });

  test.each([
    ["a trailing comma", `{ "model": "opus", }`, /settings\.json.*JSON/],
    ["a list", "[]", /settings\.json must hold a JSON object/],
    ["an entry that makes the client drop it", { hooks: { PreToolUse: theirs.hooks } }, /Wrap the handler/],
    ["a bad skill guard", { hooks: { PreSkillShellCommand: [{ hooks: [{}] }] } }, /PreSkillShellCommand\[0\]/],
    ["no room for an entry", { hooks: [] }, /hooks is not valid/],
  ])("a file with %s is refused, and nothing is written", async (_, settings, message) => {
    await expectRefusal(new Project({ [GUARD]: guard, [SETTINGS]: settings }), ["install", GUARD], message);
  });

  test("faults that the client reads past do not stand in the way", async () => {
    const settings = { enabledMcpjsonServers: "db", hooks: { PermissionRequest: null, Stop: theirs.hooks } };
    const project = await Project.withHooks({ guard }, { [SETTINGS]: settings });
    expect(project.json(SETTINGS)).toMatchObject(settings);
    // The local file repeats the entry, and would hide a dropped project file.
    rmSync(project.path(".claude/settings.local.json"));
    const run = await project.claude({ script: [{ tool: "Bash", input: { command: "echo hello" } }] });
    expect(run.toolResults[0]?.text).toContain("No.");
  });

  test("installs at the same time lose nothing", async () => {
    const files = ["a", "b", "c"].map((name) => `.claude/hooks/${name}.ts`);
    const project = new Project(Object.fromEntries(files.map((file) => [file, guard])));
    const results = await Promise.all(files.map((file) => project.spawnKit(["install", file])));
    expect(results).toMatchObject(files.map(() => ({ code: 0 })));
    expect(project.json(".claude/kit.json").hooks).toHaveLength(3);
  });
});

describe("init", () => {
  test.for([
    [{ type: "command", command: "./audit.sh" }, true],
    [{ type: "prompt", prompt: "Is it safe?" }, false],
  ] as const)("offers kit import only for a hook that can move: %j", async ([handler, isOffered]) => {
    const project = new Project({ [SETTINGS]: { hooks: { PreToolUse: [{ hooks: [handler] }] } } });
    const printed = await project.kitOk("init");
    expect(printed).toContain("already has hooks");
    expect(printed.includes("kit import")).toBe(isOffered);
  });

  test("backs the settings up, mentions their hooks, and is safe to repeat", async () => {
    const project = new Project({ [SETTINGS]: pretty });
    expect(await project.kitOk("init")).toContain("already has hooks on PreToolUse");
    expect(project.read(`${SETTINGS}.kit-backup`)).toBe(pretty);
    expect(project.json(SETTINGS)).toMatchObject(JSON.parse(pretty));
    const before = snapshot(project);
    await project.kitOk("init");
    expect(snapshot(project)).toEqual(before);
  });

  const compilerOptions = { module: "nodenext", composite: true, rootDir: "src", outDir: "out", typeRoots: ["types"] };
  test.each([
    ["a bare folder", {}],
    ["a project with a tsconfig", { "package.json": {}, "tsconfig.json": { compilerOptions, include: ["src"] } }],
  ])("lets hook files type-check in %s", async (_, files) => {
    const project = new Project({
      ...files,
      [GUARD]: hook(`on: "Stop", run: () => block(hostname())`, `import { hostname } from "node:os";`),
      ".claude/hooks/Stop/plain.ts": `import type { StopHook } from "@kit/types";\nexport default (() => ({})) satisfies StopHook;`,
      ".claude/hooks/wrong.ts": bashGuard("return deny(event.tool_input.file_path);"),
    });
    await project.kitOk("init");
    const { stdout } = await project.exec(join(import.meta.dirname, "../../../../node_modules/.bin/tsc"), [
      "-p",
      ".claude/hooks",
    ]);
    expect(stdout.match(/^.*error TS.*/gm)).toEqual([expect.stringMatching(/wrong\.ts.*file_path/)]);
  });
});

describe("the command line", () => {
  test("--dry-run writes nothing, and --json lists the changes that a real run makes", async () => {
    const project = new Project({ [GUARD]: guard, [SETTINGS]: pretty });
    for (const args of [["init"], ["install", GUARD], ["uninstall", "guard"]]) {
      const before = snapshot(project);
      const planned = JSON.parse(await project.kitOk(...args, "--dry-run", "--json"));
      expect(snapshot(project)).toEqual(before);
      expect(planned.changes).not.toEqual([]);
      expect(JSON.parse(await project.kitOk(...args, "--json"))).toEqual({ ...planned, dryRun: false });
    }
  });

  test("--help and --version", async () => {
    const project = new Project();
    const help = await project.kitOk("--help");
    expect(help).toMatch(/^Protect a project\n {2}init +Set up.*^Write a hook.*^Roll it out.*^Find out why it fired/ms);
    expect(help.match(/^.*\bserve\b.*$/gm)).toEqual([expect.stringMatching(/^Started by clients: run, hook, serve/)]);
    expect(await project.kitOk("serve", "--help")).toContain("kit serve");
    expect(await project.kitOk("install", "--help")).toContain("--dry-run");
    expect(await project.kitOk("help", "install")).toContain("--dry-run");
    expect(await project.kitOk("--version")).toBe(`${project.json(join(kitDir, "package.json")).version}\n`);
  });

  test.each([
    [["instal"], /not a command.*"?install/],
    [["install", GUARD, "--dryrun"], /no option --dryrun.*--dry-run/],
    [["install", GUARD, "--name", "--dry-run"], /--name needs a value/],
    [["install", GUARD, "--scope", "projet"], /projet/],
    [["install", "--on", "Stop"], /--on.*hook file/],
    [["install", "nowhere.ts"], /nowhere\.ts is not a file/],
    [["uninstall"], /names of hooks or --all/],
  ])("refuses %j", async (args, message) => {
    await expectRefusal(new Project({ [GUARD]: guard }), args, message);
  });

  test("a config from a newer kit is refused, and holds guarded calls", async () => {
    const project = await Project.withHooks({ guard });
    project.write({ ".claude/kit.json": { ...project.json(".claude/kit.json"), version: 99, novelty: true } });
    await expectRefusal(project, ["install"], /version 99.*Upgrade kit/);
    expect(await project.fire(bashEvent("ls"))).toMatchObject({
      decision: "ask",
      reason: expect.stringContaining("Upgrade kit"),
    });
  });
});

describe("other forms of hook", () => {
  const plain = `export default () => ({ decision: "block", reason: "Plain." });`;

  test("a plain function takes its event from its folder, or from --on", async () => {
    const project = new Project({ ".claude/hooks/Stop/a.ts": plain, ".claude/hooks/b.ts": plain });
    await expectRefusal(project, ["install", ".claude/hooks/b.ts"], /--on/);
    await expectRefusal(project, ["install", ".claude/hooks/b.ts", "--on", "stop"], /"?Stop/);
    await project.kitOk("install", ".claude/hooks/Stop/a.ts");
    await project.kitOk("install", ".claude/hooks/b.ts", "--on", "UserPromptSubmit");
    for (const event of [buildEvent("Stop"), buildEvent("UserPromptSubmit")])
      expect(await project.fire(event)).toMatchObject({ decision: "block", reason: "Plain." });
  });

  test("a runHook script is installed for the events that it handles", async () => {
    const project = await Project.withHooks({
      script: `import { runHook } from "@kit/runtime";
        console.log("loading");
        runHook({ preToolUse: () => ({ decision: "block", reason: "Scripted." }), stop: () => ({}) });`,
    });
    expect(Object.keys(project.json(SETTINGS).hooks).toSorted()).toEqual(["PreToolUse", "SessionStart", "Stop"]);
    expect(await project.fire(bashEvent("ls"))).toMatchObject({ decision: "deny", reason: "Scripted." });
  });
});

describe("the matcher", () => {
  const on = (tools: string) => hook(`on: "PreToolUse", ${tools} run: () => deny("No.")`);

  test("is the union of the hooks' tools, and goes when one hook wants them all", async () => {
    const project = await Project.withHooks({ a: on(`tools: ["Write", "Bash"],`), b: on(`tools: ["Edit", "Bash"],`) });
    expect(project.entry("PreToolUse")?.matcher).toBe("Bash|Edit|Write");
    await project.kitOk("uninstall", "a");
    expect(project.entry("PreToolUse")?.matcher).toBe("Bash|Edit");
    project.write({ [GUARD]: on("") });
    await project.kitOk("install", GUARD);
    expect(project.entry("PreToolUse")).not.toHaveProperty("matcher");
  });

  test.each([
    ["the next event", bashEvent("ls")],
    ["the session's start", buildEvent("SessionStart")],
  ])("is re-synced after a widening edit at %s, with one message", async (_, event) => {
    const project = await Project.withHooks({ guard });
    project.write({ [GUARD]: on(`tools: ["Bash", "Read"],`) });
    expect((await project.fire(event)).reply.systemMessage).toMatch(/re-synced.*settings\.json.*"guard"/);
    expect(project.entry("PreToolUse")?.matcher).toBe("Bash|Read");
    expect((await project.fire(event)).stdout).not.toContain("re-synced");
    expect((await project.fire(preToolUse("Read", { file_path: "a" }))).decision).toBe("deny");
  });
});

test("a hook where no editor finds kit's types is installed with a note, and a missing @kit package is not sent to npm", async () => {
  const project = new Project({ [GUARD]: guard, "hooks/out.ts": guard, "chat.ts": `import "@kit/session";\n${guard}` });
  expect(await project.kitOk("install", GUARD)).not.toContain("editor");
  expect(await project.kitOk("install", "hooks/out.ts")).toContain("an editor will not find @kit/runtime");
  expect((await project.kit(["install", "chat.ts"])).stderr).toContain("link it from a built clone of kit");
});
