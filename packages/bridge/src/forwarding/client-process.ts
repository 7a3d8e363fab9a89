import { readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { residentServer } from "@kit/runtime/engine";
import { argumentsOf, describeProcess, hasClientName, isShell } from "../link/ancestors.ts";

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
  try {
    const manifest = join(realpathSync(scriptOf(pid)), "../../package.json");
    return (JSON.parse(readFileSync(manifest, "utf8")) as { name?: string }).name === "@kit/cli";
  } catch {
    return false;
  }
}

function scriptOf(pid: number): string {
  if (process.platform === "linux") return resolve(realpathSync(`/proc/${pid}/cwd`), argumentsOf(pid)[1] ?? "");
  const { execFileSync } = process.getBuiltinModule("node:child_process");
  const line = execFileSync("/bin/ps", ["-ww", "-o", "args=", "-p", `${pid}`], { encoding: "utf8" });
  return /node (.*?(?:\/kit|\.c?js))\s/.exec(line)?.[1] ?? "";
}
