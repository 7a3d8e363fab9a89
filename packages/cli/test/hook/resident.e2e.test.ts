import { mkdirSync, rmSync } from "node:fs";
import { bashEvent } from "@kit/testing";
import { expect, test } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";
import { counter, foldersOf, reasonOf, serve } from "./resident-server.ts";

test("a package's hook stays loaded until the package is upgraded", async () => {
  const project = new Project({ "node_modules/rules/package.json": {}, "node_modules/rules/index.ts": counter() });
  await project.kitOk("install", "npm:rules");
  await serve(project);
  expect([await reasonOf(project), await reasonOf(project)]).toEqual(["call 1", "call 2"]);
  project.write({
    "node_modules/rules/package.json": { main: "new.ts" },
    "node_modules/rules/new.ts": counter("calls += 10"),
  });
  expect(await reasonOf(project)).toBe("call 11");
});

test("hooks stay loaded, with the entry's environment, and what they print goes to the log", async () => {
  const project = await Project.withHooks({ counter: counter("console.log(process.env.WORD, process.cwd())") });
  const { server, stop } = await serve(project);
  expect([await reasonOf(project, "ls", { WORD: "a" }), await reasonOf(project)]).toEqual(["call 1", "call 2"]);
  await expect
    .poll(() => project.runs())
    .toMatchObject([
      { resident: true, output: `a ${project.dir}\n` },
      { resident: true, output: `undefined ${project.dir}\n` },
    ]);
  expect(foldersOf(server.pid)).toHaveLength(1);
  await stop();
  expect([foldersOf(server.pid), await reasonOf(project)]).toEqual([[], "call 1"]);
});

test("a program that a hook forks gets none of the worker's flags", async () => {
  const project = await Project.withHooks(
    {
      forks: hook(
        'on: "PreToolUse", run: async () => deny((await once(fork("flags.cjs"), "message"))[0])',
        'import { fork } from "node:child_process"; import { once } from "node:events";',
      ),
    },
    { "flags.cjs": "process.send(JSON.stringify(process.execArgv));" },
  );
  await serve(project);
  expect(await reasonOf(project)).toBe("[]");
  await expect.poll(() => project.runs()).toMatchObject([{ resident: true }]);
});

test("a large payload and reply pass whole, and so do calls at once", async () => {
  const project = await Project.withHooks({ echo: bashGuard("return deny(command);") });
  await serve(project, true);
  const commands = ["é\n".repeat(2 ** 20), "a", "b", "c"];
  const reasons = await Promise.all(commands.map((command) => reasonOf(project, command)));
  expect(reasons.map((reason, index) => reason === commands[index])).toEqual([true, true, true, true]);
  await expect.poll(() => project.runs().some((run) => run.resident)).toBe(true);
});

test("an edit to a hook or its import applies on the next call, and warm state is disposed of", async () => {
  const source = (mark: string) =>
    hook(
      `on: "PreToolUse", async run() { return deny("${mark}" + word + ++(await state()).calls); }`,
      `import { appendFileSync } from "node:fs"; import { warm } from "@kit/runtime"; import { word } from "./word.ts";
       const state = warm(() => ({ calls: 0 }), { dispose: ({ calls }) => appendFileSync("disposed", String(calls)) });`,
    );
  const project = await Project.withHooks(
    { guard: source("a") },
    { ".claude/hooks/word.ts": 'export const word = "x";' },
  );
  expect([await reasonOf(project), project.read("disposed")]).toEqual(["ax1", "1"]);

  const { stop } = await serve(project);
  expect([await reasonOf(project), await reasonOf(project)]).toEqual(["ax1", "ax2"]);
  project.write({ ".claude/hooks/word.ts": 'export const word = "y";' });
  expect(await reasonOf(project)).toBe("ay1");
  await expect.poll(() => project.read("disposed")).toBe("12");
  project.write({ ".claude/hooks/guard.ts": "const = ;" });
  expect(await reasonOf(project)).toContain("syntax error");
  project.write({ ".claude/hooks/guard.ts": source("b") });
  expect([await reasonOf(project), await reasonOf(project), await reasonOf(project)]).toEqual(["by1", "by2", "by3"]);
  await stop();
  expect(project.read("disposed")).toBe("1213");
});

test("a hook that exits, spins or crashes lets no call through, and the server goes on", async () => {
  const body = `
    if (command === "exit") process.exit(0);
    if (command === "spin") for (;;);
    if (command === "spin later") { await new Promise(setImmediate); for (;;); }
    if (command === "spin afterwards") setTimeout(() => { for (;;); }, 20);
    if (command === "crash" && isResident()) process.kill(process.pid, "SIGKILL")`;
  const project = await Project.withHooks({ counter: counter(body, 'import { isResident } from "@kit/runtime";') });
  await serve(project);
  const stillResident = async () => {
    const count = async () => Number((await reasonOf(project)).split(" ")[1]);
    await expect.poll(count, { timeout: 30_000 }).toBeGreaterThan(1);
  };
  for (const [command, decision, reason] of [
    ["exit", "ask", "process.exit(0)"],
    ["spin", "ask", "timeout of 1 s"],
    ["spin later", "ask", "spun or blocked"],
    ["spin afterwards", "deny", "call"],
    ["crash", "deny", "call 1"],
  ] as const) {
    expect(await project.fire(bashEvent(command))).toMatchObject({
      code: 0,
      decision,
      reason: expect.stringContaining(reason),
    });
    await stillResident();
  }
});

test.for([
  ["alone", "", ""],
  ["with a listener for SIGINT", 'process.on("SIGINT", () => {});', ""],
  ["after a listener for SIGINT has gone", 'process.on("SIGINT", () => {}).removeAllListeners("SIGINT");', ""],
  ["having just added a listener for SIGINT", "", 'process.on("SIGINT", () => {});'],
])("a hook that spins %s is stopped in time, and the others keep their say", async ([, prelude = "", first]) => {
  const work = `if (command === "spin") { ${first} for (;;); } for (const end = Date.now() + 400; Date.now() < end; );`;
  const project = await Project.withHooks({
    counter: counter(work, prelude),
    other: bashGuard('if (command === "spin") return deny("Not that.");'),
  });
  await serve(project);
  // Together these take longer than the limit, which is for each.
  for (const call of [1, 2, 3]) expect(await reasonOf(project)).toBe(`call ${call}`);
  expect(await project.fire(bashEvent("spin"))).toMatchObject({ decision: "deny" });
  await expect
    .poll(() => project.runs()[3])
    .toMatchObject({ resident: true, hooks: [{ name: "counter", timedOut: true }, { reason: "Not that." }] });
});

test("a server that is frozen or killed changes no verdict, and its folder does not stay", async () => {
  const project = await Project.withHooks({ counter: counter() });
  const { server, exited } = await serve(project);
  await reasonOf(project);
  const [folder = ""] = foldersOf(server.pid);
  server.kill("SIGSTOP");
  expect(await reasonOf(project)).toBe("call 1");
  server.kill("SIGKILL");
  await exited;
  expect(await reasonOf(project)).toBe("call 1");
  await expect.poll(() => foldersOf(server.pid)).toEqual([]);
  // After a power cut it is still there, for the next server to clear.
  mkdirSync(folder);
  await serve(project);
  expect(foldersOf(server.pid)).toEqual([]);
});

test("another session does not get this one's server, and switching off applies at once", async () => {
  const project = await Project.withHooks({ counter: counter() });
  await serve(project);
  expect(await reasonOf(project)).toBe("call 1");
  const env = { COMMAND: project.entry("PreToolUse")?.hooks[0]?.command };
  const other = await project.exec("/bin/sh", ["-c", 'sh -c "$COMMAND"; exit'], { env, stdin: bashEvent("ls") });
  expect([other.stdout, await reasonOf(project)]).toEqual([expect.stringContaining("call 1"), "call 2"]);
  await project.kitOk("resident", "off");
  expect(await reasonOf(project)).toBe("call 1");
});

test.each([
  ["no earlier files", {}],
  [
    "the user's files",
    { "../home/.claude.json": '{\r\n\t"numStartups": 3\r\n}', "../home/.codex/config.toml": 'model = "x"' },
  ],
  ["a committed Codex config", { ".codex/config.toml": "# ours\n", "../home/.codex/config.toml": '[a]\nb = "c"\n' }],
])("with %s, switching on changes nothing that git sees, and switching off restores the rest", async (_, files) => {
  const project = new Project(files);
  await project.kitOk("init", "--client", "all");
  project.git("add", "-A");
  project.git("commit", "-qm", "Set up");
  const paths = ["../home/.claude.json", "../home/.codex/config.toml", ".codex/config.toml", ".git/info/exclude"];
  const state = () => paths.map((path) => project.has(path) && project.read(path));
  const before = state();

  await project.kitOk("resident", "on", "--dry-run");
  expect(state()).toEqual(before);
  await project.kitOk("resident", "on");
  expect(JSON.parse(await project.kitOk("resident", "on", "--json")).changes).toEqual([]);
  expect(
    state()
      .join()
      .match(/kit-resident-/g),
  ).toHaveLength(2);
  expect(project.git("status", "--porcelain")).toBe("");
  await project.kitOk("resident", "off");
  expect(state()).toEqual(before);
});

test("the doctor finds a server that cannot start", async () => {
  const project = await Project.withHooks({ counter: counter() });
  await project.kitOk("resident", "on");
  const codes = async () =>
    JSON.parse((await project.kit(["doctor", "--json"])).stdout).findings.map((one: { code: string }) => one.code);
  expect(await codes()).toEqual([]);
  rmSync(project.path(".claude/node_modules/@kit/cli"), { recursive: true });
  expect(await codes()).toContain("resident");
  await project.kitOk("resident", "on");
  expect(await codes()).toEqual([]);
});

test("in the real client, a server killed mid-session changes no verdict", async () => {
  const body = `
    if (command === "true" && isResident()) require("node:fs").writeFileSync("server.pid", String(process.ppid));
    if (command.includes("forbidden")) return deny(isResident() ? "No, from the server." : "No, from the entry.");`;
  const project = await Project.withHooks({ guard: `import { isResident } from "@kit/runtime";\n${bashGuard(body)}` });
  await project.kitOk("resident", "on");
  const bash = (command: string) => ({ tool: "Bash", input: { command } });
  const killServer = () => {
    process.kill(Number(project.read("server.pid")), "SIGKILL");
    return bash("touch forbidden");
  };
  const script = [bash("sleep 2"), bash("true"), bash("touch forbidden"), killServer, bash("touch allowed")];
  const { toolResults } = await project.claude({ script, args: ["--allowedTools", "Bash"] });
  expect(toolResults.slice(2, 4).map(({ text }) => /from the \w+/.exec(text)?.[0])).toEqual([
    "from the server",
    "from the entry",
  ]);
  expect([project.has("forbidden"), project.has("allowed")]).toEqual([false, true]);
});

test("a resident hook is told what a call really changed", async () => {
  const project = await Project.withHooks({
    list: hook(`on: "PostToolUse", files: ["*.ts"], run: (_, { files }) => block(files.join())`),
  });
  await serve(project);
  const call = bashEvent("make", { cwd: project.dir });
  await project.fire(call);
  project.write({ "made.ts": "" });
  expect((await project.fire({ ...call, hook_event_name: "PostToolUseFailure" })).reason).toBe(project.path("made.ts"));
  await expect.poll(() => project.runs().at(-1)).toMatchObject({ resident: true });
});

test.for(["claude", "codex"] as const)("in a worktree, %s's calls go to that worktree's server", async (client) => {
  const guard = bashGuard('if (command.includes("forbidden")) return deny(`${isResident()} in ${process.cwd()}`);');
  const project = await Project.withHooks({ guard: `import { isResident } from "@kit/runtime";\n${guard}` });
  await project.kitOk("init", "--client", "all");
  project.git("add", "-A");
  project.git("commit", "-qm", "Set up");
  const cwd = "../Other Tree";
  project.git("worktree", "add", "-qb", "other", cwd);
  expect((await project.kit(["resident", "on"], { cwd })).code).toBe(0);
  const script = ["sleep 2", "touch forbidden"].map((command) => ({ tool: "Bash", input: { command } }));
  const { toolResults } = await (client === "claude"
    ? project.claude({ cwd, script, args: ["--allowedTools", "Bash"] })
    : project.codex({ cwd, script }));
  expect(toolResults[1]?.text).toContain(`true in ${project.path(cwd)}`);
});
