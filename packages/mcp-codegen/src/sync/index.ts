// An entry of its own, so that finding nothing to do does not wait for the generator to load.
export type { HeldServer } from "./plan.ts";
export { refreshMcpTypes } from "./refresh.ts";
export type { RefreshOptions } from "./refresh.ts";
export { syncMcpTypes } from "./sync.ts";
export type { SyncOptions, SyncResult } from "./sync.ts";
