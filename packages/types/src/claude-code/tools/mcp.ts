/** A block of an MCP tool's result, such as `{ type: "text", text }`. */
export type McpContentBlock = Record<string, unknown> & { type: string };

/**
 * The `tool_response` of an MCP tool, which is not the server's result as sent. Content arrives as a bare array of
 * blocks, `structuredContent` as a JSON **string** without the blocks, and an oversized result as a string that names
 * a file.
 */
export type McpToolResponse = string | McpContentBlock[] | Record<string, unknown>;

/** A result as an MCP server sends it. Hooks on Claude Code get a {@link McpToolResponse} instead. */
export type McpToolResult<Structured = unknown> = {
  content: McpContentBlock[];
  structuredContent?: Structured;
  isError?: boolean;
};

/** Arguments of `ListMcpResourcesTool`. Without `server`, it asks them all. */
export type ListMcpResourcesInput = { server?: string };

type McpResource = { uri: string; name: string; mimeType?: string };

/** The resources on offer. */
export type ListMcpResourcesResponse = (McpResource & { server: string; description?: string })[];

/** Arguments of `ReadMcpResourceTool` and `ReadMcpResourceDirTool`. */
export type ReadMcpResourceInput = { server: string; uri: string };

/** A resource's contents. Binary parts are saved to the file in `blobSavedTo`. */
export type ReadMcpResourceResponse = {
  contents: { uri: string; mimeType?: string; text?: string; blobSavedTo?: string }[];
  error?: string;
};

/** The resources in a folder. */
export type ReadMcpResourceDirResponse = { resources: McpResource[]; leftOut?: number; error?: string };

/** Arguments of `RefreshMcpTools`. Without `server`, it refreshes them all. */
export type RefreshMcpToolsInput = { server?: string };

/** How each server's tools changed. */
export type RefreshMcpToolsResponse = {
  server: string;
  status: "refreshed" | "error" | "not_connected";
  toolCount?: number;
  added?: string[];
  removed?: string[];
  error?: string;
}[];
