// Codex respells an MCP tool's name. Where two servers, or two tools of a server, are then spelled alike, it adds a hash
// to each. A name that is too long is cut, and ends in a hash.

const SERVER_HASH = /_([\da-f]{12})(?=__)/;
const TOOL_HASH = /__?([\da-f]{12})$/;
/** Codex cuts at 128, and then drops the underscores around the two that join server and tool. */
const CUT_LENGTH = 124;

/** Codex's spelling: `_` for any other sign, and no extra underscores beside the `__` between server and tool. */
export function toolName(name: string): string {
  if (!name.startsWith("mcp__")) return name;
  const spelled = name.replaceAll(/\W/g, "_").replaceAll(/_{3,}/g, "__");
  // A server whose own name has the prefix does not get it again.
  return spelled.replace(/^mcp__(?=mcp__.+__)/, "");
}

/** Each way to take the hashes out, since twelve hex digits may also be part of a name. */
export function plainNames(name: string): string[] {
  if (!name.startsWith("mcp__")) return [];
  const withoutServers = name.replace(SERVER_HASH, "");
  const names = [withoutServers, name.replace(TOOL_HASH, ""), withoutServers.replace(TOOL_HASH, "")];
  return names.filter((plain) => plain !== name);
}

/**
 * Whether a name with a hash stands for the tool that a hook wrote. The hash is of the tool's real name, which `a_b` does
 * not tell from `a.b`. So any hash is accepted, except that of a known look-alike such as `a-b`.
 */
export function isAliasOf(name: string, written: string): boolean {
  const isCut = name.length >= CUT_LENGTH && TOOL_HASH.test(name);
  const stem = (full: string): string => toolName(full).replace(/__?$/, "");
  const fits = (plain: string): boolean =>
    isCut ? stem(written).startsWith(stem(plain)) : stem(written) === stem(plain);
  if (!plainNames(name).some(fits)) return false;

  const [, server = "", tool = ""] = /^mcp__(.+?)__(.+)$/.exec(written) ?? [];
  const identities = [
    ...lookAlikes(server).map((other) => `${other}\0${other}\0`),
    ...lookAlikes(tool).map((other) => `${server}\0${server}\0\0${other}\0${other}`),
  ];
  const { createHash } = process.getBuiltinModule("node:crypto");
  return !identities.some((identity) => name.includes(createHash("sha1").update(identity).digest("hex").slice(0, 12)));
}

function lookAlikes(part: string): string[] {
  return [part.replaceAll("-", "_"), part.replaceAll("_", "-")].filter((other) => other !== part);
}
