import { Script } from "node:vm";
import { codeOf } from "@kit/shared";

const SLOT = "kit.limited";
let caller: Script | undefined;

/** Keeps one time limit at once, for less than Node's own costs. */
export interface LimitTimer {
  isFree(): boolean;
  /** Runs `code`, and sends this process SIGINT if that takes longer than `ms`. */
  run(ms: number, code: () => void): void;
}

let standingTimer: LimitTimer | undefined;

/** For a process that answers many events. */
export function limitTimeWith(timer: LimitTimer): void {
  standingTimer = timer;
}

/** Runs synchronous code, and stops it if it takes too long. Says whether it finished. */
export function finishesWithin(ms: number, code: () => void): boolean {
  if (ms === Infinity) {
    code();
    return true;
  }
  // Only a script can have a time limit, and it can reach the function only through a global.
  caller ??= new Script(`globalThis[Symbol.for("${SLOT}")]()`, { filename: "node:kit" });
  const timer = standingTimer?.isFree() ? standingTimer : undefined;
  Reflect.set(globalThis, Symbol.for(SLOT), timer ? () => timer.run(ms, code) : code);
  const limit = timer ? { breakOnSigint: true } : { timeout: Math.max(1, Math.ceil(ms)) };
  try {
    caller.runInThisContext({ ...limit, displayErrors: false });
    return true;
  } catch (error) {
    if (codeOf(error) === `ERR_SCRIPT_EXECUTION_${timer ? "INTERRUPTED" : "TIMEOUT"}`) return false;
    throw error;
  }
}

export interface LimitedTask {
  ms: number;
  /** Must not throw. */
  run(): void;
  onStopped(): void;
}

/** How late a task may start under a limit that began with another. The limit is that much longer. */
const SLACK_MS = 20;

/** Runs tasks in turn, each within its limit. A limit costs a thread, so quick tasks with equal limits, or none, share one. */
export function runLimited(tasks: readonly LimitedTask[]): void {
  let next = 0;
  for (let first = tasks[0]; first; first = tasks[next]) {
    const { ms } = first;
    let current: LimitedTask | undefined;
    const began = Date.now();
    const finished = finishesWithin(ms + SLACK_MS, () => {
      do {
        current = tasks[next++];
        current?.run();
      } while ([ms, Infinity].includes(tasks[next]?.ms ?? 0) && Date.now() - began < SLACK_MS);
    });
    if (!finished) current?.onStopped();
  }
}
