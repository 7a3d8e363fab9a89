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
export { refreshMcpTypes, syncMcpTypes } from "./sync/index.ts";
export type { HeldServer, RefreshOptions, SyncOptions, SyncResult } from "./sync/index.ts";
