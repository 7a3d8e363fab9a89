export { listCheckpoints, readCall, readCalls } from "./record/turns.ts";
export type { CallRecord, ChangedFile, Checkpoint, FileDiff } from "./types.ts";
