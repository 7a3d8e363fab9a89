// pi respells an MCP tool's name. If that is too long, or is also another tool's, it is cut and ends in a hash.

const HASH = /_[\da-f]{8}$/;
const MAX_LENGTH = 64;

export function toolName(name: string): string {
  return name.startsWith("mcp__") ? name.replaceAll(/\W/g, "_") : name;
}

export function plainNames(name: string): string[] {
  return name.startsWith("mcp__") && HASH.test(name) ? [name.replace(HASH, "")] : [];
}

/** Any hash is accepted, since a hook may have spelled the name as another client does. */
export function isAliasOf(name: string, written: string): boolean {
  const own = toolName(written);
  return plainNames(name).some((plain) => (name.length === MAX_LENGTH ? own.startsWith(plain) : own === plain));
}
