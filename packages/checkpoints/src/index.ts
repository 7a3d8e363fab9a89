export { diffCheckpoint } from "./diff/diff.ts";
export { type AttributedCall, type CheckoutRecord, openRecords } from "./record/reader.ts";
export { listCheckpoints, readCall, readCalls } from "./record/turns.ts";
export type {
  CallRecord,
  ChangedFile,
  Checkpoint,
  FileDiff,
  LeftReason,
  UndoOptions,
  UndoPlan,
  UndoResult,
} from "./types.ts";
export { HOW_TO_KEEP } from "./undo/plan.ts";
export { type ApplyOptions, applyUndo, planUndo } from "./undo/undo.ts";
