import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { claudeEnv, type Script, startScriptedModel } from "@kit/testing";
import { onTestFinished, vi } from "vitest";
import { createClientWithPreset, type PresetName, type PresetOverrides } from "../src/index.ts";
import { Session, type SessionEvent, type SessionOptions } from "../src/index.ts";

/** A scratch `home` and `project` with the given files, and a scripted model. */
export async function rig(script: Script | ((root: string) => Script), files: (root: string) => object = () => ({})) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "kit-session-")));
  const [home, cwd] = [join(root, "home"), join(root, "project")];
  for (const folder of [home, cwd]) mkdirSync(folder);
  for (const [path, content] of Object.entries(files(root))) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === "string" ? content : JSON.stringify(content));
  }
  vi.stubEnv("HOME", home);
  for (const name of ["CLAUDE_CONFIG_DIR", "CLAUDE_CODE_PATH", "CLAUDE_PROJECT_DIR", "KIT_SESSION_DEPTH"])
    vi.stubEnv(name, undefined);

  const model = await startScriptedModel(typeof script === "function" ? script(root) : script);
  const env = claudeEnv({ home, url: model.url });
  const sessions: Session[] = [];
  onTestFinished(async () => {
    await Promise.all(sessions.map((session) => session.close()));
    await model.close();
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true, force: true });
  });

  const client = (preset: PresetName, overrides: PresetOverrides = {}) =>
    createClientWithPreset(preset, { cwd, env, ...overrides });
  function open(preset: PresetName, overrides?: PresetOverrides, options?: SessionOptions) {
    const session = new Session(client(preset, overrides), options);
    sessions.push(session);
    return session;
  }
  const lastRequest = () => model.requests.findLast(({ thread }) => thread === "main")!.body;
  return { root, home, cwd, env, model, client, open, lastRequest, saw: () => JSON.stringify(lastRequest().messages) };
}

export function record(session: Session) {
  const events: SessionEvent[] = [];
  session.subscribe((_, event) => events.push(event));
  return events;
}

export const resultsOf = (session: Session) =>
  session.messages.flatMap(({ toolCalls }) => toolCalls.map(({ result }) => result!));

export const bash = (command: string) => ({ tool: "Bash", input: { command } });
export const write = (file_path: string) => ({ tool: "Write", input: { file_path, content: "x" } });
export const read = (file_path: string) => ({ tool: "Read", input: { file_path } });
export const commandHook = (command: string) => [{ hooks: [{ type: "command", command }] }];
export const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

/** A command that says who it is and then waits, and a way to learn that it has begun. */
export const SLEEPER = "echo $$ > sleeper.pid; exec sleep 100";
export const sleeperIn = (cwd: string) =>
  eventually(() => Number(/^\d+\n/.exec(readFileSync(join(cwd, "sleeper.pid"), "utf8"))![0]));

export function isAlive(pid: number) {
  try {
    process.kill(pid, 0);
    // In a container, nobody may collect an orphan that has ended.
    return process.platform !== "linux" || !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return false;
  }
}

export const contentsOf = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [path, entry.isFile() && readFileSync(path, "utf8")];
  });
