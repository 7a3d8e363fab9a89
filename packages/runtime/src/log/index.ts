// The entry `@kit/runtime/host`: for a program that reads the run log.
export { KitError } from "@kit/shared";
export { followRuns, type LogQuery, readRuns } from "./read-log.ts";
export type { HookRecord, RunRecord } from "./run-record.ts";
