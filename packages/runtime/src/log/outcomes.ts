import type { CallOutcome } from "@kit/clients";
import { closeQuestions } from "./questions.ts";
import type { OutcomeRecord } from "./run-log.ts";
import type { RunRecord } from "./run-record.ts";

/** Pairs the log's asked runs with their outcomes, in whichever order they are read. */
export class Outcomes {
  readonly #known = new Map<string | undefined, CallOutcome>();
  readonly #waiting = new Map<string | undefined, RunRecord[]>();

  /** Gives an asked run its outcome, now or when that is added. */
  watch(run: RunRecord): RunRecord {
    const { verdict, toolUseId } = run;
    if (verdict !== "ask" || !toolUseId) return run;
    if (this.#known.has(toolUseId)) run.outcome = this.#known.get(toolUseId);
    else this.#waiting.set(toolUseId, [...(this.#waiting.get(toolUseId) ?? []), run]);
    return run;
  }

  /** Gives the runs that were waiting for it. */
  add({ toolUseId, outcome }: OutcomeRecord): RunRecord[] {
    this.#known.set(toolUseId, outcome);
    const runs = this.#waiting.get(toolUseId) ?? [];
    this.#waiting.delete(toolUseId);
    return runs.map((run) => this.watch(run));
  }

  /** Logs the outcomes that are still missing because their session had no later event. */
  lookUp(): void {
    for (const session of new Set([...this.#waiting.values()].map(([run]) => run?.session))) {
      try {
        closeQuestions(session);
      } catch {
        // The rest of the log is still worth reading.
      }
    }
  }
}
