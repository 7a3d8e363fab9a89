// Claude Code's Write and Edit, as the real client applies them.
const BOM = "\uFEFF";

/** The text after a Write. A file that had a BOM keeps it. */
export function overwriteText(before: string | undefined, { content }: Record<string, unknown>): string | undefined {
  if (typeof content !== "string") return undefined;
  return before?.startsWith(BOM) && !content.startsWith(BOM) ? BOM + content : content;
}

/** The text after an Edit, or `undefined` if the client would refuse it. */
export function editText(before: string | undefined, input: Record<string, unknown>): string | undefined {
  const { old_string: wanted, new_string: given } = input;
  if (typeof wanted !== "string" || typeof given !== "string") return undefined;
  const { edit_separator: separator } = input;
  if (typeof separator === "string")
    return before && replaceEach(before, wanted.split(separator), given.split(separator));
  if (wanted === "") return before?.trim() ? undefined : overwriteText(before, { content: given });
  if (before === undefined) return undefined;

  const text = before.replaceAll("\r\n", "\n");
  const found = text.includes(wanted) ? wanted : withOtherQuotes(text, wanted);
  if (found === undefined) return undefined;
  const all = input.replace_all === true;
  if (!all && text.includes(found, text.indexOf(found) + found.length)) return undefined;

  // Deleting text takes the line end after it too.
  const target = given === "" && !found.endsWith("\n") && text.includes(`${found}\n`) ? `${found}\n` : found;
  const styled = found === wanted ? given : curlQuotes(given, found);
  return joinOriginalParts(before, text.split(target), target.length, styled);
}

/** An Edit that joins several replacements. Each is of text that the original file has exactly once. */
function replaceEach(before: string, olds: readonly string[], news: readonly string[]): string | undefined {
  const withLf = (text: string): string => text.replaceAll("\r\n", "\n");
  let [text, result] = [withLf(before), before];
  const edits = olds
    .map(withLf)
    .map((old, index) => ({ old, at: text.indexOf(old), given: withLf(news[index] ?? "") }));
  if (edits.some(({ old, at }) => at < 0 || text.includes(old, at + old.length))) return undefined;
  // From the end, so that the places of the others stay right.
  for (const { old, at, given } of edits.sort((a, b) => b.at - a.at)) {
    result = joinOriginalParts(result, [text.slice(0, at), text.slice(at + old.length)], old.length, given);
    text = withLf(result);
  }
  return result;
}

/**
 * Puts `replacement` between `parts`, which were cut from an LF copy of `original`, and restores their own line ends.
 * The replacement gets the line end of the line that it starts in. In a mixed file the client may choose otherwise.
 */
function joinOriginalParts(original: string, parts: readonly string[], gap: number, replacement: string): string {
  const withCrlf = replacement.replaceAll(/\r?\n/g, "\r\n");
  const lastLineEnd = original.lastIndexOf("\n");
  let position = 0;
  let lineEnd = -1;
  const take = (length: number): string => {
    const start = position;
    for (let taken = 0; taken < length; taken++) position += original.startsWith("\r\n", position) ? 2 : 1;
    return original.slice(start, position);
  };
  const replace = (): string => {
    if (lineEnd < position) lineEnd = position > lastLineEnd ? lastLineEnd : original.indexOf("\n", position);
    take(gap);
    return original[lineEnd - 1] === "\r" ? withCrlf : replacement;
  };
  return parts.map((part, index) => (index > 0 ? replace() : "") + take(part.length)).join("");
}

/** The file's own spelling of text that differs from it only in straight and curly quotes. */
function withOtherQuotes(text: string, wanted: string): string | undefined {
  const index = straighten(text).indexOf(straighten(wanted));
  return index === -1 ? undefined : text.slice(index, index + wanted.length);
}

function straighten(text: string): string {
  return text.replaceAll(/[‘’]/g, "'").replaceAll(/[“”]/g, '"');
}

/** New text gets curly quotes of the kinds that the replaced text had. */
function curlQuotes(text: string, replaced: string): string {
  const curls: Record<string, string | undefined> = {
    '"': /[“”]/.test(replaced) ? "“”" : undefined,
    "'": /[‘’]/.test(replaced) ? "‘’" : undefined,
  };
  return text.replaceAll(/["']/g, (quote, index: number) => {
    const opens = index === 0 || /[ \t\n\r([{—–]/.test(text.charAt(index - 1));
    return curls[quote]?.charAt(opens ? 0 : 1) ?? quote;
  });
}
