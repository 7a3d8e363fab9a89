import { isRecord } from "@kit/shared";
import type { McpStructuredResult } from "@kit/types";

/** A tool's name, or an event that has one. Claude Code's events also name the server, which settles where it ends. */
export type McpToolSource = string | { tool_name: string; mcp_server?: { name: string } | undefined };

/** The two parts of `mcp__<server>__<tool>`. */
export type McpToolNameParts = { server: string; tool: string };

const PREFIX = "mcp__";

const spell = (name: string): string => name.replace(/[^\w-]/g, "_");

/** A tool's name as Claude Code spells it: each character outside `A-Za-z0-9_-` becomes `_`. */
export function formatMcpToolName(server: string, tool: string): `mcp__${string}__${string}` {
  return `${PREFIX}${spell(server)}__${spell(tool)}`;
}

/**
 * Splits an MCP tool's name, or gives `null` for any other tool. A bare name is split at its first `__`, which is wrong
 * for a server called `a__b`. Pass the event instead, and the server is the one in `mcp_server`, as it was configured.
 */
export function parseMcpToolName(source: McpToolSource): McpToolNameParts | null {
  const name = typeof source === "string" ? source : source.tool_name;
  if (!name.startsWith(PREFIX)) return null;

  const server = typeof source === "string" ? undefined : source.mcp_server?.name;
  if (server) {
    const start = formatMcpToolName(server, "");
    if (name.startsWith(start) && name !== start) return { server, tool: name.slice(start.length) };
  }
  const end = name.indexOf("__", PREFIX.length + 1);
  const tool = name.slice(end + 2);
  return end === -1 || tool === "" ? null : { server: name.slice(PREFIX.length, end), tool };
}

/** Whether this is `mcp__<server>__<tool>`. */
export function isMcpTool(source: McpToolSource): boolean {
  return parseMcpToolName(source) !== null;
}

/** The `server` of {@link parseMcpToolName}, or `null`. */
export function extractMcpServerName(source: McpToolSource): string | null {
  return parseMcpToolName(source)?.server ?? null;
}

/** The `tool` of {@link parseMcpToolName}, or `null`. */
export function extractMcpToolName(source: McpToolSource): string | null {
  return parseMcpToolName(source)?.tool ?? null;
}

/**
 * The `structuredContent` of an MCP tool's result, on either client, typed by the tool's `outputSchema` but not checked
 * against it. It is `undefined` if there is none, or if it was so large that the client put it in a file.
 *
 * @example
 * const issue = getStructuredResult(event);
 * if (issue) return addContext(`Opened #${issue.number}.`);
 */
export function getStructuredResult<Event extends { tool_name: string; tool_response: unknown }>(
  event: Event,
): McpStructuredResult<Event["tool_name"]> | undefined;
export function getStructuredResult(event: { tool_name: string; tool_response: unknown }): unknown {
  const response = event.tool_response;
  if (!isMcpTool(event.tool_name)) return undefined;
  // Codex passes on the server's result. Claude Code sends the structured part alone, as JSON.
  if (isRecord(response)) return response.structuredContent ?? undefined;
  try {
    return typeof response === "string" ? JSON.parse(response) : undefined;
  } catch {
    return undefined;
  }
}
