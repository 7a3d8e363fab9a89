import { assertFormat } from "./assert-format.ts";
import { findFrontMatter, frontMatterIssues } from "./front-matter.ts";
import { LimitError, LIMITS } from "./limits.ts";
import { findHeadings } from "./markdown/headings.ts";
import { outlineIssues } from "./outline/issues.ts";
import { describeIssues, describeOutline } from "./report.ts";
import type { FormatIssue, FormatResult, MarkdownFormat } from "./types.ts";

/**
 * Checks markdown text against a format, whose `files` play no part. Rejects if the format is mistyped.
 *
 * @example
 * const { valid, issues } = await validateMarkdownFormat("# Notes", { files: ["*.md"], headings: [{ matcher: "Notes" }] });
 */
export async function validateMarkdownFormat(content: string, format: MarkdownFormat): Promise<FormatResult> {
  assertFormat(format);
  const found = await findIssues(content, format);
  // The other problems may be no more than its effects.
  const garbled = found.filter(({ type }) => type === "encoding");
  const issues = garbled.length > 0 ? garbled : found;
  const valid = issues.length === 0;
  return { valid, issues, summary: valid ? "No problems." : describeIssues(issues) + describeOutline(format) };
}

export async function findIssues(content: string, format: MarkdownFormat): Promise<FormatIssue[]> {
  try {
    if (content.length > LIMITS.fileLength)
      throw new LimitError(`The file has over ${LIMITS.fileLength} characters, too many to check. Split it.`, 1);
    if (content.includes("\0")) throw new LimitError("The file is not UTF-8 text. Save it as UTF-8.", 1);
    const lines = content.replace(/^\uFEFF+/, "").split(/\r\n?|\n/);
    if (lines.length > 1 && lines.at(-1) === "") lines.pop();
    const frontMatter = findFrontMatter(lines);
    const bodyStart = frontMatter?.end ?? 0;
    const headings = format.headings ? findHeadings(lines, bodyStart) : [];
    const inFrontMatter = format.frontmatter
      ? await frontMatterIssues(lines, frontMatter, format.frontmatter.schema)
      : [];
    const inOutline = format.headings ? outlineIssues(headings, format, lines.length) : [];
    const suspects = [
      ...(inFrontMatter.length > 0 ? lines.slice(0, bodyStart).map((text, at) => ({ text, lineNumber: at + 1 })) : []),
      ...(inOutline.length > 0 ? headings : []),
    ];
    return [...encodingIssues(suspects), ...inFrontMatter, ...inOutline].sort((a, b) => a.lineNumber - b.lineNumber);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return [{ type: "limit", message: error.message, lineNumber: error.lineNumber }];
  }
}

/** Read as UTF-8, the accents of a Windows code page become replacement characters, which match nothing. */
function encodingIssues(lines: readonly { text: string; lineNumber: number }[]): FormatIssue[] {
  const garbled = lines.find(({ text }) => text.includes("\uFFFD"));
  const message = "This line is not UTF-8 text. Save the file as UTF-8, and retype any letter that was lost.";
  return garbled ? [{ type: "encoding", message, lineNumber: garbled.lineNumber }] : [];
}
