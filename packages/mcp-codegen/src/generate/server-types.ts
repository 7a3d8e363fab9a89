import { formatMcpToolName } from "@kit/runtime";
import { GENERATED_HEADER } from "./header.ts";

/** A tool as a server's `tools/list` describes it. The schemas are JSON Schema, and need not be valid. */
export interface McpTool {
  name: string;
  title?: string | undefined;
  description?: string | undefined;
  inputSchema?: unknown;
  outputSchema?: unknown;
}

/** The text of a server's `.types.ts` file. The same tools give the same text, in whatever order they come. */
export function generateServerTypes(server: string, tools: readonly McpTool[]): string {
  const names = [...new Set(tools.map((tool) => formatMcpToolName(server, tool.name)))].toSorted();
  const members = names.map((name) => `    "${name}": { input: Record<string, unknown>; response: McpToolResponse };\n`);
  return `${GENERATED_HEADER}\nimport type { McpToolResponse } from "@kit/types";\n\ndeclare module "@kit/types" {\n  interface Tools {\n${members.join("")}  }\n}\n`;
}
