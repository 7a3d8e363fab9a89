import type { StandardSchemaV1 } from "@standard-schema/spec";

/** What markdown files must look like. Give `headings`, `frontmatter` or both. */
export interface MarkdownFormat {
  /** Gitignore-style patterns, relative to the project. */
  files: readonly string[];
  /** The top headings, in order. */
  headings?: readonly HeadingRule[];
  /** Whether other top headings may stand anywhere, or nowhere. By default they may follow the listed ones. */
  allowAdditionalHeadings?: boolean;
  /** Zod or any other Standard Schema. A file without front matter is checked as `{}`. */
  frontmatter?: { schema: StandardSchemaV1 };
}

/** The default export of a hook file that holds a format. */
export type PreToolUseMdFormatHook = MarkdownFormat;

export interface HeadingRule {
  /** Exact text without the `#` marks, `*` for any, `Prefix *`, alternatives as `A|B`, or a RegExp. */
  matcher: string | RegExp;
  /** Default: true. */
  required?: boolean;
  /** The headings directly under each one that matches, in order. */
  subheadings?: readonly HeadingRule[];
  /** Whether other subheadings may stand anywhere, or nowhere. By default they may follow the listed ones. */
  allowAdditionalSubheadings?: boolean;
}

export interface FormatIssue {
  /**
   * `limit` is a file that cannot be checked: too large, too deeply nested, or not text. `encoding` is a heading or
   * front matter that is not UTF-8.
   */
  type: "missing" | "unexpected" | "order" | "frontmatter" | "encoding" | "limit";
  message: string;
  /** From 1. For something missing, where it belongs. */
  lineNumber: number;
  /** The headings that the problem lies under, outermost first. */
  headingPath?: string[];
  /** The matcher of the rule concerned; for front matter that cannot be read, `YAML`. */
  expected?: string;
  /** The heading's text. */
  actual?: string;
}

export interface FormatResult {
  valid: boolean;
  /** By line. */
  issues: FormatIssue[];
  /** The problems and the expected outline, as text. */
  summary: string;
}
