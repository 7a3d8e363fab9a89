// What can be told of CommonMark's block structure from single lines, without a parser.

export const ATX_HEADING: RegExp = /^ {0,3}(#{1,6})(?:[ \t]|$)/;
export const FENCE: RegExp = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;
export const TAG: RegExp = /^ {0,3}</;
const BLANK = /^[ \t]*$/;
const UNDERLINE = /^ {0,3}(?:=+|-+)[ \t]*$/;
const RULER = /^[-* \t]*$/;
const LIST_ITEM = /^(?:[-*+]|\d{1,9}[.)]) {1,4}(?=[^ \t])/;
const FIRST_ITEM = /^(?:[-*+]|1[.)]) {1,4}[^ \t]/;

/** How each kind of HTML block starts and ends. Any other ends at a blank line. */
const HTML_BLOCKS: readonly (readonly [RegExp, RegExp])[] = [
  [/^ *<(?:pre|script|style|textarea)(?:[ \t>]|$)/i, /<\/(?:pre|script|style|textarea)>/i],
  [/^ *<!--/, /-->/],
  [/^ *<\?/, /\?>/],
  [/^ *<!\[CDATA\[/, /\]\]>/],
  [/^ *<![a-z]/i, />/],
];

/** The index after the fenced code or HTML block that opens at `start`. */
export function endOfRawBlock(lines: readonly string[], start: number): number {
  const first = lines[start] ?? "";
  const fence = FENCE.exec(first)?.[1];
  const closer = fence
    ? new RegExp(`^ {0,3}${fence[0]}{${fence.length},}[ \\t]*$`)
    : (HTML_BLOCKS.find(([opener]) => opener.test(first))?.[1] ?? BLANK);
  return indexOfLine(lines, fence ? start + 1 : start, (line) => closer.test(line)) + 1;
}

/** The index after the table that starts at `start`, if one does. Plain CommonMark would take a `---` below it for an underline. */
export function endOfTable(lines: readonly string[], start: number): number | undefined {
  const isTable = lines[start]?.startsWith("|") && /^\|[ :]*-[-|: \t]*$/.test(lines[start + 1] ?? "");
  return isTable ? indexOfLine(lines, start, (line) => !line.startsWith("|")) : undefined;
}

/** The index of the next line that surely starts a new block, unless an open code or HTML block swallows it. */
export function endOfBlock(lines: readonly string[], start: number): number {
  const isListItem = itemIndent(lines[start] ?? "") !== undefined;
  let inList = isListItem;
  return indexOfLine(lines, start + 1, (line, index) => {
    if (!/^[^ \t]/.test(line)) return false;
    if (BLANK.test(lines[index - 1] ?? "") || ATX_HEADING.test(line) || FENCE.test(line)) return true;
    // Only a list that starts at 1 can interrupt a paragraph.
    if (FIRST_ITEM.test(line) || (inList && LIST_ITEM.test(line) && staysInItem(lines.slice(start, index))))
      return true;
    inList = false;
    return false;
  });
}

/** Whether a block might hold a heading of the document's own, or open code or HTML that hides later ones. */
export function needsParsing(block: readonly string[]): boolean {
  if (staysInItem(block)) return false;
  return block.some(
    (line, index) =>
      ATX_HEADING.test(line) ||
      FENCE.test(line) ||
      TAG.test(line) ||
      (UNDERLINE.test(line) && !BLANK.test(block[index - 1] ?? "")),
  );
}

function staysInItem(block: readonly string[]): boolean {
  const indent = itemIndent(block[0] ?? "");
  return (
    indent !== undefined && block.every((line, index) => index === 0 || line.startsWith(indent) || BLANK.test(line))
  );
}

function itemIndent(line: string): string | undefined {
  const marker = RULER.test(line) ? undefined : LIST_ITEM.exec(line)?.[0];
  return marker && " ".repeat(marker.length);
}

function indexOfLine(lines: readonly string[], from: number, test: (line: string, index: number) => boolean): number {
  let index = from;
  while (index < lines.length && !test(lines[index] ?? "", index)) index++;
  return index;
}
