import { bashEvent, preToolUse } from "@kit/testing";
import { expect, test } from "vitest";
import { bashGuard, hook, Project } from "../../../../test-support/project.ts";

test("another hook's deny beats a broken guard's ask, and a broken guard holds only its own tools", async () => {
  const project = await Project.withHooks({
    broken: bashGuard(""),
    strict: hook(`on: "PreToolUse", run: (event) => (event.tool_input.command === "no" ? deny("No.") : undefined)`),
  });
  project.write({ ".claude/hooks/broken.ts": "const = ;" });
  expect(await project.fire(bashEvent("no"))).toMatchObject({
    decision: "deny",
    reason: expect.stringMatching(/^No\..*"broken"/s),
  });
  const edit = preToolUse("Edit", { file_path: "a.txt", old_string: "a", new_string: "b" });
  expect((await project.fire(edit)).stdout).toBe("");
});

test("a hook's signal is aborted when its time is up", async () => {
  const body = `return new Promise(() => context.signal.addEventListener("abort", () => require("node:fs").writeFileSync("aborted", "")));`;
  const project = await Project.withHooks({ slow: bashGuard(body, "timeout: 0.2") });
  expect((await project.fire(bashEvent("ls"))).decision).toBe("ask");
  expect(project.has("aborted")).toBe(true);
});

test("a config that cannot be read holds the call and names the file", async () => {
  const project = await Project.withHooks({ guard: bashGuard("") });
  project.write({ ".claude/kit.json": '{ "hooks": [,] }' });
  expect(await project.fire(bashEvent("ls"))).toMatchObject({
    decision: "ask",
    reason: expect.stringMatching(/kit\.json.*not valid JSON/),
  });
});

test("a home folder that cannot be written to changes no verdict", async () => {
  const project = await Project.withHooks(
    { guard: bashGuard('console.log("x"); return deny("No.");') },
    { "not-a-folder": "" },
  );
  expect(await project.fire(bashEvent("ls"), { env: { HOME: project.path("not-a-folder") } })).toMatchObject({
    code: 0,
    reason: "No.",
  });
});

test("an error about a JSON file does not quote it", async () => {
  const project = new Project({ ".claude/settings.json": '{ "env": { "TOKEN": s3cr3t } }' });
  const { stderr } = await project.kit(["init"]);
  expect([stderr.includes("settings.json:1 is not valid JSON"), stderr.includes("3cr3t")]).toEqual([true, false]);
});

test("a guard that could never fire is not installed, and a wrong choice is explained in plain text", async () => {
  const project = new Project({ "guard.js": hook('on: "PreToolUse", tools: ["bash"], run() {}') });
  expect(await project.kit(["install", "guard.js"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"Bash"'),
  });
  const { stderr } = await project.kit(["install", "guard.js", "--scope", "global"], { env: { TERM: "xterm" } });
  expect(stderr).toMatch(/--scope \(global\)/);
});
