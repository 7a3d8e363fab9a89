// OpenCode calls an MCP tool `<server>_<tool>`, and nothing else marks it as one. Either part may have `_` of its own.
import { splitsAt } from "../../common/wire/mcp-names.ts";

const respelled = (name: string): string => name.replaceAll(/[^\w-]/g, "_");

/** OpenCode's spelling of kit's name for a tool. */
export function toolName(name: string): string {
  return name.startsWith("mcp__") ? respelled(name.slice(5).replace("__", "_")) : name;
}

/** `servers` are the names of the session's MCP servers. A tool of none of them keeps its name. */
export function toKitMcpName(name: string, servers: readonly string[]): string {
  const fitting = servers.map(respelled).filter((server) => name.startsWith(`${server}_`));
  const end = Math.max(0, ...fitting.map((server) => server.length));
  return end && !name.startsWith("mcp__") ? `mcp__${name.slice(0, end)}__${name.slice(end + 1)}` : name;
}

export function plainNames(name: string): string[] {
  return name.startsWith("mcp__") ? splitsAt(/_/g, toolName(name)) : [];
}
