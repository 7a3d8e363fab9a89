import { closeSync, fstatSync, openSync, renameSync, writeSync } from "node:fs";
import { inPrivateFolder } from "../files.ts";
import { kitHome, safeFileName } from "../home/paths.ts";
import { prune, pruneDaily } from "../home/prune.ts";
import type { RunRecord } from "./run-record.ts";

const ROTATE_AT_BYTES = 5 * 2 ** 20;

export function logDir(): string {
  return kitHome("logs");
}

/** Adds a record to its session's log, and keeps the folder within its limits. */
export function logRun(record: RunRecord): void {
  const stem = `${logDir()}/${safeFileName(record.session ?? "no-session")}`;
  const { before, after } = appendRecord(`${stem}.jsonl`, record);
  // A writer that has the file open follows it to its new name, and names never repeat, so no line is lost.
  if (after > ROTATE_AT_BYTES) renameSync(`${stem}.jsonl`, `${stem}.${Date.now()}-${process.pid}.jsonl`);
  if (before > 0) return;
  prune("logs");
  pruneDaily();
}

/** One write in append mode, which the system never mixes with another's. Returns the file's sizes. */
export function appendRecord(path: string, record: RunRecord): { before: number; after: number } {
  const descriptor = inPrivateFolder(path, (file) => openSync(file, "a", 0o600));
  try {
    const before = fstatSync(descriptor).size;
    return { before, after: before + writeSync(descriptor, `${JSON.stringify(record)}\n`) };
  } finally {
    closeSync(descriptor);
  }
}
