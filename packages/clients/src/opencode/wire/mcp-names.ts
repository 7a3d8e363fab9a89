// OpenCode calls an MCP tool `<server>_<tool>`, and nothing else marks it as one. Either part may have `_` of its own.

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

/** Every way to read a name as a server's and a tool's, so that a wrong guess hides no call from a RegExp. */
export function plainNames(name: string): string[] {
  if (!name.startsWith("mcp__")) return [];
  const own = toolName(name);
  return Array.from(own.matchAll(/_/g), ({ index }) => `mcp__${own.slice(0, index)}__${own.slice(index + 1)}`);
}
