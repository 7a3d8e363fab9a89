import type { LoggedCall } from "@kit/runtime/host";
import type { FileDiff, Step, Timeline } from "@kit/transcripts";
import type { CheckpointSummary, SessionSummary } from "../../answers.ts";

export interface JudgedStep extends Step {
  /** Names its call in the run log. */
  logId?: string;
  verdicts?: string[];
}

export interface SessionData extends Timeline {
  summary: SessionSummary;
  steps: JudgedStep[];
  checkpoints: CheckpointSummary[];
}

export interface StepData {
  /** What was said, or a call's result. */
  text?: string;
  input: [name: string, value: string][];
  diffs: (FileDiff & { hidden?: "secret" })[];
  call?: LoggedCall;
}
