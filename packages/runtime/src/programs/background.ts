import { existsSync, rmSync, writeFileSync } from "node:fs";
import { inPrivateFolder, kitHome, parseObject, readText, spawnArguments } from "@kit/shared";
import type { SessionStore } from "../engine/store.ts";
import type { ProgramResult } from "./run-program.ts";

export interface Job {
  command: readonly string[];
  cwd: string;
  env: Record<string, string | undefined>;
  input: string;
  seconds: number;
}

const PENDING = "background jobs";
const MAX_PENDING = 50;

/** Runs the job on its stdin, ends its process group when the time is up, and saves the result. */
const SUPERVISOR = `
const fs = require("node:fs");
const { start, input, seconds, file } = JSON.parse(fs.readFileSync(0, "utf8"));
const child = require("node:child_process").spawn(...start);
const result = { stdout: "", stderr: "" };
const finish = (code, note = "") => {
  if (code === 0 && !result.stdout.trimStart().startsWith("{")) fs.rmSync(file, { force: true });
  else fs.writeFileSync(file, JSON.stringify({ code, stdout: result.stdout, stderr: result.stderr + note }), { mode: 0o600 });
  process.exit();
};
for (const name of ["stdout", "stderr"])
  child[name].setEncoding("utf8").on("data", (text) => result[name].length < 2 ** 20 && (result[name] += text));
child.stdin.on("error", () => {}).end(input);
child.on("error", (error) => finish(127, error.code)).on("close", (code) => finish(code ?? 128));
setTimeout(() => {
  try {
    if (process.platform !== "win32") process.kill(-child.pid, "SIGKILL");
    else require("node:child_process").spawnSync(process.env.SystemRoot + "/System32/taskkill.exe", ["/pid", child.pid, "/t", "/f"], { windowsHide: true });
  } finally { finish(124, "It timed out."); }
}, seconds * 1000);
`;

/** Starts a program that outlives this process. {@link finishedJobs} gives its result, unless it had nothing to say. */
export async function startJob(
  { command: [program = "", ...args], cwd, env, ...job }: Job,
  store: SessionStore,
): Promise<void> {
  const start = spawnArguments(program, args, { cwd, env: { ...process.env, ...env }, detached: true });
  const file = kitHome("state", `job-${crypto.randomUUID()}.json`);
  try {
    inPrivateFolder(file, (path) => writeFileSync(path, "", { mode: 0o600 }));
    store.update<string[]>(PENDING, (files = []) => [...files, file].slice(-MAX_PENDING));
  } catch {
    // With nowhere to keep its result, the program must still run.
  }
  const supervisor = process.getBuiltinModule("node:child_process").spawn(process.execPath, ["--eval", SUPERVISOR], {
    detached: true,
    windowsHide: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  supervisor.unref();
  await new Promise<void>((resolve, reject) => {
    supervisor.on("error", reject);
    supervisor.stdin.on("error", reject).end(JSON.stringify({ ...job, start, file }), resolve);
  });
}

/** The results of this hook's jobs that have ended since it last asked. */
export function finishedJobs(store: SessionStore): ProgramResult[] {
  const pending = (store.get(PENDING) ?? []) as string[];
  const results = pending.flatMap((file) => {
    // The file is empty while its job runs.
    const result = parseObject(readText(file) ?? "") as ProgramResult | undefined;
    if (result) rmSync(file, { force: true });
    return result ?? [];
  });
  if (pending.length > 0) store.update<string[]>(PENDING, (files = []) => files.filter((file) => existsSync(file)));
  return results;
}
