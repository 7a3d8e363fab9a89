import { readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { residentServer } from "@kit/runtime/engine";
import { attempt, parseObject } from "@kit/shared";
import { argumentsOf, describeProcess, hasClientName, isShell, ps } from "../link/ancestors.ts";

/** The client whose event this process is answering. Looking any further up could find another session's server. */
export function clientPid(): number {
  const resident = residentServer()?.clientPid;
  if (resident !== undefined) return resident;
  for (let pid = process.ppid; ;) {
    const info = describeProcess(pid);
    if (!info?.parent || hasClientName(info) || !(isShell(info) || isKit(pid))) return pid;
    pid = info.parent;
  }
}

function isKit(pid: number): boolean {
  const manifest = attempt(() => readFileSync(join(realpathSync(scriptOf(pid)), "../../package.json"), "utf8"));
  return parseObject(manifest ?? "")?.name === "@kit/cli";
}

function scriptOf(pid: number): string {
  if (process.platform === "linux") return resolve(realpathSync(`/proc/${pid}/cwd`), argumentsOf(pid)[1] ?? "");
  return /node (.*?(?:\/kit|\.c?js))\s/.exec(ps(pid, "-ww", "-o", "args="))?.[1] ?? "";
}
