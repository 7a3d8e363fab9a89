import type { LoggedCall } from "@kit/runtime/host";
import type { ContextSize, FileDiff, SessionFiles, Step, Timeline } from "@kit/transcripts";
import type { CheckpointSummary } from "../../answers.ts";

export interface SessionSummary extends Pick<SessionFiles, "client" | "sessionId" | "cwd"> {
  modified: string;
  subagents: number;
  title?: string;
}

export interface JudgedStep extends Step {
  /** Names its call in the run log. */
  logId?: string;
  verdicts?: string[];
}

export interface SessionData extends Timeline {
  summary: SessionSummary;
  steps: JudgedStep[];
  checkpoints: CheckpointSummary[];
  context: ContextSize[];
}

export interface StepData {
  /** What was said, or a call's result. */
  text?: string;
  input: [name: string, value: string][];
  diffs: (FileDiff & { hidden?: "secret" })[];
  call?: LoggedCall;
}
