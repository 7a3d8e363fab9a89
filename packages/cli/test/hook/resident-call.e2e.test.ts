// The exchange between the launcher's shell and the resident server.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, renameSync, rmSync } from "node:fs";
import { bashEvent } from "@kit/testing";
import { expect, test } from "vitest";
import { hook, Project } from "../../../../test-support/project.ts";
import { counter, foldersOf, reasonOf, serve } from "./resident-server.ts";

const SHELLS = ["dash", "bash --posix", "bash", "zsh"].flatMap((command) => {
  const [name = "", ...flags] = command.split(" ");
  const path = spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim();
  if (!path) console.warn(`The resident call is not tried in ${name}, which is not installed.`);
  return path ? [{ command, path, flags }] : [];
});
const LARGE = "é\n".repeat(2 ** 18);

/** Denies with who answered, and the command or, for "env", the variables. The server's copy first runs `meanwhile`. */
const echo = (meanwhile = "") =>
  hook(
    `on: "PreToolUse", async run({ tool_input: { command } }) {
      if (isResident()) { ${meanwhile} }
      const odd = Object.entries(process.env).filter(([name]) => name.startsWith("ODD_") || name === "PATH");
      return deny((isResident() ? "server " : "entry ") + (command === "env" ? JSON.stringify(Object.fromEntries(odd)) : command));
    }`,
    'import { isResident } from "@kit/runtime"; import { setTimeout as sleep } from "node:timers/promises";',
  );
const entryOf = (project: Project) => project.entry("PreToolUse")?.hooks[0]?.command ?? "";
const filesOf = (pid?: number) => foldersOf(pid).flatMap((folder) => readdirSync(folder));

test.for(SHELLS)(
  "$command hands over any environment and payload, and keeps them if the server dies",
  async (shell) => {
    const project = await Project.withHooks({
      echo: echo(`if (command.startsWith("die")) { process.kill(process.ppid, "SIGKILL"); await sleep(5000); }`),
    });
    await serve(project);
    const call = async (command: string, env = {}) => {
      const options = { env, stdin: bashEvent(command) };
      const { stdout, ...rest } = await project.exec(shell.path, [...shell.flags, "-c", entryOf(project)], options);
      expect(rest).toEqual({ code: 0, stderr: "" });
      return JSON.parse(stdout).hookSpecificOutput.permissionDecisionReason.replace(/^.*?: /, "") as string;
    };
    // A Node that fails shows that none is started.
    project.write({ "bin/node": "#!/bin/sh\nexit 1\n" });
    chmodSync(project.path("bin/node"), 0o755);
    const env = {
      PATH: `${project.path("bin")}:/usr/bin:/bin`,
      ODD_ALL: String.fromCharCode(...Array.from({ length: 255 }, (_, index) => index + 1)),
      ODD_LINES: "a\nexport ODD_FAKE='b'\n\n",
      ODD_QUOTES: "'\"\\ $HOME `x` \\n é 😀 $'a' \\",
      ODD_EMPTY: "",
    };
    for (const LC_ALL of ["C", "C.UTF-8"])
      expect(JSON.parse((await call("env", { ...env, LC_ALL })).replace("server ", ""))).toEqual(env);
    const commands = ["%s \\n", "é", LARGE, ...Array.from({ length: 12 }, (_, index) => `call ${index}`)];
    const reasons = await Promise.all(commands.map((command) => call(command)));
    expect(commands.filter((command, index) => reasons[index] !== `server ${command}`).length).toBe(0);
    expect((await call(`die ${LARGE}`)) === `entry die ${LARGE}`).toBe(true);
  },
);

test("a slow hook is waited for, and a server that freezes during a call is not, until it thaws", async () => {
  const project = await Project.withHooks({
    echo: echo(
      `if (command === "slow") await sleep(5500); else if (command.length > 9) process.kill(process.ppid, "SIGSTOP");`,
    ),
  });
  const { server } = await serve(project);
  expect(await reasonOf(project, "slow")).toBe("server slow");
  expect((await reasonOf(project, LARGE)) === `entry ${LARGE}`).toBe(true);
  expect(await reasonOf(project)).toBe("entry ls");
  // The second call did not wait, or it would have left its files.
  expect(filesOf(server.pid)).toEqual(["project", "silent"]);
  server.kill("SIGCONT");
  await expect.poll(() => reasonOf(project)).toBe("server ls");
});

test("a call has no file by name, and one whose launcher is killed halfway runs no hook", async () => {
  const project = await Project.withHooks({ counter: counter() });
  const { server } = await serve(project);
  const entry = spawn("/bin/sh", ["-c", entryOf(project)], { cwd: project.dir, env: project.env });
  // More than a pipe holds, so the launcher is storing it when this ends.
  await new Promise((resolve) => entry.stdin.write(JSON.stringify(bashEvent(LARGE)), resolve));
  expect(filesOf(server.pid)).toEqual(["project"]);
  entry.kill("SIGKILL");
  entry.stdin.end();
  entry.stdout.resume();
  entry.stderr.resume();
  await once(entry, "close");
  expect([await reasonOf(project), await reasonOf(project), filesOf(server.pid)]).toEqual([
    "call 1",
    "call 2",
    ["project"],
  ]);
});

test("a server is not used if it is another checkout's, another build's, or one of two", async () => {
  const [project, other] = [await Project.withHooks({ echo: echo() }), await Project.withHooks({ echo: echo() })];
  const first = await serve(project);
  await serve(other);
  expect([await reasonOf(project), await reasonOf(other)]).toEqual(["server ls", "server ls"]);
  const second = await serve(project);
  expect(await reasonOf(project)).toBe("entry ls");
  await second.stop();

  const [folder = ""] = foldersOf(first.server.pid);
  const later = folder.replace(/resident-\d+/, "$&0");
  renameSync(folder, later);
  expect([await reasonOf(project), readdirSync(later)]).toEqual(["entry ls", ["project"]]);
  rmSync(later, { recursive: true });
});
