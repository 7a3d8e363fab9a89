import { readFileSync, readlinkSync } from "node:fs";
import { basename } from "node:path";
import { CLIENTS } from "@kit/clients";

/** Enough for `npx` or `tsx` between a client and its server, and short enough for a socket's name. */
const MAX_ANCESTORS = 7;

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
 * A client makes new pipes for its server. A wrapper hands on its own or, if it relays them, was given the server's
 * command. Only Linux shows this.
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
  return [0, 1].flatMap((descriptor) => unlessHidden(() => [readlinkSync(`/proc/${pid}/fd/${descriptor}`)]));
}

export function argumentsOf(pid: number): string[] {
  return unlessHidden(() => readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0").filter(Boolean));
}

/** A process that has ended, or has other rights, shows nothing. */
function unlessHidden(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}
