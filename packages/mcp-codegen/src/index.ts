export {
  extractMcpServerName,
  extractMcpToolName,
  formatMcpToolName,
  getStructuredResult,
  isMcpTool,
  parseMcpToolName,
} from "@kit/runtime";
export { GENERATED_HEADER } from "./generate/header.ts";
export { generateServerTypes } from "./generate/server-types.ts";
export type { McpTool } from "./generate/server-types.ts";
