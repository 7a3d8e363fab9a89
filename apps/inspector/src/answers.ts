// What the page reads from the routes of `kit ui`, which import these types.
import type { FileDiff as KeptDiff } from "@kit/checkpoints";
import type { Diagnosis, HookList, ListedHook } from "@kit/install";
import type { RunRecord } from "@kit/runtime/host";
import type { FileDiff, TurnCheckpoint } from "@kit/transcripts";
import type { ClientName, Scope } from "@kit/types/config";

/** A run without its payload, which is not redacted. */
export interface Run extends Omit<RunRecord, "payload"> {
  /** Made from the record, so it is the same in every launch. */
  id: string;
}

export interface Feed {
  /** Newest first. */
  runs: Pick<Run, "id" | "time" | "event" | "tool" | "summary" | "verdict" | "ms">[];
  /** The ids of those in which a hook failed. */
  failed: string[];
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
  /** The commonest first. */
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
