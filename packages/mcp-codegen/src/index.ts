export {
  extractMcpServerName,
  extractMcpToolName,
  formatMcpToolName,
  getStructuredResult,
  isMcpTool,
  parseMcpToolName,
} from "@kit/runtime";
export { generateServerTypes } from "./generate/server-types.ts";
export type { McpTool } from "./generate/server-types.ts";
export { getProjectMcpServers } from "./servers/find-servers.ts";
export type { McpConnection, McpOrigin, McpServer } from "./servers/server.ts";
export type { HeldServer } from "./sync/plan.ts";
export { refreshMcpTypes } from "./sync/refresh.ts";
export type { RefreshOptions } from "./sync/refresh.ts";
export { syncMcpTypes } from "./sync/sync.ts";
export type { SyncOptions, SyncResult } from "./sync/sync.ts";
