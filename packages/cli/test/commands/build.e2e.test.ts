import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { bashEvent } from "@kit/testing";
import { describe, expect, test } from "vitest";
import { madeUpToken } from "../../../../test-support/credentials.ts";
import { bashGuard, hook, kitDir, Project } from "../../../../test-support/project.ts";

const COUNTED = hook(
  `on: ["PreToolUse", "Stop"], maxBlocks: 2, timeout: 3, run(event, { projectDir }) {
    appendFileSync(projectDir + "/../calls", "x");
    return event.hook_event_name === "Stop" ? block("Go on") : deny("No");
  }`,
  'import { appendFileSync } from "node:fs";',
);

async function build(project: Project, ...flags: string[]) {
  const folder = join(project.root, "the plugin");
  await project.kitOk("build", "--plugin", folder, "--name", "team", ...flags);
  return folder;
}

/** Runs a plugin's entry in a project, as Claude Code would. */
async function fire(project: Project, plugin: string, event: { hook_event_name: string }, env = {}) {
  const [{ hooks }] = project.json(join(plugin, "hooks/hooks.json")).hooks[event.hook_event_name];
  const { stdout, stderr } = await project.exec("/bin/sh", ["-c", hooks[0].command], {
    stdin: event,
    env: { CLAUDE_PLUGIN_ROOT: plugin, CLAUDE_PROJECT_DIR: project.dir, ...env },
  });
  const reply = JSON.parse(stdout || "{}");
  const { permissionDecision, permissionDecisionReason, decision } = reply.hookSpecificOutput ?? {};
  const verdict = permissionDecision ?? decision?.behavior ?? reply.decision;
  return `${verdict ?? "silent"} ${permissionDecisionReason ?? reply.reason ?? reply.systemMessage ?? stderr}`.trim();
}

function contentsOf(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length), readFileSync(path, "latin1")]));
}

const bash = (project: Project, command: string, id = command) =>
  bashEvent(command, { cwd: project.dir, tool_use_id: id });
const write = (project: Project, file: string, content = "") => ({
  ...bash(project, file),
  tool_name: "Write",
  tool_input: { file_path: project.path(file), content },
});
const command = (...words: string[]) => ({ events: ["PreToolUse"], matcher: "Bash", command: words });

test("every kind of hook and import travels, with nothing local, to a project that has no kit", async () => {
  const author = new Project({
    ".gitignore": "node_modules\n.env\n",
    ".env": "TOKEN=hunter2",
    "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./src/*"] } } },
    "src/word.ts": 'export const word: string = "alias";',
    "src/data.json": { word: "json" },
    "node_modules/old/package.json": { name: "old", version: "1.0.0" },
    "node_modules/old/index.js": `sloppy = require("./more"); try { require("absent"); } catch {}
      Object.defineProperty(exports, "__esModule", { value: true }); exports.word = sloppy;`,
    "node_modules/old/more.js": 'module.exports = require("fs").readFileSync(__dirname + "/word.txt", "utf8");',
    "node_modules/old/word.txt": "commonjs",
    "node_modules/new/package.json": { name: "new", version: "1.0.0", type: "module", exports: "./main.js" },
    "node_modules/new/main.js": `import old from "old"; import { createRequire } from "node:module";
      const require = createRequire(import.meta.url);
      export const words = await Promise.resolve([old.word, require("./package.json").type]);`,
    "node_modules/policy/package.json": { name: "policy", version: "1.0.0", type: "module", exports: "./main.js" },
    "node_modules/policy/main.js": bashGuard('if (command === "policy") return deny("From a package");'),
    "package.json": { dependencies: { policy: "1.0.0" } },
    ".claude/hooks/late.ts": 'export default "late";',
    ".claude/hooks/word.txt": "beside",
    ".claude/hooks/imports.ts": hook(
      `on: "PreToolUse", tools: ["Bash"], async run(event, { options }) {
        console.log("noise");
        if (event.tool_input.command === "throw") throw new Error("Broken");
        const beside = readFileSync(new URL("./word.txt", import.meta.url), "utf8");
        const all = [word, data.word, ...words, (await import("./late.ts")).default, beside, options.word];
        if (event.tool_input.command === "imports" && validateHookInput(event).success) return deny(all.join(" "));
      }`,
      `import { readFileSync } from "node:fs"; import { word } from "@/word"; import { words } from "new";
       import data from "../../src/data.json" with { type: "json" };
       import { validateHookInput } from "@kit/schemas";`,
    ),
    ".claude/hooks/app.ts": `import { defineApp, defineHook, deny } from "@kit/runtime";
      const one = defineHook({ name: "one", on: "PreToolUse", run: (event) => event.tool_input.command === "app" ? deny("From the app") : undefined });
      export default defineApp({ name: "app", hooks: [one] });`,
    ".claude/hooks/notes.ts": 'export default { files: ["notes/*.md"], headings: [{ matcher: "title" }] };',
    ".claude/hooks/script.json": command("${CLAUDE_PROJECT_DIR}/scripts/check.sh"),
    ".claude/hooks/line.json": command("sh", "-c", 'WORD=line "$CLAUDE_PROJECT_DIR"/scripts/check.sh'),
    "scripts/check.sh": '#!/bin/sh\n. "$(dirname "$0")/say.sh"\nif grep -q "\\"${WORD:-script}\\""; then say; fi\n',
    ".claude/settings.json": {
      hooks: {
        PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: "WORD=imported scripts/check.sh" }] }],
      },
    },
    "scripts/say.sh": "say() { echo From the script >&2; exit 2; }\n",
    ".claude/hooks/mine.ts": bashGuard('return deny("hunter2");'),
  });
  chmodSync(author.path("scripts/check.sh"), 0o755);
  const files = ["app.ts", "notes.ts", "script.json", "line.json"].map((name) => `.claude/hooks/${name}`);
  await author.kitOk("init");
  await author.kitOk("import", "--yes");
  await author.kitOk("install", ...files, "protect-files", "protect-secrets", "npm:policy");
  await author.kitOk("install", ".claude/hooks/imports.ts", "--options", '{"word":"shared"}');
  await author.kitOk("install", ".claude/hooks/mine.ts", "--scope", "local");
  const local = author.json(".claude/kit.local.json");
  local.hooks.push({ name: "imports", options: { word: "hunter2" } });
  author.write({ ".claude/kit.local.json": local });

  const user = new Project();
  const plugin = join(user.root, "a plugin");
  cpSync(await build(author), plugin, { recursive: true });
  rmSync(author.root, { recursive: true });
  const before = contentsOf(plugin);
  for (const secret of ["hunter2", author.root, kitDir])
    expect(Object.keys(before).filter((file) => before[file]!.includes(secret))).toEqual([]);

  const said = (event: { hook_event_name: string }, env = {}) => fire(user, plugin, event, env);
  expect(await said(bash(user, "ls"))).toBe("silent");
  expect(await said(bash(user, "imports"))).toBe(
    'deny Denied by the hook "team:imports": alias json commonjs module late beside shared',
  );
  expect(await said(bash(user, "policy"))).toMatch(/^deny .*"team:policy": From a package/);
  expect(await said(bash(user, "app"))).toMatch(/^deny .*"team:app\/one": From the app/);
  expect(await said(bash(user, "script"))).toMatch(/^deny .*"team:script": From the script/);
  expect(await said(bash(user, "imported"))).toMatch(/^deny .*"team:check.*From the script/);
  expect(await said(bash(user, "line"))).toMatch(/^deny .*"team:line": From the script/);
  expect(await said(write(user, "notes/a.md", "# A\n"))).toMatch(/^deny .*"team:notes".*title/s);
  expect(await said(write(user, "a.ts", madeUpToken()))).toMatch(/^deny .*"team:protect-secrets".*GITHUB_TOKEN/);
  expect(await said(bash(user, "throw"))).toMatch(/^ask .*"team:imports" failed: Broken.*imports\.ts:\d/);
  expect(await said(bash(user, "ls"), { PATH: join(user.root, "nowhere") })).toMatch(/^ask node is not on PATH/);
  for (const path of [join(plugin, "hooks/hooks.json"), join(user.home, ".claude/plugins/installed_plugins.json")])
    expect(await said(write(user, path))).toMatch(/^ask .*changes hooks or settings/);
  expect(await said(bash(user, "claude plugin disable team"))).toMatch(/^ask .*switches a plugin off/);
  expect(await said(bash(user, "asdf plugin remove ruby"))).toBe("silent");
  expect(contentsOf(plugin)).toEqual(before);
  expect(readdirSync(user.dir)).toEqual([".git"]);
  expect(await user.kitOk("logs", "--hook", "imports")).toContain("team:imports");

  user.git("commit", "--allow-empty", "--message", "Start");
  user.git("worktree", "add", "../tree");
  expect(await said(write(user, "../tree/notes/a.md", "# A\n"))).toMatch(/^deny .*"team:notes"/);
  rmSync(join(plugin, "kit/code/project/src"), { recursive: true });
  expect(await said(bash(user, "ls"))).toMatch(/^ask .*"team:imports" failed/);
  rmSync(join(plugin, "kit/kit.json"));
  expect(await said(bash(user, "ls"))).toMatch(/^ask .*Install the plugin again/);
}, 180_000);

test("each hook that cannot travel is refused by name, and the rest can be built without them", async () => {
  const guard = (prelude: string, body = "") => hook(`on: "PreToolUse", async run(event) { ${body} }`, prelude);
  const project = new Project();
  const cases: Record<string, [source: string, cause: string]> = {
    addon: [guard("", 'await import("native");'), "native addon"],
    built: [guard("", 'await import("built");'), "the package built has a native addon"],
    resolved: [guard("", 'require.resolve("built");'), "has a computed import"],
    computed: [guard("", "await import(event.cwd);"), "computed.ts:3 has a computed import"],
    outside: [guard('import "../../../shared.ts";'), "is outside the project"],
    ignored: [guard('import "./token.json";'), "git ignores .claude/hooks/token.json"],
    secret: [guard("", 'new URL("../../.env", import.meta.url);'), ".env is local or secret"],
    absolute: [guard("", `return deny(${JSON.stringify(project.path("x"))});`), "a path of this machine"],
    climbing: [guard('import { join } from "node:path";', 'join(import.meta.dirname, "../..");'), "its own folder"],
    forwarding: [guard("", 'await import("@kit/bridge");'), "forwards events to a local server"],
  };
  project.write({
    ".gitignore": "token.json\n",
    ".env": "",
    "../shared.ts": "",
    ".claude/hooks/token.json": {},
    "node_modules/native/package.json": { name: "native" },
    "node_modules/native/index.js": 'require("./build.node");',
    "node_modules/native/build.node": "",
    "node_modules/built/package.json": { name: "built" },
    "node_modules/built/index.js": "",
    "node_modules/built/binding.gyp": "",
  });
  for (const [name, [source]] of Object.entries(cases)) project.write({ [`.claude/hooks/${name}.ts`]: source });
  project.write({ ".claude/hooks/lost.json": command("sh", "-c", "cd .claude/hooks && ./check.sh") });
  await project.kitOk("install", ".claude/hooks/lost.json");
  await project.kitOk("install", "safe-shell", ...Object.keys(cases).map((name) => `.claude/hooks/${name}.ts`));

  const { code, stderr } = await project.kit(["build", "--plugin", "out", "--name", "team"]);
  expect(code).toBe(1);
  for (const [name, [, cause]] of Object.entries(cases))
    expect(stderr.split("\n").find((line) => line.includes(`"${name}" cannot go`))).toContain(cause);
  expect(stderr).toContain('"lost" cannot go in a plugin: its shell line names .claude/hooks in a way');
  expect(project.has("out")).toBe(false);
  const plugin = await build(project, "--without", /--without (\S+)/.exec(stderr)![1]!.replaceAll("'", ""));
  expect(project.json(join(plugin, "kit/kit.json")).hooks).toMatchObject([{ item: { name: "team:safe-shell" } }]);
}, 120_000);

test("show and doctor cover the plugins of the latest session", async () => {
  const plugin = await build(await Project.withHooks({ guard: bashGuard('throw new Error("Out of order");') }));
  const project = new Project();
  const start = (session_id: string) => ({ hook_event_name: "SessionStart", session_id, cwd: project.dir });
  await fire(project, plugin, start("first"));
  expect(await project.kitOk("show")).toMatch(/^plugin team .*\n +team:guard +PreToolUse +Bash\n$/);
  expect(await project.kitOk("doctor")).toContain("Nothing wrong in 1 installed hook");
  await fire(project, plugin, bash(project, "ls"));
  expect(await project.kitOk("doctor")).toMatch(/hook "team:guard"\n.*latest run failed.*Out of order/);

  await project.kitOk("install", "safe-shell");
  await project.fire(start("without it"));
  expect(await project.kitOk("show")).not.toContain("team");
}, 60_000);

test("a build is the same from any clone, and replaces only an earlier build", async () => {
  const hooks = { one: bashGuard('return deny("1");'), two: bashGuard('return deny("2");') };
  const [project, clone] = [await Project.withHooks(hooks), await Project.withHooks(hooks)];
  expect(existsSync(await build(project, "--dry-run"))).toBe(false);
  const plugin = await build(project);
  expect(contentsOf(await build(clone))).toEqual(contentsOf(plugin));

  const manifest = join(plugin, ".claude-plugin/plugin.json");
  const { version } = project.json(manifest);
  project.write({ [join(plugin, "LICENSE")]: "Mine", [manifest]: { ...project.json(manifest), license: "MIT" } });
  await build(project, "--without", "two");
  expect(Object.keys(contentsOf(plugin)).filter((file) => /two|LICENSE/.test(file))).toEqual(["/LICENSE"]);
  expect(project.json(manifest)).toMatchObject({ license: "MIT", version: expect.not.stringContaining(version) });

  const refusal = async (folder: string, name = "team") =>
    (await project.kit(["build", "--plugin", folder, "--name", name])).stderr;
  expect(await refusal(".")).toContain("holds no plugin that kit built");
  expect(await refusal("out", "My Plugin")).toContain("cannot name a plugin");
  rmSync(join(plugin, "hooks"), { recursive: true });
  symlinkSync(project.dir, join(plugin, "hooks"));
  expect(await refusal(plugin)).toContain("is a link");
}, 120_000);

describe("beside a project's own hooks", () => {
  test("the same hook runs once, and the plugin's runs whenever the project's does not", async () => {
    const project = await Project.withHooks({ counted: COUNTED });
    const plugin = await build(project);
    let session = 0;
    /** How often the hook ran, and whether the plugin denied. */
    async function call({ installed = true } = {}) {
      project.write({ "../calls": "" });
      const event = { ...bash(project, "ls"), session_id: `session-${session++}` };
      const [said] = await Promise.all([fire(project, plugin, event), installed && project.fire(event)]);
      return [project.read("../calls").length, said.startsWith("deny")];
    }
    await call();
    expect(await call()).toEqual([1, false]);
    expect(await call({ installed: false })).toEqual([1, true]);

    const config = project.json(".claude/kit.json");
    const change = (fields: object) =>
      project.write({ ".claude/kit.json": { ...config, hooks: [{ ...config.hooks[0], ...fields }] } });
    change({ enabled: false });
    expect(await call()).toEqual([1, true]);
    change({ options: { lax: true } });
    expect(await call()).toEqual([2, true]);
    change({});
    project.write({ ".claude/hooks/counted.ts": COUNTED.replace('deny("No")', "undefined") });
    expect(await call()).toEqual([2, true]);

    const stops = [];
    for (const stop_hook_active of [false, true, true])
      stops.push(await fire(project, plugin, { hook_event_name: "Stop", session_id: "s", stop_hook_active } as never));
    expect(stops.map((said) => said.split(" ")[0])).toEqual(["block", "block", "silent"]);
  }, 120_000);

  test("neither's approval answers the other's question", async () => {
    const approver = hook('on: "PermissionRequest", run: () => preapprove()');
    const asker = bashGuard('if (command === "asked") return ask("Sure?");');
    const broken = hook('on: "PermissionRequest", run(event) { if (event.tool_input.command === "broken") throw 1; }');
    const [strict, lax] = [await Project.withHooks({ asker, broken }), await Project.withHooks({ approver })];
    const [strictPlugin, laxPlugin] = [await build(strict), await build(lax)];

    for (const [project, plugin] of [
      [lax, strictPlugin],
      [strict, laxPlugin],
      [lax, laxPlugin],
    ] as const) {
      const approved = [];
      for (const line of ["asked", "broken", "fine"]) {
        const call = { ...bash(project, line), session_id: plugin + line };
        await fire(project, plugin, { ...call, hook_event_name: "SessionStart" });
        if (project === strict) await project.fire(call);
        else if (plugin === strictPlugin) await fire(project, plugin, call);
        const request = { ...call, hook_event_name: "PermissionRequest", tool_use_id: undefined };
        // The plugin's process may start well after the project's.
        const late = new Promise((resolve) => setTimeout(resolve, 500)).then(() => fire(project, plugin, request));
        const replies = [(await project.fire(request)).stdout, await late];
        approved.push(replies.filter((reply) => /^allow|"allow"/.test(reply)).length);
      }
      expect(approved).toEqual(project === lax && plugin === laxPlugin ? [1, 1, 1] : [0, 0, 1]);
    }
  }, 120_000);
});

test("a plugin sees what a script changed, and keeps a checkpoint", async () => {
  const author = new Project();
  await author.kitOk("install", "protect-files", "checkpoints");
  const plugin = await build(author);
  const project = new Project({ ".gitignore": ".env\n", ".env": "A=1\n" });
  const call = bash(project, "make");
  expect(await fire(project, plugin, call)).toBe("silent");
  project.write({ ".env": "" });
  expect(await fire(project, plugin, { ...call, hook_event_name: "PostToolUseFailure" })).toContain(".env (rewritten)");
  await project.kitOk("undo", "--yes");
  expect(project.read(".env")).toBe("A=1\n");
});
