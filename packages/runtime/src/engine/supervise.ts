import { AsyncLocalStorage } from "node:async_hooks";
import { Script } from "node:vm";
import { codeOf, KitError } from "../errors.ts";

/** A hook's code while it runs. Its first failure is final, even one that comes after its answer. */
export interface Task<Value> {
  readonly settled: Promise<void>;
  value?: Value;
  failure?: { error: unknown };
}

export interface Supervisor {
  /** Runs synchronous code that is stopped if it spins past the time limit. */
  readonly limit: <T>(code: () => T) => T;
  readonly signal: () => AbortSignal;
}

type Fail = (error: unknown) => void;

const owner = new AsyncLocalStorage<Fail>();
const running = new Set<Fail>();

/** Runs `work` so that nothing it does (throw, hang, spin) reaches the caller other than as the task's failure. */
export function supervise<Value>(
  seconds: number,
  work: (supervisor: Supervisor) => Value | Promise<Value>,
): Task<Value> {
  let settle = (): void => {};
  const task: Task<Value> = { settled: new Promise((resolve) => (settle = resolve)) };
  const timedOut = (): KitError => new KitError("hook", `it did not finish within its timeout of ${seconds} s`);
  let remainingMs = seconds * 1000;
  let controller: AbortController | undefined;
  let timer: NodeJS.Timeout | undefined;

  const finish = (): void => {
    running.delete(fail);
    clearTimeout(timer);
    settle();
  };
  const fail: Fail = (error) => {
    task.failure ??= { error };
    controller?.abort(error);
    finish();
  };
  const succeed = (value: Value): void => {
    task.value = value;
    finish();
  };
  const supervisor: Supervisor = {
    limit(code) {
      const start = Date.now();
      try {
        return withTimeLimit(remainingMs, code);
      } catch (error) {
        throw codeOf(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? timedOut() : error;
      } finally {
        remainingMs -= Date.now() - start;
      }
    },
    signal() {
      controller ??= new AbortController();
      if (task.failure) controller.abort(task.failure.error);
      return controller.signal;
    },
  };

  running.add(fail);
  try {
    const value = owner.run(fail, work, supervisor);
    if (!isThenable(value)) succeed(value);
    else {
      value.then(succeed, fail);
      // The clock starts once the other hooks have had their turn, so that one's spin is not charged to another.
      setImmediate(() => {
        if (running.has(fail)) timer = setTimeout(() => fail(timedOut()), remainingMs);
      });
    }
  } catch (error) {
    fail(error);
  }
  return task;
}

/** Fails the hook whose code is running now or, if that cannot be told, every hook that has not finished. */
export function failCurrentHook(error: unknown): void {
  const fail = owner.getStore();
  for (const suspect of fail ? [fail] : running) suspect(error);
}

function isThenable<Value>(value: Value | Promise<Value>): value is Promise<Value> {
  return typeof (value as { then?: unknown } | undefined)?.then === "function";
}

const SLOT = "kit.limited";
let caller: Script | undefined;

function withTimeLimit<T>(ms: number, code: () => T): T {
  // Only a script can have a time limit, and it can reach the function only through a global.
  caller ??= new Script(`globalThis[Symbol.for("${SLOT}")]()`, { filename: "node:kit" });
  Reflect.set(globalThis, Symbol.for(SLOT), code);
  return caller.runInThisContext({ timeout: Math.max(1, Math.ceil(ms)), displayErrors: false }) as T;
}
