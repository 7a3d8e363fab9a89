import { AsyncLocalStorage } from "node:async_hooks";
import { KitError } from "@kit/shared";
import { finishesWithin, type LimitedTask, runLimited } from "./time-limit.ts";

export interface Supervisor {
  /** Puts synchronous code that comes after an `await` under the time limit too. */
  readonly limit: <T>(code: () => T) => T;
  readonly signal: () => AbortSignal;
}

/** A hook's code while it runs. Its first failure is final, even one that comes after its answer. */
export class Task<Value> {
  value?: Value;
  failure?: { error: unknown };
  /** How long it took, less the time for which it had to wait for other tasks to start or load. */
  ms = 0;
  isSettled = false;
  readonly settled: Promise<void>;

  readonly #seconds: number;
  #began = 0;
  /** Set while its code keeps all other code from running. */
  #holdsSince = 0;
  #settle = (): void => {};
  #controller?: AbortController;
  #timer?: NodeJS.Timeout;

  constructor(seconds: number) {
    this.#seconds = seconds;
    this.settled = new Promise((resolve) => (this.#settle = resolve));
  }

  start(work: (supervisor: Supervisor) => Value | Promise<Value>): void {
    running.add(this);
    this.#began = now();
    try {
      const value = this.#hold(() =>
        owner.run(this, work, { limit: (code) => this.#limit(code), signal: () => this.#signal() }),
      );
      if (!isThenable(value)) return this.#succeed(value);
      value.then(
        (result) => this.#succeed(result),
        (error: unknown) => this.fail(error),
      );
      // The clock resumes once the other hooks have had their turn, so that one's spin is not charged to another.
      const remainingMs = this.#seconds * 1000 - (now() - this.#began);
      setImmediate(() => {
        if (running.has(this)) this.#timer = setTimeout(() => this.fail(this.timeoutError()), Math.max(1, remainingMs));
      });
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown): void {
    this.failure ??= { error };
    this.#controller?.abort(error);
    this.#finish();
  }

  timeoutError(): KitError {
    return new KitError("timeout", `it did not finish within its timeout of ${this.#seconds} s`);
  }

  #succeed(value: Value): void {
    this.value = value;
    this.#finish();
  }

  #finish(): void {
    // Code that throws or is stopped does not reach the end of `#hold`.
    this.#release();
    if (running.delete(this)) this.ms = now() - this.#began;
    clearTimeout(this.#timer);
    this.isSettled = true;
    this.#settle();
  }

  #hold<T>(code: () => T): T {
    if (this.#holdsSince) return code();
    this.#holdsSince = now();
    const result = code();
    this.#release();
    return result;
  }

  #release(): void {
    const held = this.#holdsSince && now() - this.#holdsSince;
    this.#holdsSince = 0;
    for (const other of running) if (other !== this) other.#began += held;
  }

  #limit<T>(code: () => T): T {
    let result: T | undefined;
    if (!finishesWithin(this.#seconds * 1000, () => (result = this.#hold(code)))) throw this.timeoutError();
    return result as T;
  }

  #signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.failure) this.#controller.abort(this.failure.error);
    return this.#controller.signal;
  }
}

const owner = new AsyncLocalStorage<Task<unknown> | "nobody">();
const running = new Set<Task<unknown>>();
let waiting: LimitedTask[] = [];

/** Runs `work` so that nothing it does (throw, hang, spin) reaches the caller other than as the task's failure. */
export function supervise<Value>(
  seconds: number,
  work: (supervisor: Supervisor) => Value | Promise<Value>,
  /** Stopping a spin takes a thread, which kit's own code need not pay for. */
  maySpin = true,
  /** It starts, and its time with it, once this has settled. */
  after?: Promise<unknown>,
): Task<Value> {
  const task = new Task<Value>(seconds);
  const enqueue = (): void => {
    // Tasks made in the same tick start together, to share a time limit.
    if (waiting.length === 0) void Promise.resolve().then(startWaiting);
    waiting.push({
      ms: maySpin ? seconds * 1000 : Infinity,
      run: () => task.start(work),
      onStopped: () => task.fail(task.timeoutError()),
    });
  };
  if (after) void after.then(() => task.isSettled || enqueue());
  else enqueue();
  return task;
}

function startWaiting(): void {
  const tasks = waiting;
  waiting = [];
  // A task that is stopped in mid-spin cannot reset `owner` itself, so this outer call does.
  owner.run("nobody", runLimited, tasks);
}

/** Fails the hook whose code is running now or, if that cannot be told, every hook that has not finished. */
export function failCurrentHook(error: unknown): void {
  const task = owner.getStore();
  for (const suspect of task instanceof Task ? [task] : running) suspect.fail(error);
}

export function isThenable<Value>(value: Value | Promise<Value>): value is Promise<Value> {
  return typeof (value as { then?: unknown } | undefined)?.then === "function";
}

/** Milliseconds. Touching `performance` would load a module on every call. */
function now(): number {
  return process.uptime() * 1000;
}
