import { z } from "zod";
import { open } from "../../building.ts";
import { exactTools, type ToolSchemas } from "./common.ts";

const mcpResourceFields = { uri: z.string(), name: z.string(), mimeType: z.string().optional() };

const readMcpResourceInput = open({ server: z.string(), uri: z.string() });

const readMcpResourceResponse = open({
  contents: z.array(
    open({
      uri: z.string(),
      mimeType: z.string().optional(),
      text: z.string().optional(),
      blobSavedTo: z.string().optional(),
    }),
  ),
  error: z.string().optional(),
});

const refreshMcpToolsResponse = z.array(
  open({
    server: z.string(),
    status: z.enum(["refreshed", "error", "not_connected"]),
    toolCount: z.number().optional(),
    added: z.array(z.string()).optional(),
    removed: z.array(z.string()).optional(),
    error: z.string().optional(),
  }),
);

export const mcpTools: ToolSchemas<
  "ListMcpResourcesTool" | "ReadMcpResourceDirTool" | "ReadMcpResourceTool" | "RefreshMcpTools"
> = exactTools({
  ListMcpResourcesTool: {
    input: open({ server: z.string().optional() }),
    response: z.array(open({ ...mcpResourceFields, server: z.string(), description: z.string().optional() })),
  },
  ReadMcpResourceDirTool: {
    input: readMcpResourceInput,
    response: open({
      resources: z.array(open(mcpResourceFields)),
      leftOut: z.number().optional(),
      error: z.string().optional(),
    }),
  },
  ReadMcpResourceTool: { input: readMcpResourceInput, response: readMcpResourceResponse },
  RefreshMcpTools: { input: open({ server: z.string().optional() }), response: refreshMcpToolsResponse },
});
