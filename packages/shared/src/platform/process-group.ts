import { type DeathWatch, watchDeath } from "./death-watch.ts";
import { isWindows } from "./system.ts";
import { killTree } from "./windows/index.ts";

/** As much of a `ChildProcess` as says whether it runs. */
export interface Child {
  readonly pid?: number;
  readonly exitCode: number | null;
  readonly signalCode?: string | null;
}

export function isRunning(child: Child): child is Child & { pid: number } {
  return child.pid !== undefined && child.exitCode === null && !child.signalCode;
}

/** Ends a program that was started `detached`, and all that it started. */
export async function endProgram(child: Child): Promise<void> {
  // Windows has no groups, and gives an ended process's id to another at once.
  if (isWindows) return isRunning(child) ? killTree(child.pid) : undefined;
  if (child.pid !== undefined) await killGroup(child.pid);
}

/** How long a group has between SIGTERM and SIGKILL. */
export const GRACE_SECONDS = 1;
const POLL_MS = 10;

/** Sends SIGTERM to every process of a group, and SIGKILL to those that are left after the grace period. */
export async function killGroup(id: number): Promise<void> {
  const deadline = Date.now() + GRACE_SECONDS * 1000;
  for (let alive = sendSignal(-id, "SIGTERM"); alive; alive = sendSignal(-id, 0)) {
    if (Date.now() > deadline) return void sendSignal(-id, "SIGKILL");
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** A negative `target` is a process group. Returns false if there is no such process or group. */
export function sendSignal(target: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, signal);
  } catch {
    return false;
  }
}

/** Has a process group ended if this process dies first. On Windows, Node has the system end its children with it. */
export function watchGroup(): DeathWatch {
  return watchDeath(`kill -s TERM -- "-$it" && sleep ${GRACE_SECONDS} && kill -s KILL -- "-$it"`);
}
