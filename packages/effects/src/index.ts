export { readFileText } from "./edits/disk.ts";
export { parsePatch } from "./edits/parse-patch.ts";
export type { PatchHunk, PatchLine, PatchOperation } from "./edits/parse-patch.ts";
export type { FileChange } from "./file-change.ts";
export { FILE_TOOLS, fileChanges } from "./file-changes.ts";
export type { ToolCall } from "./file-changes.ts";
export { changedFilesMatching } from "./patterns.ts";
