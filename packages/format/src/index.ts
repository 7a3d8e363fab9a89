export { isMarkdownFile } from "./definition.ts";
export type { FormatHook } from "./definition.ts";
export { matchesFilePatterns } from "./files.ts";
export { createFormatHookFunction, formatHook } from "./hook.ts";
export type { FormatDecision } from "./hook.ts";
export type { FormatIssue, FormatResult, HeadingRule, MarkdownFormat, PreToolUseMdFormatHook } from "./types.ts";
export { validateMarkdownFormat } from "./validate.ts";
export { checkFiles } from "./check-files.ts";
export type { FileResult } from "./check-files.ts";
