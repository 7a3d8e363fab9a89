export * from "./check-files.ts";
export { type FormatHook, isMarkdownFile } from "./definition.ts";
export { matchesFilePatterns } from "./files.ts";
export * from "./hook.ts";
export type * from "./types.ts";
export { validateMarkdownFormat } from "./validate.ts";
