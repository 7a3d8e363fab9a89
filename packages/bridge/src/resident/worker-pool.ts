import { setFlagsFromString } from "node:v8";
import type { EventHead, Outcome } from "./messages.ts";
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
  async reply(head: EventHead, payload: string): Promise<string | undefined> {
    const { reply, failure } = await this.#ask(head, payload);
    // Declining would only get the next process stuck too.
    return failure ? (await this.#ask({ ...head, failure }, payload)).reply : reply;
  }

  /** Has a new worker take the next request. */
  renew(): void {
    for (const worker of this.#workers) worker.retire();
  }

  stop(): Promise<unknown> {
    return Promise.all([...this.#workers].map((worker) => worker.stop()));
  }

  async #ask(head: EventHead, payload: string): Promise<Outcome> {
    const first = await this.#current().ask(head, payload);
    const outcome = first === "stale" ? await this.#current().ask(head, payload) : first;
    return outcome === "stale" ? {} : outcome;
  }

  #current(): WorkerProcess {
    const current = [...this.#workers].find((one) => !one.retired) ?? this.#start();
    if (!this.#workers.has(current)) void current.gone.then(() => this.#workers.delete(current));
    this.#workers.add(current);
    return current;
  }
}
