/** Whether a pattern could match one name. It takes any bracket to match, and an extended pattern to match anything. */
export function matches(pattern: string, name: string): boolean {
  if (/[!@+?*]\(/.test(pattern)) return true;
  let positions = [0];
  for (const token of pattern.match(/\[[^\]]{1,64}\]|[^]/g) ?? []) {
    const [first] = positions;
    if (first === undefined) return false;
    if (token === "*") positions = Array.from({ length: name.length - first + 1 }, (_, at) => first + at);
    else
      positions = positions.filter((at) => token === "?" || token.length > 1 || token === name[at]).map((at) => at + 1);
  }
  return positions.includes(name.length);
}
