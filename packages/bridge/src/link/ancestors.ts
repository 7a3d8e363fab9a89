import { readFileSync } from "node:fs";
import { basename } from "node:path";

/** Enough for `npx` or `tsx` between a client and its server, and short enough for a socket's name. */
const MAX_ANCESTORS = 7;
const CLIENT = /^(?:claude|codex)/;

export interface ProcessInfo {
  parent: number;
  name: string;
}

export function describeProcess(pid: number): ProcessInfo | undefined {
  try {
    if (process.platform === "linux") {
      const [, name = "", parent] = /^\d+ \((.*)\) \S (\d+)/s.exec(readFileSync(`/proc/${pid}/stat`, "utf8")) ?? [];
      return { name, parent: Number(parent) };
    }
    const { execFileSync } = process.getBuiltinModule("node:child_process");
    const [, parent, name = ""] =
      /(\d+) +(.*)/.exec(execFileSync("/bin/ps", ["-o", "ppid=,comm=", "-p", `${pid}`], { encoding: "utf8" })) ?? [];
    return { name: basename(name), parent: Number(parent) };
  } catch {
    return undefined;
  }
}

/** This process's ancestors, up to the client, so that a session started inside another is not taken for it. */
export function serverAncestors(): number[] {
  const ancestors: number[] = [];
  for (let pid = process.ppid; pid > 0 && ancestors.length < MAX_ANCESTORS;) {
    ancestors.push(pid);
    const info = describeProcess(pid);
    if (!info || CLIENT.test(info.name)) break;
    pid = info.parent;
  }
  return ancestors;
}
