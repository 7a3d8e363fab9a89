import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { runClaude } from "../src/index.ts";
import { bash, claudeBin, createProject } from "./project.ts";

const print = (reply: object) => `echo '${JSON.stringify(reply)}'`;
const allowBash = ["--allowedTools", "Bash"];

afterEach(() => void vi.unstubAllEnvs());

test("plays a script through the client on PATH, and reports each call in order", async () => {
  vi.stubEnv("PATH", dirname(claudeBin) + delimiter + process.env.PATH);
  const run = await runClaude({
    cwd: createProject(),
    prompt: "--looks like an option",
    args: allowBash,
    script: [["Two at once.", bash("sleep 0.3; echo slow"), bash("echo quick")], bash("exit 3"), "Finished."],
  });

  expect(run.toolResults).toEqual([
    { ...bash("sleep 0.3; echo slow"), text: "slow", isError: false },
    { ...bash("echo quick"), text: "quick", isError: false },
    { ...bash("exit 3"), text: "Exit code 3", isError: true },
  ]);
  expect(run.exitCode).toBe(0);
  expect(run.events.at(-1)).toMatchObject({ type: "result", result: "Finished." });
  expect(run.requests.map(({ thread }) => thread)).toEqual(["main", "main", "main"]);
  expect(run.modelSaw.match(/--looks like an option/g)).toHaveLength(1);
  expect(run.transcriptPaths).toEqual([expect.stringContaining(run.home)]);
});

test("shows a hook's denial and its added context", async () => {
  const cwd = createProject({
    PreToolUse: print({
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "deny",
        permissionDecisionReason: "Not today.",
        additionalContext: 'Say "please".',
      },
    }),
  });
  const run = await runClaude({ cwd, claudeBin, args: allowBash, script: [bash("touch made")] });

  expect(run.toolResults).toMatchObject([{ isError: true, text: "PreToolUse:Bash hook error: Not today." }]);
  expect(run.modelSaw).toContain('Say "please".');
  expect(existsSync(join(cwd, "made"))).toBe(false);
});

test("reports a result that the model never saw", async () => {
  const cwd = createProject({ PostToolUse: print({ continue: false }) });
  const run = await runClaude({ cwd, claudeBin, args: allowBash, script: [bash("echo last-$((1+1))")] });

  expect(run.toolResults).toMatchObject([{ text: "last-2" }]);
  expect(run.modelSaw).not.toContain("last-2");
});

test("gives a subagent its own turns", async () => {
  const input = { description: "Look", prompt: 'Find the "needle".', run_in_background: false };
  const run = await runClaude({
    cwd: createProject(),
    claudeBin,
    args: allowBash,
    script: { main: [{ tool: "Agent", input }], subagents: { '"needle"': [bash("echo inside"), "Found it."] } },
  });

  expect(run.toolResults).toMatchObject([
    { tool: "Agent", text: expect.stringContaining("Found it.") },
    { tool: "Bash", text: "inside" },
  ]);
  expect(run.transcriptPaths.map((path) => path.includes("subagents"))).toEqual([false, true]);
});

test("continues a session in the same home, reporting only the new calls", async () => {
  const options = { cwd: createProject(), claudeBin };
  const { home } = await runClaude({ ...options, script: [bash("echo first")] });
  const run = await runClaude({ ...options, home, args: ["--continue"], script: [bash("echo second")] });

  expect(run.toolResults).toMatchObject([{ text: "second" }]);
  expect(run.modelSaw).toMatch(/^first$/m);
});

test("inherits nothing but PATH", async () => {
  vi.stubEnv("PRIVATE_TO_CALLER", "leaked");
  const run = await runClaude({
    cwd: createProject(),
    claudeBin,
    args: allowBash,
    env: { GIVEN: "yes" },
    script: [bash('echo "$PRIVATE_TO_CALLER,$GIVEN,$HOME"')],
  });

  expect(run.toolResults).toMatchObject([{ text: `,yes,${run.home}` }]);
});

test("a scripted API error fails the run", async () => {
  // The client retries even a 400, about a dozen times.
  const script = Array.from({ length: 30 }, () => ({ status: 400, message: "No luck." }));
  const run = await runClaude({ cwd: createProject(), claudeBin, script });

  expect(run.exitCode).toBe(1);
  expect(run.events.at(-1)).toMatchObject({ is_error: true, result: expect.stringContaining("No luck.") });
});

test("an error in a computed turn reaches the test", async () => {
  const script = [() => Promise.reject(new Error("Wrong request."))];
  await expect(runClaude({ cwd: createProject(), claudeBin, script })).rejects.toThrow("Wrong request.");
});

test("tells a missing client from a missing folder", async () => {
  const cwd = createProject();
  await expect(runClaude({ cwd, env: { PATH: cwd }, script: [] })).rejects.toThrow(
    'Claude Code ("claude") was not found. Install @anthropic-ai/claude-code',
  );
  await expect(runClaude({ cwd: join(cwd, "gone"), claudeBin, script: [] })).rejects.toThrow("no such folder");
});

test("a timeout leaves no process behind", async () => {
  // The client, a hook that ignores SIGTERM, its child, and an orphan that is no longer in the client's tree.
  const hang = `trap '' TERM; (sleep 300 & echo $! >> pids); sleep 300 & printf '%s\\n' $PPID $$ $! >> pids; wait`;
  const cwd = createProject({ SessionStart: hang });
  await expect(runClaude({ cwd, claudeBin, script: [], timeoutMs: 10_000 })).rejects.toThrow("did not finish in 10000");

  const pids = readFileSync(join(cwd, "pids"), "utf8").trim().split("\n");
  expect(pids).toHaveLength(4);
  const states = () => spawnSync("ps", ["-o", "stat=", "-p", pids.join(",")], { encoding: "utf8" }).stdout;
  await expect.poll(states).not.toMatch(/^\s*[^Z\s]/m);
});
