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

test("a script that is given to kit install is answered with a command hook that runs it", async () => {
  const project = new Project({
    "guard.sh": SCRIPT,
    "hook.py": "import sys\nprint(sys.stdin.read())\n",
    "bin/check": "#!/usr/bin/env bash\nexit 0\n",
    "plain.js": 'JSON.parse(require("fs").readFileSync(0, "utf8"));',
  });
  const advice = async (file: string) => JSON.parse(/\{.*\}/.exec((await project.kit(["install", file])).stderr)![0]);
  for (const [file, program] of Object.entries({ "hook.py": "python3", "bin/check": "bash", "plain.js": "node" }))
    expect((await advice(file)).command).toEqual([program, `\${CLAUDE_PROJECT_DIR}/${file}`]);
  project.write({ "guard.json": await advice("guard.sh") });
  await project.kitOk("install", "guard.json");
  expect((await project.fire(bashEvent("ls"))).decision).toBe("deny");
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
