// The exchange between the launcher's shell and the resident server.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, renameSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { bashEvent } from "@kit/testing";
import { expect, onTestFinished, test } from "vitest";
import { hook, Project } from "../../../../test-support/project.ts";
import { counter, foldersOf, reasonOf, serve } from "./resident-server.ts";

const SHELLS = ["dash", "bash --posix", "bash", "zsh", "busybox sh"].flatMap((command) => {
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
const callFilesIn = (folder: string) => readdirSync(folder).filter((name) => name !== "project" && name !== "busy");
const filesOf = (pid?: number) => foldersOf(pid).flatMap(callFilesIn);

/** Puts a script in the place of a program, and gives a PATH that finds it first. */
function replaceProgram(project: Project, name: string, script: string, rest = project.env.PATH) {
  project.write({ [`bin/${name}`]: `#!/bin/sh\n${script}\n` });
  chmodSync(project.path(`bin/${name}`), 0o755);
  return `${project.path("bin")}:${rest}`;
}

/** Gives the reason of a call through one shell. */
const callerFor =
  (project: Project, { path, flags }: (typeof SHELLS)[number]) =>
  async (command: string, env = {}) => {
    const options = { env, stdin: bashEvent(command) };
    const { stdout, ...rest } = await project.exec(path, [...flags, "-c", entryOf(project)], options);
    expect(rest).toEqual({ code: 0, stderr: "" });
    return JSON.parse(stdout).hookSpecificOutput.permissionDecisionReason.replace(/^.*?: /, "") as string;
  };

test.for(SHELLS)(
  "$command hands over any environment and payload, and keeps them if the server dies",
  async (shell) => {
    const project = await Project.withHooks({
      echo: echo(`if (command.startsWith("die")) { process.kill(process.ppid, "SIGKILL"); await sleep(5000); }`),
    });
    await serve(project);
    const call = callerFor(project, shell);
    const env = {
      // A Node that fails shows that none is started.
      PATH: replaceProgram(project, "node", "exit 1", "/usr/bin:/bin"),
      ODD_ALL: String.fromCharCode(...Array.from({ length: 255 }, (_, index) => index + 1)),
      ODD_LINES: "a\nexport ODD_FAKE='b'\n\n",
      ODD_QUOTES: "'\"\\ $HOME `x` \\n é 😀 $'a' \\",
      ODD_EMPTY: "",
    };
    for (const LC_ALL of ["C", "C.UTF-8"])
      expect(JSON.parse((await call("env", { ...env, LC_ALL })).replace("server ", ""))).toEqual(env);
    const commands = [
      "%s \\n",
      "$HOME `x` \\",
      "é",
      LARGE,
      ...Array.from({ length: 12 }, (_, index) => `call ${index}`),
    ];
    const reasons = await Promise.all(commands.map((command) => call(command)));
    expect(commands.filter((command, index) => reasons[index] !== `server ${command}`).length).toBe(0);
    expect((await call(`die ${LARGE}`)) === `entry die ${LARGE}`).toBe(true);
  },
);

test.for(SHELLS)("$command runs the hooks itself if the server and its worker freeze during a call", async (shell) => {
  const freeze = `await sleep(100); for (const pid of [process.ppid, process.pid]) process.kill(pid, "SIGSTOP");`;
  const project = await Project.withHooks({ echo: echo(freeze) });
  const { server } = await serve(project);
  onTestFinished(() => void server.kill("SIGKILL"));
  expect((await callerFor(project, shell)(LARGE)) === `entry ${LARGE}`).toBe(true);
});

test.for(SHELLS)("$command does not wait for a worker that another call blocks after taking its own", async (shell) => {
  const block = `if (command === "block") execSync("touch blocking; until [ -e answered ]; do sleep 0.1; done");`;
  const project = await Project.withHooks({ echo: `import { execSync } from "node:child_process";\n${echo(block)}` });
  await serve(project);
  const call = callerFor(project, shell);
  await call("load the hook");
  // This `cat` is late, so the worker has the other event first.
  const PATH = replaceProgram(project, "cat", "until [ -e blocking ]; do sleep 0.1; done\nexec /bin/cat");
  const [late, blocking] = [call("late", { PATH }), call("block")];
  const first = await late;
  project.write({ answered: "" });
  expect([first, await blocking]).toEqual(["entry late", "server block"]);
});

test("a call that another overtakes still has its own environment", async () => {
  const project = await Project.withHooks({ echo: echo() });
  await serve(project);
  const wait = "[ ! -e hold ] || { mv hold held; while [ -e held ]; do sleep 0.02; done; }";
  const PATH = replaceProgram(project, "cat", `${wait}\nexec /bin/cat`);
  const call = (ODD_WORD: string) => reasonOf(project, "env", { PATH, ODD_WORD });
  await call("mine");
  project.write({ hold: "" });
  const late = call("mine");
  await expect.poll(() => project.has("held")).toBe(true);
  expect(await call("theirs")).toMatch(/^server .*"ODD_WORD":"theirs"/);
  rmSync(project.path("held"));
  expect(await late).toContain('"ODD_WORD":"mine"');
});

test("a slow hook is waited for, and a frozen server is not, until it thaws", async () => {
  const project = await Project.withHooks({ echo: echo(`if (command === "slow") await sleep(5500);`) });
  const { server } = await serve(project);
  expect(await reasonOf(project, "slow")).toBe("server slow");
  server.kill("SIGSTOP");
  expect(await reasonOf(project)).toBe("entry ls");
  // The second call does not wait, or it would start a timer.
  const env = { PATH: replaceProgram(project, "sleep", "touch waited") };
  expect([await reasonOf(project, "ls", env), project.has("waited")]).toEqual(["entry ls", false]);
  expect(filesOf(server.pid)).toEqual(["silent"]);
  server.kill("SIGCONT");
  await expect.poll(() => reasonOf(project)).toBe("server ls");
  await expect.poll(() => filesOf(server.pid)).toEqual([]);
});

test("a call is answered without the pipe, and by a worker whose server freezes", async () => {
  const project = await Project.withHooks({
    echo: echo(`if (command === "freeze") process.kill(process.ppid, "SIGSTOP");`),
  });
  const { server } = await serve(project);
  rmSync(`${foldersOf(server.pid)[0]}/busy`);
  expect([await reasonOf(project), await reasonOf(project, "freeze")]).toEqual(["server ls", "server freeze"]);
});

test("a launcher that is killed halfway leaves no file, runs no hook, and costs the worker nothing", async () => {
  const project = await Project.withHooks({ counter: counter() });
  const { server } = await serve(project);
  expect(await reasonOf(project)).toBe("call 1");
  const entry = spawn("/bin/sh", ["-c", entryOf(project)], { cwd: project.dir, env: project.env });
  // More than a pipe holds, so the launcher is reading it when this ends.
  await new Promise((resolve) => entry.stdin.write(JSON.stringify(bashEvent(LARGE)), resolve));
  // The files lose their names while the call is still under way.
  await expect.poll(() => filesOf(server.pid)).toEqual([]);
  entry.kill("SIGKILL");
  entry.stdin.end();
  entry.stdout.resume();
  entry.stderr.resume();
  await once(entry, "close");
  // Longer than the server waits for a worker to start on a call.
  await sleep(3000);
  expect([await reasonOf(project), filesOf(server.pid)]).toEqual(["call 2", []]);
});

test("no payload stays if a frozen server and its launcher are both killed", async () => {
  const project = await Project.withHooks({ counter: counter() });
  const { server } = await serve(project);
  server.kill("SIGSTOP");
  const entry = spawn("/bin/sh", ["-c", entryOf(project)], { cwd: project.dir, env: project.env });
  await new Promise((resolve) => entry.stdin.end(JSON.stringify(bashEvent(LARGE)), () => resolve(0)));
  expect(filesOf(server.pid)).toContain(`${entry.pid}.in`);
  for (const one of [entry, server]) one.kill("SIGKILL");
  await expect.poll(() => foldersOf(server.pid)).toEqual([]);
});

test("a change to the config applies on the next call", async () => {
  const project = await Project.withHooks({ counter: counter() });
  await serve(project);
  expect([await reasonOf(project), await reasonOf(project)]).toEqual(["call 1", "call 2"]);
  project.write({ ".claude/kit.local.json": { version: 1, hooks: [{ name: "counter", enabled: false }] } });
  expect(await reasonOf(project)).toBeUndefined();
  rmSync(project.path(".claude/kit.local.json"));
  expect(await reasonOf(project)).toBe("call 3");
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
  expect([await reasonOf(project), callFilesIn(later)]).toEqual(["entry ls", []]);
  rmSync(later, { recursive: true });
});
