// The part of a format's hook that runs on every call. It loads no parser, so it can be on the hook path.
import type { ToolCall } from "@kit/effects";
import { assertFormat } from "./assert-format.ts";
import type { FormatIssue, MarkdownFormat } from "./types.ts";

export interface FormatEvent extends ToolCall {
  tool_use_id?: string;
}

/** What a format uses of a hook's context. */
export interface FormatContext {
  projectDir: string;
  files: readonly string[];
  /** What the call was seen to change. */
  changes?: readonly { path: string; before?: () => string | undefined }[];
  store: { get(key: string): unknown; set(key: string, value: unknown): void };
}

export interface FormatVerdict {
  verb: "deny" | "block";
  reason: string;
}

/** After a call that could not be stopped, the person is told too. */
export type FormatAnswer = FormatVerdict | [FormatVerdict, { verb: "warn"; text: string }] | undefined;

/** An ordinary hook definition. */
export interface FormatHook {
  on: string[];
  files: readonly string[];
  run(event: FormatEvent, context: FormatContext): Promise<FormatAnswer> | undefined;
}

/**
 * Stored for each file before a call: "judged" if its new content was checked then, or else the problems that it
 * already had.
 */
export type CallNotes = Record<string, "judged" | FormatIssue[] | undefined>;

/** Whether a path has one of markdown's extensions. */
export function isMarkdownFile(path: string): boolean {
  return /\.(?:md|markdown|mdx|mdc)$/i.test(path);
}

/** The hook of a format. It calls `judge` only with markdown files that need judging. Throws if the format is mistyped. */
export function formatDefinition(
  format: unknown,
  judge: (format: MarkdownFormat, event: FormatEvent, context: FormatContext) => Promise<FormatAnswer>,
): FormatHook {
  assertFormat(format);
  return {
    // A shell line that fails may have changed files first.
    on: ["PreToolUse", "PostToolUse", "PostToolUseFailure"],
    files: format.files,
    run(event, { files: changed, changes, projectDir, store }) {
      const markdown = changed.filter(isMarkdownFile);
      const notes = markdown.length > 0 && event.hook_event_name !== "PreToolUse" ? notesFor(event, store) : {};
      const files = markdown.filter((path) => notes[path] !== "judged");
      return files.length > 0 ? judge(format, event, { files, changes, projectDir, store }) : undefined;
    },
  };
}

/** The notes made before a call. */
export function notesFor(event: FormatEvent, store: FormatContext["store"]): CallNotes {
  return (store.get(event.tool_use_id ?? "") ?? {}) as CallNotes;
}
