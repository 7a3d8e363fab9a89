import type { Outcome } from "@kit/clients";
import type { ClientName } from "@kit/types/config";

/** What a hook did with an event. `denied` covers blocks and halts, `remarked` is context or a warning, and `passed` is silence. */
export type ReplayKind = (typeof REPLAY_KINDS)[number];

/** Every {@link ReplayKind}, in the order of a report. */
export const REPLAY_KINDS = ["denied", "asked", "rewrote", "approved", "remarked", "failed", "passed"] as const;

/** One call of a hook. Its texts are short, and what looks like a credential is hidden. */
export interface ReplayExample {
  kind: ReplayKind;
  event: string;
  tool?: string;
  /** The command, path or prompt. */
  summary: string;
  /** The hook's reason, remark, new input or error. */
  detail?: string;
  client: ClientName;
  session: string;
  time?: string;
  path: string;
  line: number;
}

/** One hook's counts. A call that it rewrote and also decided counts as both; one that failed counts as nothing else. */
export interface ReplayedHook extends Record<ReplayKind, number> {
  name: string;
  /** The events that it is for. */
  on: string[];
  /** The events that it ran on. */
  seen: number;
  /** The clients whose events it did not run on, since it is not for them. */
  otherClients: ClientName[];
  /** Milliseconds for a call. `median` and `p95` are right to 3%. */
  ms: { median: number; p95: number; max: number; total: number };
  /** `gave-up`: it timed out three times, and was left out from then on. */
  notes: ("never-matched" | "approves-everything" | "gave-up")[];
  examples: ReplayExample[];
}

/** An example's whole event, not redacted, and what the hooks together made of it. */
export interface ReplayCase {
  title: string;
  event: object;
  client: ClientName;
  projectDir: string;
  outcome: Outcome;
  input?: Record<string, unknown>;
}

/** What hooks would have done to past sessions. */
export interface ReplayReport {
  /** Those with at least one event. */
  sessions: number;
  /** All that were rebuilt, whether or not a hook ran on them. */
  events: number;
  prompts: number;
  toolCalls: number;
  hooks: ReplayedHook[];
  cases: ReplayCase[];
  /** Lines and files that could not be read. */
  problemCount: number;
  /** The first hundred. A whole file has no `line`. */
  problems: { path: string; line?: number; message: string }[];
}
