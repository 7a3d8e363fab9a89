export { amendCall, seenBy, textBefore } from "./record/after.ts";
export { afterCall, beforeCall, dropCall, endTurn } from "./record/calls.ts";
export { prepare, prepareInBackground, whenPrepared } from "./record/prepare.ts";
export type { Call, CallRecord, ChangedFile, Watch } from "./types.ts";
