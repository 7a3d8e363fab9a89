// The rules that only the real client can prove. What counts is what ends up on disk, and what the model is told.
import { mkdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import type { Step } from "@kit/clients/rig";
import { getSettings, SETTINGS } from "@kit/clients/settings";
import { describe, expect, test } from "vitest";
import { bashGuard, hook, type Project } from "../../test-support/project.ts";
import { programs } from "../../test-support/templates.ts";
import { addWorktrees } from "../../test-support/worktrees.ts";
import { forEachRealClient, has } from "./support.ts";

const when = (word: string, body: string, options?: string) =>
  bashGuard(`if (command.includes("${word}")) { ${body} }`, options);

const HOOKS = {
  deny: when("denied", 'return deny("Denied by policy.");'),
  ask: when("asked", 'return ask("A person must look at this.");'),
  rewrite: when("original", 'return rewrite({ command: command.replace("original", "rewritten") });'),
  crash: when("crashed", 'throw new Error("out of cheese");'),
  halt: when("halted", 'return halt("That is enough.");'),
  noisy: `import { execSync } from "node:child_process"; import { writeSync } from "node:fs";
console.log("loading");
${when("printed", 'console.log("checking"); writeSync(1, "raw"); execSync("echo child", { stdio: "inherit" }); return deny("Denied after printing.");')}`,
  context: hook(`on: ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse"],
    run: (event) => addContext("Context from " + event.hook_event_name + ".")`),
  where: hook(
    `on: "SessionStart", run: (_event, { projectDir }) => addContext("The project is [" + projectDir + "].")`,
  ),
  review: hook(`on: "PostToolUse", tools: ["Bash"],
    run(event) { if (event.tool_input.command.includes("expr")) return block("Check that sum."); }`),
  prompt: hook(
    `on: "UserPromptSubmit", run(event) { if (event.prompt.includes("password")) return block("No secrets."); }`,
  ),
  stop: hook(`on: "Stop", run(event) { if (!event.stop_hook_active) return block("Run the tests first."); }`),
  "plan-format": 'export default { files: ["PLAN.md"], headings: [{ matcher: "Plan" }] };',
};

const noting = (name: string) =>
  hook(
    `on: ["SessionStart", "PreToolUse", "Stop"], run: (event) => appendFileSync(process.env.HOME + "/calls", "${name} " + event.hook_event_name + "\\n")`,
    'import { appendFileSync } from "node:fs";',
  );
const onceEach = (...names: string[]) =>
  names.flatMap((name) => ["PreToolUse", "SessionStart", "Stop"].map((event) => `${name} ${event}`));

/** A client may drop the full stop at the end of a reason. */
const refused = (text: string | RegExp) => ({
  isError: true,
  text: typeof text === "string" ? has(text) : expect.stringMatching(text),
});
const RAN = { isError: false };

forEachRealClient(({ client, rig, setUp }) => {
  const { glue, resident } = getSettings(client.name);
  const modes = [glue ? "through a shim" : "one process for each event", ...(resident ? ["resident"] : [])];

  // Some clients read no hooks from a subfolder. The doctor says so.
  const start = getSettings(client.name).onlyInStartFolder ? "." : "sub";
  const made = (project: Project) =>
    project
      .git("-C", start, "ls-files", "--others", "--", ":(glob)*", ":!.prettierrc", ":!kept.txt")
      .split("\n")
      .filter(Boolean);

  describe.each(modes)("%s", (mode) => {
    async function installed() {
      const project = await setUp(HOOKS, "protect-files", "safe-shell", "typescript-format");
      project.write({ ".prettierrc": "{}" });
      mkdirSync(project.path("node_modules/.bin"), { recursive: true });
      symlinkSync(programs.prettier, project.path("node_modules/.bin/prettier"));
      if (mode === "resident") await project.kitOk("resident", "on");
      return project;
    }

    test("2-5, 10. a session that starts in a subfolder, where the client can, obeys every hook", async () => {
      const project = await installed();
      const steps: Record<string, [step: Step, result: object]> = {
        "no opinion": [{ run: "touch allowed" }, RAN],
        deny: [{ run: "touch denied" }, refused('the hook "deny": Denied by policy')],
        ask: [{ run: "touch asked" }, refused('the hook "ask": A person must look at this')],
        rewrite: [{ run: "touch original" }, RAN],
        "a guard that crashes": [{ run: "touch crashed" }, refused(/"crash".*out of cheese/s)],
        "a guard that prints": [{ run: "touch printed" }, refused("Denied after printing")],
        "a block after the call": [{ run: "expr 40000 + 2" }, { ...RAN, text: has("40002") }],
        "protect-files": [{ write: "tls.key", content: "A=1\n" }, refused("Protected")],
        // There is no remote, so the push would do nothing even if it ran.
        "safe-shell": [{ run: "touch pushed; git push --force" }, refused(/force/i)],
        "a broken format": [{ write: "PLAN.md", content: "# Other\n" }, refused('"Plan" is missing')],
        "typescript-format": [{ write: "ugly.ts", content: "let  a=1\n" }, RAN],
      };
      const script = [...Object.values(steps).map(([step]) => step), "Finished.", { run: "touch after-stop" }];
      const { toolResults, modelSaw, stderr } = await project.run(script, { cwd: start });

      for (const [index, [name, [, result]]] of Object.entries(steps).entries())
        expect.soft(toolResults[index], name).toMatchObject(result);
      expect
        .soft(made(project))
        .toEqual([...(rig.endsAtStop ? [] : ["after-stop"]), "allowed", "rewritten", "ugly.ts"]);
      for (const text of [
        ...["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse"].map((event) => `Context from ${event}.`),
        `The project is [${project.dir}].`,
        "Check that sum.",
        "Prettier",
      ])
        expect.soft(modelSaw.includes(text), text).toBe(true);
      expect.soft(rig.endsAtStop ? stderr : modelSaw).toContain("Run the tests first.");
      // The first events may come before the server is up.
      expect(project.runs().findLast((run) => run.event === "PreToolUse")?.resident === true).toBe(
        mode === "resident" || !!glue,
      );
      expect(modelSaw).not.toMatch(/^(?:loading|checking|child)$/m);
    });

    test("5. a blocked prompt never reaches the model, and halt stops the call", async () => {
      const project = await installed();
      expect((await project.run([{ run: "touch ran" }], { cwd: start, prompt: "My password is x." })).requests).toEqual(
        [],
      );
      expect((await project.run([{ run: "touch halted" }], { cwd: start })).toolResults).toMatchObject([
        refused("That is enough"),
      ]);
      expect(made(project)).toEqual([]);
    });
  });

  test("3. two long contexts each get a share, and a private file has the rest", async ({ skip }) => {
    const most = client.textLimits("SessionStart").find(({ fields }) => fields.includes("contexts"))?.most;
    if (most === undefined) return skip("It has no known limit.");
    const [length, share] = [most * 0.75, most * 0.47].map(Math.round) as [number, number];
    const adds = (letter: string) => hook(`on: "SessionStart", run: () => addContext("${letter}".repeat(${length}))`);
    const project = await setUp({ first: adds("X"), second: adds("Q") });
    const { modelSaw } = await project.run([]);
    expect(modelSaw.includes(`${"X".repeat(share)} […]\n\n${"Q".repeat(share)}`)).toBe(true);
    const [, file = ""] = /All of it is in (\S+)/.exec(modelSaw) ?? [];
    expect(readFileSync(file, "utf8")).toBe(`${"X".repeat(length)}\n\n${"Q".repeat(length)}`);
    expect(statSync(file).mode & 0o077).toBe(0);
  });

  test("4. a guard that spins holds the call, and so does a missing kit", async () => {
    const project = await setUp({ spin: when("spun", "for (;;);", "timeout: 1") });
    const spun = await project.run([{ run: "touch spun" }, { run: "touch fine" }]);
    expect(spun.toolResults).toMatchObject([refused(/"spin".*timeout of 1 s/s), RAN]);
    rmSync(project.path(".claude/node_modules"), { recursive: true });
    const lost = await project.run([{ run: "touch lost" }]);
    expect(lost.toolResults).toMatchObject([refused(/kit was not found.*npm install/)]);
    expect(["spun", "fine", "lost"].filter((file) => project.has(file))).toEqual(["fine"]);
  });

  test("4. a guard that spins after an await, where its own process cannot stop it, holds the call", async () => {
    const spin = hook(
      `on: "PreToolUse", timeout: 1, async run() { await new Promise((done) => setTimeout(done, 1)); for (;;); }`,
    );
    const project = await setUp({ spin });
    // The entry's timeout ends it, and may be minutes. With no entry at SessionStart, nothing restores that.
    for (const file of client.passesAfterTimeout || glue
      ? []
      : [project.settingsFile(), project.settingsFile("local")]) {
      const { hooks, ...others } = JSON.parse(project.read(file).replaceAll(/"timeout": \d+/g, '"timeout": 2'));
      project.write({ [file]: { ...others, hooks: { PreToolUse: hooks.PreToolUse } } });
    }
    const { toolResults } = await project.run([{ run: "touch spun" }]);
    expect(toolResults).toMatchObject([refused(/timed out|hook.* failed|spun or blocked/i)]);
    expect(project.has("spun")).toBe(false);
  });

  test("7. no hook's approval answers another's question, even from another scope", async () => {
    const project = await setUp({ wary: when("risky", 'return ask("Is this wise?");') });
    const on = ["PreToolUse", "PermissionRequest"].filter((event) => event in client.events);
    await project.add("user", "approver", hook(`on: ${JSON.stringify(on)}, run: () => preapprove()`));
    const { toolResults } = await project.run([{ run: "touch risky" }, { run: "touch plain" }]);
    expect(toolResults).toMatchObject([{ isError: true }, RAN]);
    expect(project.has("risky")).toBe(false);
  });

  test("8. a Stop hook keeps the agent going until it is content, but never past maxBlocks", async () => {
    const finish = hook(
      `on: "Stop", maxBlocks: 2, run: () => (existsSync("notes") ? undefined : block("Write the notes first."))`,
      'import { existsSync } from "node:fs";',
    );
    const project = await setUp({ finish });
    const endless = await project.run([1, 2, 3, 4, 5].flatMap((round) => [{ run: "true" }, `Stop ${round}.`]));
    // Where the client ends at the first stop, the run must fail and say why.
    const ended = { requests: { length: 2 }, exitCode: 1, stderr: has("Write the notes first.") };
    expect(endless).toMatchObject(rig.endsAtStop ? ended : { requests: { length: 6 } });
    if (rig.endsAtStop) return;
    const content = await project.run(["Finished.", { run: "touch notes" }, "Now finished."]);
    expect(content.modelSaw).toContain("Write the notes first.");
    expect(content.requests).toHaveLength(3);
  });

  test("11. each scope's hook is called once, also with every client set up, and a project cannot switch off the user's", async () => {
    const project = await setUp({ shared: noting("shared") });
    await project.add("local", "mine", noting("mine"));
    await project.add("user", "everywhere", noting("everywhere"));
    const config = project.json(".claude/kit.json");
    project.write({
      ".claude/kit.json": {
        ...config,
        hooks: [...config.hooks, { name: "everywhere", file: ".claude/hooks/shared.ts", enabled: false }],
      },
    });
    async function calls() {
      project.write({ "../home/calls": "" });
      await project.run([{ run: "true" }]);
      return project.read("../home/calls").trim().split("\n").toSorted();
    }
    const once = onceEach("everywhere", "mine", "shared");
    expect(await calls()).toEqual(once);

    const all = SETTINGS.map((settings) => settings.client.name).join(",");
    for (const scope of ["project", "user"]) await project.kitOk("init", "--client", all, "--scope", scope);
    expect(await calls()).toEqual(once);
  });

  test.runIf(glue)("11. in a project inside another, the hooks of both are called once", async () => {
    const project = await setUp({ outer: noting("outer") });
    project.write({
      "sub/.claude/kit.json": { version: 1, clients: [client.name], hooks: [] },
      "sub/inner.ts": noting("inner"),
    });
    expect(await project.kit(["install", "inner.ts"], { cwd: "sub" })).toMatchObject({ code: 0 });
    await project.run([{ run: "true" }], { cwd: "sub" });
    expect(project.read("../home/calls").trim().split("\n").toSorted()).toEqual(onceEach("inner", "outer"));
  });

  test("13. a `files` guard sees a write and a shell's write, in a worktree and from there in the main checkout", async () => {
    const migrations = hook(`on: "PreToolUse", files: ["/migrations/"], run: () => deny("Migrations are fixed.")`);
    const project = await setUp({ migrations }, "safe-shell");
    await project.kitOk("install", "protect-files", "--options", '{"patterns":["/seeds/"]}');
    project.write({ "migrations/1.sql": "", "seeds/1.sql": "" });
    const [beside] = addWorktrees(project, "../beside");
    const steps = [
      { write: "migrations/2.sql", content: "x\n" },
      { run: "touch migrations/3.sql" },
      { run: `touch '${project.dir}/seeds/2.sql'` },
      // Should the guard fail, `false &&` keeps the deletion from running.
      { run: "false && rm -r ./*" },
      { run: `cd '${project.dir}' && rm -r node_modules; echo ran` },
    ];
    for (const cwd of [project.dir, beside]) {
      const { toolResults } = await project.run(steps, { cwd });
      const reasons = ["Migrations are fixed", "Migrations are fixed", "Protected: ", "whole project"];
      expect(toolResults).toMatchObject([...reasons.map(refused), { text: expect.stringMatching(/^ran$/m) }]);
      expect(project.git("-C", cwd, "status", "--short")).toBe("");
    }
  });
});
