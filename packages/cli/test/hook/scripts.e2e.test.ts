import { chmodSync } from "node:fs";
import { bashEvent, postToolUse } from "@kit/testing";
import { expect, test } from "vitest";
import { Project } from "../../../../test-support/project.ts";
import { addWorktrees } from "../../../../test-support/worktrees.ts";

const SCRIPT = `test -f "$CLAUDE_PROJECT_DIR/guard.sh" || exit 1
echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Not today.","rule":1}}'`;

test("both clients obey a script's own JSON, and find it by CLAUDE_PROJECT_DIR", async () => {
  const project = new Project({
    "guard.sh": SCRIPT,
    "guard.json": { command: ["sh", "${CLAUDE_PROJECT_DIR}/guard.sh"], events: ["PreToolUse"], matcher: "Bash" },
  });
  await project.kitOk("init", "--client", "all");
  await project.kitOk("install", "guard.json");
  const claude = await project.claude({
    script: [{ tool: "Bash", input: { command: "touch ran" } }],
    args: ["--allowedTools", "Bash"],
  });
  const codex = await project.codex({ script: [{ tool: "Bash", input: { command: "touch ran" } }] });
  for (const run of [claude, codex]) expect(JSON.stringify(run.toolResults)).toContain("Not today");
  expect(project.has("ran")).toBe(false);
});

test("kit install makes a command hook of a script, with no path of this machine's", async () => {
  const project = new Project({
    "guard.sh": SCRIPT,
    "my hook.py": "#!/home/me/.venv/bin/python3 -u\nimport sys\nprint('Not that.', file=sys.stderr)\nsys.exit(2)\n",
    "bin/check": "#!/usr/bin/env -S bash -e\nexit 0\n",
    "plain.js": 'JSON.parse(require("fs").readFileSync(0, "utf8"));',
  });
  await project.kitOk("install", "bin/check", "plain.js", "--on", "Stop");
  await project.kitOk("install", "my hook.py", "--on", "PreToolUse", "--tools", "Read,Bash");
  expect(["my-hook", "check", "plain"].map((name) => project.json(`.claude/hooks/${name}.json`).command)).toEqual([
    ["python3", "-u", "${CLAUDE_PROJECT_DIR}/my hook.py"],
    ["bash", "-e", "${CLAUDE_PROJECT_DIR}/bin/check"],
    ["node", "${CLAUDE_PROJECT_DIR}/plain.js"],
  ]);
  await project.kitOk("install", "my hook.py");
  expect(project.entry("PreToolUse")?.matcher).toBe("Bash|Read");
  expect((await project.fire(bashEvent("ls"), { cwd: "bin" })).reason).toBe("Not that.");

  await project.kitOk("install", "guard.sh", "--on", "PreToolUse", "--scope", "local");
  expect((await project.fire(bashEvent("ls"))).reason).toContain("Not today.");
  expect(project.git("status", "--short", "-uall", ".claude")).not.toContain("guard");
});

test.for([
  ["a.py", "", [], "--on PreToolUse"],
  ["a.py", "", ["--on", "PreTooluse"], 'Did you mean "PreToolUse"'],
  ["a.py", "", ["--on", "PreToolUse", "--tools", "bash"], '"Bash"'],
  ["a.py", "", ["--on", "Stop", "--tools", "Bash"], "--tools has no effect"],
  ["a.py", "#!/usr/bin/env python3\r\n", ["--on", "Stop"], "Save it with LF"],
  ["a.rb", "#!/usr/bin/env no-such-ruby\n", ["--on", "Stop"], "needs no-such-ruby"],
  ["a.txt", "words", ["--on", "Stop"], "neither a hook file nor a program"],
] as const)("a script that cannot be installed is told why: %s %j %j", async ([file, text, flags, advice]) => {
  const project = new Project({ [file]: text });
  expect((await project.kit(["install", file, ...flags])).stderr).toContain(advice);
  expect(project.has(".claude")).toBe(false);
});

test("a command hook takes options for one client, and one matcher for two kinds of event", async () => {
  const ending = { command: ["true"], events: ["SessionEnd"], timeout: 20 };
  const project = new Project({
    "end.json": ending,
    "both.json": { command: ["true"], events: ["PreToolUse", "SessionStart"], matcher: "Bash|resume" },
  });
  await project.kitOk("init", "--client", "all");
  expect((await project.kit(["install", "end.json"])).stderr).toContain("codex: { timeout }");
  project.write({ "end.json": { ...ending, codex: { timeout: 2 } } });
  await project.kitOk("install", "end.json", "both.json");
  expect((await project.kit(["doctor", "--json"])).stdout).not.toContain("both.json");
});

test("a command hook runs in the call's worktree, with the main checkout's programs and uncommitted scripts", async () => {
  const project = new Project({
    ".gitignore": "node_modules\nprivate\n",
    "a.ts": "",
    "node_modules/.bin/where": '#!/bin/sh\necho "$PWD|$KIT_CHECKOUT_DIR|$KIT_PROJECT_DIR|$(cat "$1")"; exit 2',
    "private/script": "found",
    "where.json": { command: ["where", "private/script", "{file}"], events: ["PostToolUse"] },
  });
  chmodSync(project.path("node_modules/.bin/where"), 0o755);
  await project.kitOk("install", "where.json");
  for (const dir of addWorktrees(project, ".claude/worktrees/x", "../beside")) {
    const { reason } = await project.fire(
      postToolUse("Write", { file_path: `${dir}/a.ts`, content: "" }, undefined, { cwd: dir }),
    );
    expect(reason).toContain(`${dir}|${dir}|${project.dir}|found`);
  }
});
