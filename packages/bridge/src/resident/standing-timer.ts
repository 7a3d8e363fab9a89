// Node starts and ends a thread for each time limit, which takes as long as most hooks do. A worker keeps one thread
// instead, which stops late code with SIGINT.
import { Worker } from "node:worker_threads";
import type { LimitTimer } from "@kit/runtime/engine";

/** What `turn` holds, other than the number of the limit that is running. */
const FREE = 0;
const EXPIRED = -1;

const THREAD = `
const { turn, ms } = require("node:worker_threads").workerData;
for (;;) {
  const seen = Atomics.load(turn, 0);
  const isLate = Atomics.wait(turn, 0, seen, seen > 0 ? ms[0] : Infinity) === "timed-out";
  if (isLate && Atomics.compareExchange(turn, 0, seen, ${EXPIRED}) === seen) process.kill(process.pid, "SIGINT");
}`;

/** Not for Windows, where that signal ends the process. */
export function startStandingTimer(): LimitTimer {
  reserveSigint();
  const turn = new Int32Array(new SharedArrayBuffer(4));
  const ms = new Float64Array(new SharedArrayBuffer(8));
  new Worker(THREAD, { eval: true, workerData: { turn, ms }, execArgv: [], env: {} }).unref();
  let count = 0;
  return {
    isFree: () => Atomics.load(turn, 0) === FREE,
    run(limit, code) {
      ms[0] = limit;
      Atomics.store(turn, 0, ++count);
      Atomics.notify(turn, 0);
      try {
        code();
      } finally {
        // A signal that is on its way must find this code, and not what comes next.
        if (Atomics.compareExchange(turn, 0, count, FREE) === EXPIRED) Atomics.wait(turn, 0, EXPIRED);
      }
    },
  };
}

/** Node hands a signal over to whoever listens for it. A worker has no terminal, so no hook misses a Ctrl+C. */
function reserveSigint(): void {
  const handOvers = (process as NodeJS.EventEmitter).listeners("newListener");
  process.removeAllListeners("newListener").on("newListener", (name: unknown, listener: unknown) => {
    if (name !== "SIGINT") for (const handOver of handOvers) handOver.call(process, name, listener);
  });
}
