export { afterCall, beforeCall, dropCall, endTurn } from "./record/calls.ts";
export { prepare, prepareInBackground } from "./record/prepare.ts";
export type { Call, CallRecord, ChangedFile, Watch } from "./types.ts";
