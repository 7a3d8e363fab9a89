export {
  extractMcpServerName,
  extractMcpToolName,
  formatMcpToolName,
  getStructuredResult,
  isMcpTool,
  parseMcpToolName,
} from "@kit/runtime";
export { generateServerTypes, type McpTool } from "./generate/server-types.ts";
export { getProjectMcpServers } from "./find-servers.ts";
export type { McpConnection, McpOrigin, McpServer } from "@kit/clients/servers";
export * from "./sync/index.ts";
