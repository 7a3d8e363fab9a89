import { existsSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { replay, type ReplayReport } from "@kit/testing";
import { defineHook, deny, rewrite } from "@kit/runtime";
import { expect, test } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";

const ROOT = join(import.meta.dirname, "../../../..");
const bash = (command: string) => ({ tool: "Bash", input: { command } });

/** Writes a Claude Code session of one prompt and these calls. The commands are only text. */
function session(
  project: Project,
  id: string,
  calls: (string | [string, object])[],
  { day = 1, cwd = project.dir, ids = id } = {},
) {
  const line = (type: string, uuid: string, content: unknown) => ({
    type,
    uuid: `${ids}-${uuid}`,
    parentUuid: null,
    sessionId: id,
    cwd,
    timestamp: new Date(Date.UTC(2026, 0, day, 12)).toISOString(),
    message: { role: type, id: uuid, model: "m", content },
  });
  const lines = calls.flatMap((call, index) => {
    const [name, input] = typeof call === "string" ? ["Bash", { command: call }] : call;
    const toolId = `toolu_${ids}_${index}`;
    return [
      line("assistant", `a${index}`, [{ type: "tool_use", id: toolId, name, input }]),
      line("user", `u${index}`, [{ type: "tool_result", tool_use_id: toolId, content: "done" }]),
    ];
  });
  const folder = join(project.home, ".claude/projects", cwd.replaceAll(/[^a-zA-Z0-9]/g, "-"));
  mkdirSync(folder, { recursive: true });
  const path = join(folder, `${id}.jsonl`);
  writeFileSync(path, [line("user", "p", "Go on."), ...lines].map((one) => `${JSON.stringify(one)}\n`).join(""));
  return path;
}

const replayed = async (project: Project, ...args: string[]) =>
  JSON.parse(await project.kitOk("replay", ...args, "--json")) as ReplayReport;

const recorder = hook(
  `on: ["UserPromptSubmit", "PreToolUse", "PostToolUse"], run(event, { replay }) {
    appendFileSync(process.env.HOME + (replay ? "/replayed" : "/live"), JSON.stringify(event) + "\\n");
  }`,
  `import { appendFileSync } from "node:fs";`,
);

test.each(["claude", "codex"] as const)("a replay gives hooks what the real %s gave them", async (client) => {
  const project = new Project({ ".claude/hooks/recorder.ts": recorder });
  await project.kitOk("init", "--client", client === "claude" ? "claude-code" : client);
  await project.kitOk("install", ".claude/hooks/recorder.ts");
  const script = [bash("echo once >> ran.txt; echo hello"), bash("ls missing")];
  await (client === "claude"
    ? project.claude({ script, args: ["--allowedTools", "Bash", "--permission-mode", "acceptEdits"] })
    : project.codex({ script }));
  const logs = await project.kitOk("logs", "--json");
  const ran = project.has("ran.txt") && project.read("ran.txt");

  const report = await replayed(project, "recorder");

  const [live, again] = ["live", "replayed"].map((name) =>
    project
      .read(join(project.home, name))
      .trim()
      .split("\n")
      .map((line) => {
        const { hook_event_name, session_id, cwd, prompt, tool_name, tool_input, tool_response } = JSON.parse(line);
        return { hook_event_name, session_id, cwd, prompt, tool_name, tool_input, tool_response };
      }),
  );
  expect(again).toEqual(live);
  expect(report).toMatchObject({ events: live!.length, prompts: 1, toolCalls: 2 });
  expect(project.has("ran.txt") && project.read("ran.txt")).toBe(ran);
  expect(await project.kitOk("logs", "--json")).toBe(logs);
});

test("a plain function says that it leaves Codex out, until --client names it", async () => {
  const file = ".claude/hooks/PreToolUse/plain.ts";
  const project = new Project({ [file]: `export default () => ({ decision: "block", reason: "Plain." });` });
  await project.kitOk("init", "--client", "all");
  await project.codex({ script: [bash("echo hello")] });

  expect(await project.kitOk("replay", file)).toMatch(/plain is not for Codex.*--client codex/);
  const { hooks } = await replayed(project, file, "--client", "codex", "--save", "plain.test.ts");
  expect(hooks).toMatchObject([{ seen: 1, denied: 1, otherClients: [] }]);
  expect(project.read("plain.test.ts")).toContain('clients: ["codex"]');

  expect(await project.kitOk("install", file)).toMatch(/"plain" does not run on Codex.*--client all/);
  expect(await project.kitOk("install", file, "--client", "all")).not.toContain("does not run");
  expect((await replayed(project, "plain")).hooks).toMatchObject([{ denied: 1 }]);
});

test("counts each verdict, runs only the named hooks, and points out the idle and the all-approving", async () => {
  const project = await Project.withHooks(
    {
      mixed:
        bashGuard(`console.log("noise"); process.getBuiltinModule("child_process").execSync("echo more", { stdio: "inherit" });
        context.store.set("seen", true);
        if (command === context.options.word) return deny("No.");
        if (command === "b") return ask("Sure?");
        if (command === "c") return rewrite({ command: "c2" });
        if (command === "d") process.exit(1);`),
      unnamed: bashGuard(`process.getBuiltinModule("fs").writeFileSync("unnamed-ran", "");`),
    },
    { "yes.ts": bashGuard("return preapprove();"), "idle.ts": hook(`on: "PreToolUse", tools: ["WebFetch"], run() {}`) },
  );
  project.write({ ".claude/kit.local.json": { version: 1, hooks: [{ name: "mixed", options: { word: "a" } }] } });
  session(project, "one", ["a", "a", "b", "c", "d", "git reset --hard"]);
  const names = ["mixed", "yes.ts", "idle.ts", "safe-shell"];

  expect(await replayed(project, ...names)).toMatchObject({
    events: 13,
    hooks: [
      { name: "mixed", seen: 6, denied: 2, asked: 1, rewrote: 1, failed: 1, passed: 1, notes: [] },
      { name: "yes", approved: 6, notes: ["approves-everything"] },
      { name: "idle", seen: 0, notes: ["never-matched"] },
      { name: "safe-shell", denied: 1, asked: 0, examples: [{ summary: "git reset --hard", session: "one" }] },
    ],
  });
  expect(await project.kitOk("replay", ...names)).toMatch(/yes approved every call[^]*idle never matched/);
  expect(project.has("unnamed-ran")).toBe(false);
  expect(readdirSync(join(project.home, ".claude/kit"))).toEqual(["cache"]);
});

test("chooses sessions, counts a fork's copies once, and reads past a damaged line", async () => {
  const project = new Project();
  const first = session(project, "first", ["ls", "pwd"]);
  session(project, "fork", ["ls", "pwd", "date"], { ids: "first" });
  session(project, "later", ["ls"], { day: 20 });
  session(project, "elsewhere", ["ls"], { cwd: join(project.root, "other") });
  writeFileSync(first, '{"cut', { flag: "a" });
  const calls = async (...args: string[]) => (await replayed(project, "safe-shell", ...args)).toolCalls;

  expect(await replayed(project, "safe-shell")).toMatchObject({ toolCalls: 4, prompts: 2, problemCount: 1 });
  expect(await calls("--all")).toBe(5);
  expect(await calls("--since", "2026-01-10")).toBe(1);
  expect(await calls("--session", "for")).toBe(3);
  expect(await calls("--session", first)).toBe(2);
});

test("templates start no program in a replay, and a command hook is told of it", async () => {
  const project = new Project({
    "a.py": "",
    "told.json": { events: ["PreToolUse"], command: ["sh", "-c", 'echo "$KIT_REPLAY" > told'] },
    ".claude/kit.json": {
      version: 1,
      hooks: [{ name: "run-script", template: "run-script", options: { UserPromptSubmit: ["touch", "ran"] } }],
    },
  });
  const programs = ["ruff", "tsc", "eslint", "prettier", "git", "npm"];
  mkdirSync(project.path("node_modules/.bin"), { recursive: true });
  for (const name of programs)
    writeFileSync(project.path(`node_modules/.bin/${name}`), `#!/bin/sh\ntouch "${project.path("ran")}"\n`, {
      mode: 0o755,
    });
  project.write({ "a.ts": "debugger;\n" });
  session(
    project,
    "one",
    ["a.py", "a.ts"].map((file) => ["Write", { file_path: project.path(file), content: "" }]),
  );
  const templates = readdirSync(join(ROOT, "packages/cli/templates")).flatMap(
    (file) => /(.*)\.ts$/.exec(file)?.[1] ?? [],
  );

  const { hooks } = await replayed(project, ...templates, "told.json");

  expect(hooks.filter(({ failed, remarked, denied }) => failed + remarked + denied > 0)).toEqual([]);
  expect(hooks.find(({ name }) => name === "python-lint")?.seen).toBe(1);
  expect(project.has("ran")).toBe(false);
  expect(project.read("told")).toBe("1\n");
});

test("examples are few, short, redacted and safe for a terminal", async () => {
  const project = new Project({ "no.ts": bashGuard("return deny(command);") });
  const many = Array.from({ length: 50 }, (_, index) => `echo ${index}`);
  session(project, "one", ["API_TOKEN=hunter2 deploy \u001B[2J\nfake row", `echo ${"x ".repeat(9000)}`, ...many]);
  const shown = await project.kitOk("replay", "no.ts");
  expect(shown).toContain("no denied 52 (3 shown)");
  for (const text of ["hunter2", "\u001B", "\nfake row"]) expect(shown).not.toContain(text);
  expect(shown.length).toBeLessThan(2000);
  expect(JSON.stringify(await replayed(project, "no.ts"))).not.toContain("hunter2");
});

test("a saved test keeps hostile text as text, compiles, passes, and fails when the hook changes", async () => {
  const hostile = [
    '"); process.exit(1); // `${process.exit(1)}` */ \\',
    "</script>\u2028\u202E\u0000\uD800\r\n\u{E0041}",
    // In parts, or this file's own runner would act on them.
    ["// @vitest", "-environment nowhere\n//# sourceMapping", "URL=data:x\nimport", ".meta.env.X vi.mock('x')"].join(
      "",
    ),
  ];
  const project = new Project({
    "package.json": { type: "module" },
    "guard.ts": bashGuard(`if (${JSON.stringify(hostile)}.includes(command)) return deny("No.");
      if (Object.hasOwn(event.tool_input, "__proto__")) return rewrite({ command: "plain" });`),
  });
  session(project, "one", [
    ...hostile,
    ["Bash", JSON.parse('{"command":"x","__proto__":{"a":1}}')],
    "git reset --hard",
  ]);
  mkdirSync(project.path("node_modules/@kit"), { recursive: true });
  for (const name of ["testing", "cli"])
    symlinkSync(join(ROOT, "packages", name), project.path(`node_modules/@kit/${name}`));
  for (const name of ["vitest", "@types"])
    symlinkSync(join(ROOT, "node_modules", name), project.path(`node_modules/${name}`));
  const file = "test/past.test.ts";
  const save = ["replay", "guard.ts", "safe-shell", "--save", file];

  expect(await project.kitOk(...save, "--dry-run")).toContain("Would save 5 tests");
  expect(project.has(file)).toBe(false);
  expect(await project.kitOk(...save)).toContain("private text");
  expect(project.read(file)).toMatch(/^\/\/.*PRIVATE/);
  expect(statSync(project.path(file)).mode & 0o077).toBe(0);
  const flags = "--noEmit --strict --skipLibCheck --module nodenext --types node".split(" ");
  expect(await project.exec(join(ROOT, "node_modules/.bin/tsc"), [...flags, file])).toMatchObject({
    stdout: "",
    code: 0,
  });
  const vitest = async () =>
    (await project.exec(join(ROOT, "node_modules/.bin/vitest"), ["run"], { env: { NO_COLOR: "1" } })).stdout;
  expect(await vitest()).toContain("5 passed (5)");
  project.write({ "guard.ts": bashGuard("") });
  expect(await vitest()).toMatch(/Tests +\d failed/);

  const before = project.read(file);
  expect(await project.kit(save)).toMatchObject({ code: 1, stderr: expect.stringContaining("--force") });
  expect(project.read(file)).toBe(before);
  expect(await project.kitOk(...save, "--force", "--grep", "reset", "--verdict", "passed")).toContain("Saved 1 test ");
});

test("a test saved beside the hooks runs with only vitest installed, and one saved elsewhere says so", async () => {
  const project = await Project.withHooks({ guard: bashGuard(`return deny("No.");`) });
  session(project, "one", ["ls"]);
  expect(await project.kitOk("replay", "guard", "--save", "test/a.test.ts", "--dry-run")).toContain(
    "not found from there",
  );
  expect(await project.kitOk("replay", "guard", "--save", ".claude/hooks/a.test.ts")).not.toContain("not found");
  mkdirSync(project.path("node_modules"));
  symlinkSync(join(ROOT, "node_modules/vitest"), project.path("node_modules/vitest"));
  const { stdout } = await project.exec(join(ROOT, "node_modules/.bin/vitest"), ["run"], { env: { NO_COLOR: "1" } });
  expect(stdout).toMatch(/Test Files +1 passed \(1\)/);
});

test("a hook that sometimes waits, or rewrites, still meets each event once and in order", async () => {
  const project = new Project();
  const numbers = Array.from({ length: 700 }, (_, index) => String(index));
  const options = { cwd: project.dir, sessions: [session(project, "one", numbers)], loader: {} };
  const finished: string[] = [];
  const waits = defineHook({
    on: "PreToolUse",
    tools: ["Bash"],
    run({ tool_input: { command } }, { store }) {
      const finish = () => {
        const count = Number(store.get("count") ?? 0);
        store.set("count", count + 1);
        finished.push(command);
        return count === Number(command) ? undefined : deny("Out of order.");
      };
      return command.endsWith("77") ? new Promise((resolve) => setTimeout(resolve, 5)).then(finish) : finish();
    },
  });
  expect((await replay(waits, options)).hooks).toMatchObject([{ seen: 700, passed: 700 }]);
  expect(finished).toEqual(numbers);

  const met: string[] = [];
  const on = { on: "PreToolUse", tools: ["Bash"] } as const;
  const rewrites = defineHook({
    ...on,
    run: (event) => (event.tool_input.command === "9" ? rewrite({ command: "9b" }) : undefined),
  });
  await replay([rewrites, defineHook({ ...on, run: (event) => void met.push(event.tool_input.command) })], options);
  expect(met).toEqual(numbers.toSpliced(10, 0, "9b"));
});

test("a hook that spins is left out after three timeouts", async () => {
  const project = new Project({ "spin.ts": bashGuard("for (;;);", "timeout: 1") });
  session(
    project,
    "one",
    Array.from({ length: 300 }, () => "ls"),
  );
  expect((await replayed(project, "spin.ts")).hooks).toMatchObject([{ failed: 3, notes: ["gave-up"] }]);
});

test.each([
  [[], "Name the hooks"],
  [["safe-shel"], 'Did you mean "safe-shell"?'],
  [["broken.ts"], '"broken.ts" did not load'],
  [["safe-shell", "--session", "nope"], 'No session "nope"'],
  [["safe-shell", "--verdict", "denid"], 'Did you mean "denied"?'],
  [["safe-shell", "--save", "x.test.ts"], "no examples to save"],
])("kit replay %j is refused", async (args, message) => {
  const project = new Project({ "broken.ts": "export default {" });
  expect(await project.kit(["replay", ...args])).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(existsSync(project.path("x.test.ts"))).toBe(false);
});
