import { closeSync, existsSync, fstatSync, openSync, renameSync, writeSync } from "node:fs";
import type { CallOutcome } from "@kit/clients";
import { inPrivateFolder, kitHome, prune, pruneDaily, safeFileName } from "@kit/shared";
import type { RunRecord } from "./run-record.ts";

const ROTATE_AT_BYTES = 5 * 2 ** 20;

export function logDir(): string {
  return kitHome("logs");
}

/** A line of the log that says what became of an asked call. Readers fold it into that call's record. */
export interface OutcomeRecord {
  version: 1;
  time: string;
  session: string;
  toolUseId: string;
  outcome: CallOutcome;
}

function stemOf(session = "no-session"): string {
  return `${logDir()}/${safeFileName(session)}`;
}

/** Adds an outcome to an existing log. If the session has none, its hooks were told not to log. */
export function logOutcome(record: OutcomeRecord): void {
  if (existsSync(`${stemOf(record.session)}.jsonl`)) logRun(record);
}

/** Adds a record to its session's log, and keeps the folder within its limits. */
export function logRun(record: RunRecord | OutcomeRecord): void {
  const stem = stemOf(record.session);
  const { before, after } = appendRecord(`${stem}.jsonl`, record);
  // A writer that has the file open follows it to its new name, and names never repeat, so no line is lost.
  if (after > ROTATE_AT_BYTES) renameSync(`${stem}.jsonl`, `${stem}.${Date.now()}-${process.pid}.jsonl`);
  if (before > 0) return;
  prune("logs");
  pruneDaily();
}

/** One write in append mode, which the system never mixes with another's. Returns the file's sizes. */
export function appendRecord(path: string, record: RunRecord | OutcomeRecord): { before: number; after: number } {
  const descriptor = inPrivateFolder(path, (file) => openSync(file, "a", 0o600));
  try {
    const before = fstatSync(descriptor).size;
    return { before, after: before + writeSync(descriptor, `${JSON.stringify(record)}\n`) };
  } finally {
    closeSync(descriptor);
  }
}
