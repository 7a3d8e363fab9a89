const MAX_LINE = 300;

/** Shortens a program's output for a model to read: no blank or very long lines, and past `maxLines` only both ends. */
export function excerpt(text: string, maxLines = 20): string {
  const lines = text
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "")
    .map((line) => (line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line));
  const extra = lines.length - maxLines;
  if (extra > 0) lines.splice(Math.ceil(maxLines * 0.75), extra, `… ${extra} more ${extra === 1 ? "line" : "lines"}`);
  return lines.join("\n");
}
