import { readFileSync, readlinkSync } from "node:fs";
import { basename } from "node:path";
import { CLIENTS } from "@kit/clients";
import { attempt } from "@kit/shared";

/** Enough for `npx` or `tsx` between a client and its server, and short enough for a socket's name. */
const MAX_ANCESTORS = 7;

export interface ProcessInfo {
  parent: number;
  name: string;
}

/** Gives nothing for a process that has ended. */
export function describeProcess(pid: number): ProcessInfo | undefined {
  return attempt(() => {
    if (process.platform === "linux") {
      const [, name = "", parent] = /^\d+ \((.*)\) \S (\d+)/s.exec(readFileSync(`/proc/${pid}/stat`, "utf8")) ?? [];
      return { name, parent: Number(parent) };
    }
    const [, parent, name = ""] = /(\d+) +(.*)/.exec(ps(pid, "-o", "ppid=,comm=")) ?? [];
    return { name: basename(name), parent: Number(parent) };
  });
}

export function ps(pid: number, ...flags: string[]): string {
  const { execFileSync } = process.getBuiltinModule("node:child_process");
  return execFileSync("/bin/ps", [...flags, "-p", `${pid}`], { encoding: "utf8" });
}

export function hasClientName({ name }: ProcessInfo): boolean {
  return CLIENTS.some(({ processName }) => processName?.test(name));
}

export function isShell({ name }: ProcessInfo): boolean {
  return /^-?(?:(?:ba|da|a|z|k|mk|c|tc|fi)?sh|busybox)$/.test(name);
}

/** This process's ancestors, up to the client, so that a session started inside another is not taken for it. */
export function serverAncestors(): number[] {
  const ancestors: number[] = [];
  for (let pid = process.ppid; pid > 0 && ancestors.length < MAX_ANCESTORS;) {
    const info = describeProcess(pid);
    const isClient = !info || hasClientName(info) || !(isShell(info) || mayWrap(pid, [process.pid, ...ancestors]));
    ancestors.push(pid);
    if (isClient) break;
    pid = info.parent;
  }
  return ancestors;
}

/**
 * Whether a process may be a wrapper such as `npx`, and not the client. A wrapper either shares its stdin or stdout
 * with the processes below it, or has their command among its arguments. Only Linux shows this.
 */
function mayWrap(pid: number, below: readonly number[]): boolean {
  if (process.platform !== "linux") return true;
  const streams = below.flatMap(streamsOf);
  if (streamsOf(pid).some((stream) => streams.includes(stream))) return true;
  // Not the program's name, which may be `node` for both.
  const given = argumentsOf(pid).slice(1).join(" ");
  return below.map(argumentsOf).some((command) => command.length > 0 && ` ${given} `.includes(` ${tailOf(command)} `));
}

function tailOf([program = "", ...rest]: string[]): string {
  return rest.length > 0 ? rest.join(" ") : program;
}

function streamsOf(pid: number): string[] {
  return [0, 1].flatMap((descriptor) => attempt(() => readlinkSync(`/proc/${pid}/fd/${descriptor}`)) ?? []);
}

/** Empty for a process that has ended, or belongs to another user. */
export function argumentsOf(pid: number): string[] {
  return attempt(() => readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0").filter(Boolean)) ?? [];
}
