export { FILE_TOOLS, fileChanges } from "./file-changes.ts";
export type { FileChange, ToolCall } from "./file-changes.ts";
export { changedFilesMatching } from "./patterns.ts";
