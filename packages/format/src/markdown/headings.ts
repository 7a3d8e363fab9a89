import { fromMarkdown } from "mdast-util-from-markdown";
import { toString } from "mdast-util-to-string";
import { LimitError, LIMITS } from "../limits.ts";
import { ATX_HEADING, endOfBlock, endOfRawBlock, endOfTable, FENCE, needsParsing, TAG } from "./blocks.ts";
import { hasMarks, labelDefinedBy, plainText, tidy } from "./inline.ts";

export interface Heading {
  depth: number;
  /** As a reader sees it. */
  text: string;
  /** With its inline marks. */
  source: string;
  lineNumber: number;
}

const INLINE = ["attention", "autolink", "characterEscape", "characterReference", "codeText", "hardBreakEscape"];
const LINKS_AND_TAGS = ["htmlText", "labelEnd", "labelStartImage", "labelStartLink"];
const BLOCKS_ONLY = { extensions: [{ disable: { null: [...INLINE, ...LINKS_AND_TAGS] } }] };
const TOO_DEEP = new RegExp(String.raw`^(?:[ \t]*(?:>|(?:[-*+]|\d+[.)])[ \t])){${LIMITS.nesting + 1}}`);

/**
 * The document's own headings from line index `from` on: not those in code, HTML, quotes or lists.
 *
 * The parser takes seconds for a megabyte, and more than linear time for long lists and many underlined headings. So
 * the text is cut into independent blocks, and only those that simple line tests cannot settle are parsed.
 */
export function findHeadings(lines: readonly string[], from: number): Heading[] {
  const found: Omit<Heading, "text">[] = [];
  const labels = new Set<string | undefined>();
  let parses = 0;

  function countParse(lineNumber: number): void {
    if (++parses <= LIMITS.parses) return;
    const fault = `The file has over ${LIMITS.parses} HTML blocks and headings with underlines or marks`;
    throw new LimitError(`${fault}, too many to check. Split it.`, lineNumber);
  }

  function opensHtml(index: number): boolean {
    const line = lines[index] ?? "";
    if (!TAG.test(line)) return false;
    countParse(index + 1);
    return fromMarkdown(line, BLOCKS_ONLY).children[0]?.type === "html";
  }

  function readBlock(start: number): number {
    const end = endOfBlock(lines, start);
    const block = lines.slice(start, end);
    for (const line of block) labels.add(labelDefinedBy(line));
    if (!needsParsing(block)) return end;
    countParse(start + 1);
    // Append a heading as a probe. If it is not the last node, the block has left code or HTML open.
    const nodes = parse([...block, "#"], start);
    const last = nodes.pop();
    for (const node of nodes) {
      const lineNumber = start + (node.position?.start.line ?? 1);
      if (node.type === "heading") found.push({ depth: node.depth, source: tidy(toString(node)), lineNumber });
    }
    return last?.type === "heading" ? end : endOfRawBlock(lines, start + (last?.position?.start.line ?? 1) - 1);
  }

  for (let index = from; index < lines.length;) {
    const line = lines[index] ?? "";
    const [opening, marks] = ATX_HEADING.exec(line) ?? [];
    if (opening && marks) {
      const source = tidy(line.slice(opening.length)).replace(/(?:^| )#+$/, "");
      found.push({ depth: marks.length, source, lineNumber: ++index });
    } else if (line === "") index++;
    else if (FENCE.test(line) || opensHtml(index)) index = endOfRawBlock(lines, index);
    else index = endOfTable(lines, index) ?? readBlock(index);
  }
  for (const { source, lineNumber } of found) if (hasMarks(source)) countParse(lineNumber);
  return found.map((heading) => ({ ...heading, text: plainText(heading.source, labels) }));
}

function parse(block: readonly string[], start: number): ReturnType<typeof fromMarkdown>["children"] {
  const text = block.join("\n");
  if (text.length > LIMITS.blockLength) {
    const fault = `This block has over ${LIMITS.blockLength} characters, too many to check`;
    throw new LimitError(`${fault}. Divide it with blank lines.`, start + 1);
  }
  const deep = block.findIndex((line) => TOO_DEEP.test(line));
  if (deep !== -1)
    throw new LimitError(`Quotes and lists nest over ${LIMITS.nesting} deep. Flatten them.`, start + deep + 1);
  return fromMarkdown(text, BLOCKS_ONLY).children;
}
