// What the page reads from the routes of `kit ui`, which import these types.
import type { FileDiff as KeptDiff } from "@kit/checkpoints";
import type { Diagnosis, HookList, ListedHook } from "@kit/install";
import type { LoggedCall, RunRecord } from "@kit/runtime/host";
import type { DailyUsage, FileDiff, SessionFiles, TurnCheckpoint } from "@kit/transcripts";
import type { ClientName, Scope } from "@kit/types/config";

/** A run without its payload, which is not redacted. */
export interface Run extends Omit<RunRecord, "payload"> {
  /** Made from the record, so it is the same in every launch. */
  id: string;
}

export interface UsageAnswer extends DailyUsage {
  /** What to tell the user if a cost is unknown. */
  howToPrice: string;
}

/** A row of the feed. Its `id` is its first run's. */
export interface Call extends LoggedCall {
  id: string;
  runs: Run[];
}

export interface Feed {
  /** Newest first. `failed` is set if a hook broke. */
  calls: (Pick<Call, "id" | "time" | "event" | "tool" | "summary" | "verdict" | "outcome" | "ms"> & {
    failed: boolean;
  })[];
  matching: number;
  total: number;
  /** The values that each filter can take. */
  choices: Record<"hook" | "event" | "verdict" | "client", string[]>;
}

export interface HookCall {
  time: string;
  ms: number;
  /** `failed` for a hook that broke, whichever verdict stood in for it. */
  verdict: string;
}

export interface HookStats {
  name: string;
  scope?: Scope;
  calls: number;
  /** The commonest first. A call counts under each verdict that the hook gave it. */
  verdicts: [verdict: string, count: number][];
  medianMs: number;
  p95Ms: number;
  /** Oldest first. */
  latest: HookCall[];
}

export interface ShownHook extends ListedHook {
  /** The clients that it is installed for. */
  runsOn: ClientName[];
}

export interface Inspections {
  list: Omit<HookList, "hooks"> & { hooks: ShownHook[] };
  doctor: Diagnosis;
}

export interface SessionSummary extends Pick<SessionFiles, "client" | "sessionId" | "cwd"> {
  modified: string;
  subagents: number;
  /** The start of the first request, with credentials hidden. */
  title: string;
}

export interface SessionsAnswer {
  sessions: SessionSummary[];
  /** Why a client's sessions are left out. */
  problems: string[];
}

export interface CheckpointSummary extends TurnCheckpoint {
  files: number;
  kept: boolean;
  undone: boolean;
  /** What takes the turn back or, once it is undone, brings it back. */
  command?: string | undefined;
}

export interface CheckpointFile extends FileDiff, Omit<KeptDiff, "kind" | "patch"> {
  /** The hunks are only the start of its diff. */
  cut: boolean;
}

export interface CheckpointPage {
  files: CheckpointFile[];
  /** How many files come after these. */
  left: number;
}
