import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { Run } from "@kit/inspector";
import { followRuns, type RunRecord } from "@kit/runtime/host";

const KEPT_RUNS = 10_000;

/** A project's latest runs. The log is read once and then followed, so asking again costs nothing. */
export class RecentRuns {
  readonly #project: string;
  #runs: Run[] = [];
  #following: Promise<void> | undefined;

  constructor(project: string) {
    this.#project = project;
  }

  /** Newest first. */
  async latest(): Promise<Run[]> {
    this.#following ??= this.#follow().finally(() => (this.#following = undefined));
    // What the log already holds arrives within this turn of the event loop, and so does a failure to read it.
    await Promise.race([this.#following, setImmediate()]);
    return this.#runs.slice(-KEPT_RUNS).reverse();
  }

  async #follow(): Promise<void> {
    this.#runs = [];
    // When a log is deleted this ends, so that the next request reads what is left.
    const stop = new AbortController();
    const onOutcome = ({ toolUseId, outcome }: RunRecord): void => {
      for (const run of this.#runs) if (run.toolUseId === toolUseId && run.verdict === "ask") run.outcome = outcome;
    };
    const runs = followRuns({ project: this.#project, limit: KEPT_RUNS }, stop.signal, onOutcome, () => stop.abort());
    for await (const { payload: _payload, ...run } of runs) {
      // A link to a run must not change when its outcome arrives.
      const unchanging = JSON.stringify({ ...run, outcome: undefined });
      const id = createHash("sha256").update(unchanging).digest("hex").slice(0, 16);
      // Sessions have a file each, so their new runs can come slightly out of order.
      this.#runs.splice(this.#runs.findLastIndex(({ time }) => time <= run.time) + 1, 0, { ...run, id });
      if (this.#runs.length > 2 * KEPT_RUNS) this.#runs.splice(0, KEPT_RUNS);
    }
  }
}
