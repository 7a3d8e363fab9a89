import { setFlagsFromString } from "node:v8";
import type { Outcome, WholeEvent, WorkerRequest } from "./messages.ts";
import { WorkerProcess } from "./worker-process.ts";

/** One worker for a folder, and a new one whenever that retires. `file` is the program that calls `runWorker`. */
export class WorkerPool {
  readonly #workers = new Set<WorkerProcess>();
  readonly #start: () => WorkerProcess;

  constructor(file: string, projectDir: string) {
    // This process only passes bytes on, so V8's young generation is kept small.
    setFlagsFromString("--semi-space-growth-factor=1");
    this.#start = () => new WorkerProcess(file, projectDir);
    this.#current();
  }

  /** The text for the client, unless the worker is busy or has died. */
  async reply(event: WholeEvent): Promise<string | undefined> {
    const { reply, failure } = await this.#askFresh(event);
    // Declining would only get the next process stuck too.
    return failure ? (await this.#askFresh({ ...event, failure })).reply : reply;
  }

  /** Asks the current worker, once. */
  ask(event: WorkerRequest["event"]): Promise<Outcome> {
    return this.#current().ask(event);
  }

  /** Has a new worker take the next request. */
  renew(): void {
    for (const worker of this.#workers) worker.retire();
  }

  stop(): Promise<unknown> {
    return Promise.all([...this.#workers].map((worker) => worker.stop()));
  }

  async #askFresh(event: WholeEvent): Promise<Outcome> {
    const outcome = await this.ask(event);
    return outcome.isStale ? this.ask(event) : outcome;
  }

  #current(): WorkerProcess {
    const current = [...this.#workers].find((one) => !one.retired) ?? this.#start();
    if (!this.#workers.has(current)) void current.gone.then(() => this.#workers.delete(current));
    this.#workers.add(current);
    return current;
  }
}
