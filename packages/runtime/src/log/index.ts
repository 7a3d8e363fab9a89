// The entry `@kit/runtime/host`: for a program that reads the run log.
export { KitError } from "@kit/shared";
export { joinRuns, type LoggedCall } from "./calls.ts";
export { hookPicker, type LogQuery, matcherOf, verdictsIn, verdictsOfHook } from "./query.ts";
export { followCalls, followRuns, logFilesOf, readCalls, readRuns } from "./read-log.ts";
export { redact } from "./redact.ts";
export type { HookRecord, RunRecord } from "./run-record.ts";
