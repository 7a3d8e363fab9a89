// The test's process plays the client: it starts the server and the entries, which is how they know each other.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { bashEvent } from "@kit/testing";
import { onTestFinished } from "vitest";
import { hook, kitBin, type Project } from "../../../../test-support/project.ts";

const SOCKETS = `/tmp/kit-${process.getuid?.()}`;
export const foldersOf = (pid?: number) =>
  readdirSync(SOCKETS)
    .filter((name) => name.split(".")[1] === String(pid))
    .map((name) => `${SOCKETS}/${name}`);

export async function serve(project: Project, throughShell = false) {
  const args = [process.execPath, kitBin, "serve"];
  const [program = "", ...rest] = throughShell ? ["sh", "-c", '"$@"; exit', "sh", ...args] : args;
  const server = spawn(program, rest, { cwd: project.dir, env: project.env, stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(server, "exit");
  const stop = () => (server.stdin.end(), exited);
  onTestFinished(async () => {
    server.kill("SIGCONT");
    await stop();
  });
  server.stdin.on("error", () => {}).write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`);
  await once(server.stdout, "data");
  return { server, stop, exited };
}

/** Denies with how often it has been called, which is always once in a process of its own. */
export const counter = (body = "", prelude = "") =>
  hook(
    `on: "PreToolUse", timeout: 1, async run({ tool_input: { command } }) { ${body}; return deny("call " + ++calls); }`,
    `let calls = 0; ${prelude}`,
  );

export const reasonOf = async (project: Project, command = "ls", env = {}) =>
  (await project.fire(bashEvent(command), { env })).reason;
