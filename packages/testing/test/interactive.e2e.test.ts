import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runClaudeInteractive } from "../src/index.ts";
import { bash, claudeBin, createProject } from "./project.ts";

const ask = (reason: string) =>
  `echo '${JSON.stringify({
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "ask", permissionDecisionReason: reason },
  })}'`;

test("shows a hook's question, and takes yes and no, also for prompts that look alike", async () => {
  const reason = `Is this wise? ${"Think it over. ".repeat(20)}`.trim();
  const cwd = createProject({ PreToolUse: ask(reason), SessionEnd: "touch ended" });
  const append = bash("echo x >> made");
  const run = await runClaudeInteractive({ cwd, claudeBin, script: [[append, append, append]] }, async (terminal) => {
    expect(await terminal.waitForPermission()).toMatch(/^Bash command[^]*Is this wise\?[^]*1\. Yes/);
    await terminal.waitFor(reason);
    expect(existsSync(join(cwd, "made"))).toBe(false);
    expect(await terminal.answer("yes")).toContain("echo x >> made");
    await terminal.answer("yes");
    await terminal.answer("no");
    await terminal.waitFor("Interrupted");
  });

  expect(readFileSync(join(cwd, "made"), "utf8")).toBe("x\nx\n");
  expect(run.toolResults.map(({ isError }) => isError)).toEqual([false, false, true]);
  expect(run.toolResults[2]?.text).toContain("The user doesn't want to proceed");
  expect(run.screen).toContain("Interrupted");
  expect(existsSync(join(cwd, "ended"))).toBe(true);
});

test("answers the client's own prompt, takes more prompts, and asks no other host", async () => {
  const asked: unknown[] = [];
  const proxy = createServer((request, response) => (asked.push(request.url), response.destroy()));
  proxy.on("connect", (request, socket) => (asked.push(request.url), socket.destroy()));
  await new Promise<void>((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void proxy.close());
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const env = { HTTPS_PROXY: url, HTTP_PROXY: url, NO_PROXY: "127.0.0.1" };

  const cwd = createProject();
  const script = [{ tool: "Write", input: { file_path: join(cwd, "a.txt"), content: "a" } }, "First.", "Second."];
  const run = await runClaudeInteractive({ cwd, claudeBin, env, script, prompt: "--no option" }, async (terminal) => {
    expect(await terminal.answer("yes")).toContain("a.txt");
    await terminal.waitFor("First.");
    await terminal.submit("One line,\nand another.");
    await terminal.waitFor(/Second\./);
    terminal.type("unsent");
    await terminal.waitFor("❯ unsent");
  });

  expect(run.toolResults).toMatchObject([{ tool: "Write", isError: false }]);
  expect(run.modelSaw).toMatch(/--no option[^]*One line,\nand another\./);
  expect(run.transcriptPaths).toEqual([expect.stringContaining(run.home)]);
  expect(asked).toEqual([]);
});

test("starts in a repository's subfolder, and again in the same home with other arguments", async () => {
  const root = createProject();
  spawnSync("git", ["init", "--quiet", root]);
  const cwd = join(root, "sub");
  mkdirSync(cwd);
  const { home } = await runClaudeInteractive({ cwd, claudeBin, script: ["First."] }, (terminal) =>
    terminal.waitFor("First."),
  );
  const args = ["--continue", "--permission-mode", "acceptEdits"];
  const run = await runClaudeInteractive({ cwd, claudeBin, home, args, script: [bash("touch made")] }, (terminal) =>
    terminal.waitFor("Done."),
  );

  expect(run.modelSaw).toContain("First.");
  expect(existsSync(join(cwd, "made"))).toBe(true);
});

test.for(["returns", "throws"])("leaves no process behind when the test %s", async (ending) => {
  // The client, a hook that ignores signals, and its child.
  const hang = `trap '' TERM HUP; sleep 300 & printf '%s\\n' $PPID $$ $! > started; mv started pids; wait`;
  const cwd = createProject({ PreToolUse: hang });
  const run = runClaudeInteractive({ cwd, claudeBin, script: [bash("true")] }, async () => {
    await expect.poll(() => existsSync(join(cwd, "pids")), { timeout: 60_000 }).toBe(true);
    if (ending === "throws") throw new Error("throws");
  });
  expect(
    await run.then(
      () => "returns",
      (error: Error) => error.message,
    ),
  ).toBe(ending);

  const pids = readFileSync(join(cwd, "pids"), "utf8").trim().split("\n");
  expect(pids).toHaveLength(3);
  const states = () => spawnSync("ps", ["-o", "stat=", "-p", pids.join(",")], { encoding: "utf8" }).stdout;
  await expect.poll(states).not.toMatch(/^\s*[^Z\s]/m);
});

test("a timeout says what was awaited, and shows the screen", async () => {
  const run = runClaudeInteractive({ cwd: createProject(), claudeBin, script: [], timeoutMs: 10_000 }, (terminal) =>
    terminal.answer("yes"),
  );
  await expect(run).rejects.toThrow(/10000 ms.*waiting for a permission prompt\. The screen:[^]*Claude Code v/);
});

test("tells a missing client, a missing folder and an early exit apart", async () => {
  const cwd = createProject();
  const run = (options: object) =>
    runClaudeInteractive({ cwd, claudeBin, script: [], ...options }, (terminal) => terminal.waitFor("Done."));

  await expect(run({ claudeBin: "claude", env: { PATH: cwd } })).rejects.toThrow('("claude") was not found. Install');
  await expect(run({ cwd: join(cwd, "gone") })).rejects.toThrow("no such folder");
  await expect(run({ args: ["--wrong"] })).rejects.toThrow(/exited with code 1 .*"Done\."[^]*unknown option '--wrong'/);
});
