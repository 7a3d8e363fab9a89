import { AsyncLocalStorage, createHook } from "node:async_hooks";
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
  /** How long it took, less the time for which other tasks' code kept it waiting. */
  ms = 0;
  isSettled = false;
  readonly settled: Promise<void>;

  readonly #seconds: number;
  /** The task that it is a part of, as a handler in `withTimeout` is of its hook, or else itself. */
  readonly #whole: Task<unknown>;
  #began = 0;
  #settle = (): void => {};
  #controller?: AbortController;
  #timer?: NodeJS.Timeout;

  constructor(seconds: number) {
    this.#seconds = seconds;
    const parent = currentTask();
    this.#whole = parent ? parent.#whole : this;
    this.settled = new Promise((resolve) => (this.#settle = resolve));
  }

  /** Notes whose code runs from now on. The turn that ends is taken off the time of every task that it kept waiting. */
  static giveTurn(next?: Task<unknown>): void {
    const length = now() - turnBegan;
    if (turn) for (const other of running) if (other.#whole !== turn.#whole) other.#began += length;
    turnBegan += length;
    turn = next;
  }

  start(work: (supervisor: Supervisor) => Value | Promise<Value>): void {
    Task.giveTurn(this);
    running.add(this);
    this.#began = turnBegan;
    try {
      const value = owner.run(this, work, { limit: (code) => this.#limit(code), signal: () => this.#signal() });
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
    Task.giveTurn(turn);
    if (running.delete(this)) this.ms = turnBegan - this.#began;
    clearTimeout(this.#timer);
    this.isSettled = true;
    this.#settle();
  }

  #limit<T>(code: () => T): T {
    let result: T | undefined;
    if (!finishesWithin(this.#seconds * 1000, () => (result = code()))) throw this.timeoutError();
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
let turn: Task<unknown> | undefined;
let turnBegan = 0;
/** Sees a task's code resume, as after an `await`. That slows every promise, so it is on only while tasks compete. */
const resumptions = createHook({ before: () => Task.giveTurn(currentTask()), after: endTurn });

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
  if (running.size + tasks.length > 1) resumptions.enable();
  // A task that is stopped in mid-spin cannot reset `owner` itself, so this outer call does.
  owner.run("nobody", runLimited, tasks);
  endTurn();
}

function endTurn(): void {
  Task.giveTurn();
  if (running.size === 0) resumptions.disable();
}

function currentTask(): Task<unknown> | undefined {
  const task = owner.getStore();
  return task === "nobody" ? undefined : task;
}

/** Fails the hook whose code is running now or, if that cannot be told, every hook that has not finished. */
export function failCurrentHook(error: unknown): void {
  const task = currentTask();
  for (const suspect of task ? [task] : running) suspect.fail(error);
}

export function isThenable<Value>(value: Value | Promise<Value>): value is Promise<Value> {
  return typeof (value as { then?: unknown } | undefined)?.then === "function";
}

/** Milliseconds. Touching `performance` would load a module on every call. */
function now(): number {
  return process.uptime() * 1000;
}
