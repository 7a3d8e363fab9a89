import { type ChildProcess, fork } from "node:child_process";
import { isWindows, killGroup, watchGroup } from "@kit/shared";
import { HEARTBEAT_MS, type Outcome, type Report, type WorkerRequest } from "./messages.ts";

/** A worker that is slower than this to take a request is busy, and the entry does better by itself. */
const START_MS = 2000;
/** The same limit for a new worker, which must first load. */
const FIRST_START_MS = 8000;
/** Time for a message sent at the last moment to arrive. */
const TRANSIT_MS = 250;
const DISPOSE_MS = 2000;

interface Pending {
  settle(outcome: Outcome): void;
  /** Set once the worker has started it. */
  seconds?: number;
  timer: NodeJS.Timeout;
}

/** The child process in which hooks run, so that nothing they do can take the server down. */
export class WorkerProcess {
  /** Settles when it, and all that it started, has gone. */
  readonly gone: Promise<unknown>;
  /** It takes no more requests. */
  retired = false;

  readonly #child: ChildProcess;
  readonly #pending = new Map<number, Pending>();
  #lastId = 0;
  #heard = false;
  #watchdog?: NodeJS.Timeout;

  constructor(file: string, projectDir: string) {
    const watch = watchGroup();
    this.#child = fork(file, [], {
      cwd: projectDir,
      // On Windows that would give each program that a hook starts a window of its own.
      detached: !isWindows,
      execArgv: [
        // Without this limit, V8's young generation grows past 100 MB over the first thousands of events.
        "--max-semi-space-size=8",
        // Keeps Node's own thread for SIGINT alive between the limits of standing-timer.ts, which is quicker.
        "--trace-sigint",
      ],
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const { pid } = this.#child;
    if (pid !== undefined) watch.follow(pid);
    this.#child.on("message", (report: Report) => this.#hear(report));
    this.gone = new Promise((resolve) => this.#child.on("exit", resolve).on("error", resolve)).then(async () => {
      // Whatever killed it, the entry gets its own chance to run the hooks.
      this.#abandon({});
      if (pid !== undefined) await killGroup(pid);
      return watch.release();
    });
  }

  ask(event: WorkerRequest["event"]): Promise<Outcome> {
    const wait = this.#heard ? START_MS : FIRST_START_MS;
    const request: WorkerRequest = { id: ++this.#lastId, event, startBy: Date.now() + wait };
    return new Promise((settle) => {
      const timer = setTimeout(() => {
        this.#finish(request.id, {});
        // It is silent though no event is running, so it is stuck in code that a hook left behind.
        if (![...this.#pending.values()].some((other) => other.seconds !== undefined)) this.#kill({});
      }, wait + TRANSIT_MS);
      this.#pending.set(request.id, { settle, timer });
      this.#child.send(request, () => {});
    });
  }

  /** Lets it finish its requests and dispose of its state, and then ends it. */
  retire(): void {
    this.retired = true;
    if (this.#pending.size > 0 || !this.#child.connected) return;
    this.#child.disconnect();
    setTimeout(() => this.#kill({}), DISPOSE_MS).unref();
  }

  /** Ends it without waiting for its requests. */
  stop(): Promise<unknown> {
    this.#abandon({});
    return this.gone;
  }

  #hear(report: Report): void {
    this.#heard = true;
    const pending = "id" in report ? this.#pending.get(report.id) : undefined;
    if (report.type === "started" && pending) {
      clearTimeout(pending.timer);
      pending.seconds = report.seconds;
    }
    if (report.type === "unhealthy" || (report.type === "ended" && report.isStale)) this.retire();
    if (report.type === "ended") this.#finish(report.id, report);

    clearTimeout(this.#watchdog);
    const seconds = Math.max(...[...this.#pending.values()].map((request) => request.seconds ?? -1));
    if (seconds < 0) return;
    const failure = `one of them spun or blocked for more than ${seconds} s, and was stopped`;
    this.#watchdog = setTimeout(() => this.#kill({ failure }), seconds * 1000 + 3 * HEARTBEAT_MS);
  }

  #finish(id: number, outcome: Outcome): void {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    clearTimeout(pending?.timer);
    pending?.settle(outcome);
    if (this.retired) this.retire();
  }

  #kill(outcome: Outcome): void {
    this.#child.kill("SIGKILL");
    this.#abandon(outcome);
  }

  /** `outcome` is for the requests that had started. */
  #abandon(outcome: Outcome): void {
    clearTimeout(this.#watchdog);
    for (const [id, { seconds }] of this.#pending) this.#finish(id, seconds === undefined ? {} : outcome);
    this.retire();
  }
}
