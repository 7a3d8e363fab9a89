import type { TranscriptEvent } from "@kit/clients/sessions";
import { observationsOf } from "../edits/observed.ts";

/** A checkpoint that a session's calls have a part in. `@kit/checkpoints` has its files and its diff. */
export interface TurnCheckpoint {
  id: string;
  /** The checkout. A turn that works in two has the same id in each. */
  root: string;
  /** An index into `steps`: the prompt that began the turn, or if there is none, its first call. */
  step: number;
}

export function checkpointsIn(steps: readonly { lane: number; event: TranscriptEvent }[]): TurnCheckpoint[] {
  const found = new Map<string, TurnCheckpoint>();
  let prompt: number | undefined;
  for (const [step, { lane, event }] of steps.entries()) {
    if (lane === 0 && event.kind === "prompt") prompt = step;
    for (const { checkpoint: id, root } of observationsOf(event))
      if (id && !found.has(id + root)) found.set(id + root, { id, root, step: prompt ?? step });
  }
  return [...found.values()];
}
