/** Every way to read `<server><sign><tool>` as kit's name for a tool, so that a wrong guess hides no call from a RegExp. */
export function splitsAt(sign: RegExp, own: string): string[] {
  return Array.from(own.matchAll(sign), ({ index }) => `mcp__${own.slice(0, index)}__${own.slice(index + 1)}`);
}

/** For a client that spells every sign in an MCP tool's name as `_`. */
export function toolRegex(source: string): string {
  return source.replaceAll(/\\.|\[(?:\\.|[^\]\\])*\]|-/g, orUnderscore);
}

/** A part of a regular expression that stands for a hyphen or a dot must take the underscore in its place. */
function orUnderscore(part: string): string {
  if (!/^(?:\[|\\?[-.])/.test(part)) return part;
  const regex = new RegExp(part);
  return (regex.test("-") || regex.test(".")) && !regex.test("_") ? `(?:${part}|_)` : part;
}
