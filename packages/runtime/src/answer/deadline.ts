// Some clients let an action through when its hook times out. A hook that spins or blocks stops this thread's timers
// too, so the launcher keeps the time or, where it cannot, a second thread. That costs half as much again as a call.
import { optionalEnv, writeAll } from "@kit/shared";

/** Set by a launcher that keeps the time: the descriptor on which it listens. */
export const TIMEKEEPER_VARIABLE = "KIT_TIMEKEEPER";

const SLOT = "kit.deadline";

/**
 * At the deadline the inspector interrupts the main thread, which then replies. It cannot interrupt a blocking call such
 * as `execSync`, nor some loops that V8 has optimised. So a second later this thread sends the fallback, unless a reply
 * has gone, and ends the process.
 */
const TIMEKEEPER = `
const { at, replied, replyTo, fallback } = require("node:worker_threads").workerData;
setTimeout(() => {
  setTimeout(() => {
    if (!Atomics.exchange(replied, 0, 1)) require("node:fs").writeSync(replyTo, fallback);
    process.kill(process.pid, "SIGKILL");
  }, 1000);
  try {
    const session = new (require("node:inspector").Session)();
    session.connectToMainThread();
    session.post("Runtime.evaluate", { expression: 'globalThis[Symbol.for("${SLOT}")]()' });
    session.disconnect();
  } catch {}
}, at - Date.now());`;

export interface Deadline {
  /** Counted from the start of this process. */
  seconds: number;
  /** Sends a reply that holds the action. It may be called in the middle of a hook's code. */
  onExpiry(): void;
  /** The reply to send if this thread cannot be interrupted, or the process dies. */
  fallback: string;
}

/** The launcher's descriptor, if it keeps the time. A kit that a hook starts must not take it for its own. */
export function takeTimekeeper(): number {
  const descriptor = Number(optionalEnv(TIMEKEEPER_VARIABLE));
  if (descriptor) delete process.env[TIMEKEEPER_VARIABLE];
  return descriptor;
}

/** Tells the launcher what to answer, and when, unless a second line comes first. Otherwise as {@link startDeadline}. */
export function handOverDeadline({ seconds, fallback }: Deadline, timekeeper: number): () => boolean {
  writeAll(timekeeper, `${process.pid} ${Math.max(1, Math.ceil(seconds - process.uptime()))} ${fallback}\n`);
  let isDue = true;
  return () => {
    if (!isDue) return false;
    isDue = false;
    writeAll(timekeeper, "\n");
    return true;
  };
}

/** Ends the process at a deadline. Gives a function to call before replying, which says whether that is still to do. */
export function startDeadline(deadline: Deadline, replyTo: number): () => boolean {
  const replied = new Int32Array(new SharedArrayBuffer(4));
  Reflect.set(globalThis, Symbol.for(SLOT), () => {
    if (!Atomics.load(replied, 0)) deadline.onExpiry();
    // While hooks run, `process.exit` is a stand-in.
    (process as unknown as { reallyExit(code: number): never }).reallyExit(0);
  });
  const at = Date.now() + (deadline.seconds - process.uptime()) * 1000;
  const workerData = { at, replied, replyTo, fallback: `${deadline.fallback}\n` };
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  new Worker(TIMEKEEPER, { eval: true, workerData, execArgv: [], env: {}, stdout: true, stderr: true }).unref();
  return () => !Atomics.exchange(replied, 0, 1);
}
