// A separate export path, so that a sync with nothing to do does not load the generator.
export type { HeldServer } from "./plan.ts";
export { refreshMcpTypes } from "./refresh.ts";
export type { RefreshOptions } from "./refresh.ts";
export { syncMcpTypes } from "./sync.ts";
export type { SyncOptions, SyncResult } from "./sync.ts";
