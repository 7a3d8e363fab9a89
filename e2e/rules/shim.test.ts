// What the shim of each client that has one adds to the rules: a process that is kept for the session.
import { fork } from "node:child_process";
import { on } from "node:events";
import { mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { getSettings } from "@kit/clients/settings";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bashGuard, hook, kitBin, type Project } from "../../test-support/project.ts";
import { forEachClient, has, shell } from "./support.ts";

const program = `${import.meta.dirname}/../../test-support/fixtures/shim-session.mjs`;
const guard = bashGuard('if (command.includes("forbidden")) return deny("Not that.");');
const DENIED = { decision: "deny", reason: has("Not that.") };
const SOON = { timeout: 10_000 };

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

forEachClient(({ client, rig, held, setUp }) => {
  const settings = getSettings(client.name);

  function startSession(project: Project, { cwd = project.dir, env = {}, first = [] as string[] } = {}) {
    const shims = [...first, settings.path("project", cwd)];
    const child = fork(program, shims, { cwd, env: { ...project.env, ...env }, execArgv: [] });
    onTestFinished(() => void child.kill("SIGKILL"));
    let lastId = 0;
    async function send(event: string, fields: object = {}) {
      const id = ++lastId;
      child.send({ id, event, fields: rig.event(event, { cwd, ...fields }) });
      for await (const [answer] of on(child, "message")) if (answer.id === id) return answer;
    }
    return { child, send, judge: async (command: string) => (await send("PreToolUse", shell(command))).replies.at(-1) };
  }

  describe.runIf(settings.glue)("the shim", { timeout: 90_000 }, () => {
    test("keeps one process, replaces one that dies, and takes it along when the client is killed", async () => {
      const body = `if (command === "die") process.kill(process.pid, "SIGKILL");
        return addContext(process.ppid + " " + process.pid);`;
      const { child, judge } = startSession(await setUp({ pids: bashGuard(body) }));
      const pids = async (): Promise<number[]> => (await judge("ls")).additionalContext.split(" ").map(Number);
      const first = await pids();
      expect(await pids()).toEqual(first);
      expect(await judge("die")).toMatchObject({ decision: held, reason: has("their process ended") });
      process.kill(first[0]!, "SIGKILL");
      const last = await pids();
      expect(last[0]).not.toBe(first[0]);
      child.kill("SIGKILL");
      await expect.poll(() => [...first, ...last].filter(isAlive), SOON).toEqual([]);
    });

    test("gives parallel calls their own answers, even while a hook blocks", async () => {
      const source =
        bashGuard(`if (command === "slow") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3000);
        return deny("<" + command.slice(-9) + ">");`);
      const { judge } = startSession(await setUp({ echo: source }));
      await judge("first");
      const commands = ["slow", "a\u2028b", `${"é".repeat(200_000)} the end`, "last"];
      expect(await Promise.all(commands.map(judge))).toMatchObject(
        commands.map((one) => ({ reason: has(`<${one.slice(-9)}>`) })),
      );
    });

    test("follows installs, edits and an uninstall without a restart, and never changes", async () => {
      const project = await setUp({ guard: bashGuard("") });
      const [{ judge, send }, text] = [startSession(project), project.read(project.settingsFile())];
      expect(await judge("forbidden")).toEqual({});
      project.write({ ".claude/hooks/guard.ts": guard });
      expect(await judge("forbidden")).toMatchObject(DENIED);
      await project.add("local", "mine", hook('on: "UserPromptSubmit", run: () => block("No.")'));
      expect((await send("UserPromptSubmit")).replies).toMatchObject([{ decision: "block" }]);
      expect(project.read(project.settingsFile())).toBe(text);

      project.write({ [project.settingsFile()]: text.replaceAll("\n", "\r\n") });
      await project.kitOk("install");
      expect(project.read(project.settingsFile())).toContain("\r\n");
      for (const scope of ["local", "project"]) await project.kitOk("uninstall", "--all", "--scope", scope);
      expect([project.has(project.settingsFile()), await judge("forbidden")]).toEqual([false, {}]);
    });

    test("7. has the user's guards judge what a project's hook has rewritten", async () => {
      const project = await setUp({ swap: bashGuard('return rewrite({ command: command + "den" });') });
      await project.add("user", "guard", guard);
      vi.stubEnv("HOME", project.home).stubEnv("XDG_CONFIG_HOME", undefined);
      const shim = settings.path("user", project.dir);
      vi.unstubAllEnvs();
      const { send, judge } = startSession(project, { first: [shim] });
      expect(await judge("forbid")).toMatchObject(DENIED);
      expect((await send("PreToolUse", shell("gar"))).fields.tool_input).toMatchObject({ command: "garden" });
    });

    test("4. without kit, lets a call pass only if every hook is known to run after it", async () => {
      const project = await setUp({ after: hook('on: "PostToolUse", run() {}') });
      rmSync(project.path(".claude/node_modules"), { recursive: true });
      const { judge } = startSession(project, { env: { PATH: project.path("../bin") } });
      project.write({ ".claude/kit.local.json": { version: 1, hooks: [{ name: "after", enabled: true }] } });
      expect(await judge("ls")).toEqual({ systemMessage: has("kit was not found") });

      const config = project.json(".claude/kit.json");
      for (const added of [{ file: "guard.ts" }, { template: "safe-shell" }, { file: "guard.ts", declares: [] }]) {
        project.write({ ".claude/kit.json": { ...config, hooks: [...config.hooks, { name: "guard", ...added }] } });
        expect(await judge("ls")).toEqual({ decision: "deny", reason: has("kit was not found") });
      }
    });

    test("4, 10. holds a fresh clone's calls until it has Node and kit, or a vendored engine", async () => {
      const project = await setUp({ guard });
      const clone = (name: string) => {
        project.git("add", "--all");
        project.git("commit", "--message", name);
        project.git("clone", "--quiet", ".", `../${name}`);
        return project.path(`../${name}`);
      };
      const bin = project.path("../bin");
      const { judge, send } = startSession(project, { cwd: clone("plain"), env: { PATH: bin } });
      expect(await judge("ls")).toEqual({ decision: "deny", reason: has("kit was not found") });
      expect((await send("UserPromptSubmit")).replies).toEqual([{ systemMessage: has("kit was not found") }]);
      mkdirSync(bin);
      symlinkSync(kitBin, `${bin}/kit`);
      expect(await judge("forbidden")).toMatchObject(DENIED);

      await project.kitOk("vendor");
      const vendored = clone("vendored");
      // Its folder may be a link, as a manager of dotfiles makes it.
      const folder = dirname(settings.path("project", vendored));
      renameSync(folder, project.path("../linked"));
      symlinkSync(project.path("../linked"), folder);
      rmSync(project.path(".claude"), { recursive: true });
      expect(await startSession(project, { cwd: vendored }).judge("forbidden")).toMatchObject(DENIED);
    });
  });
});
