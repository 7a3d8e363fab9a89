export { checkoutDirOf } from "./checkout.ts";
export type { NewWorktree } from "./checkout.ts";
export { readFileText } from "./edits/disk.ts";
export { parsePatch } from "./edits/parse-patch.ts";
export type { PatchHunk, PatchLine, PatchOperation } from "./edits/parse-patch.ts";
export type { Disk, FileChange } from "./file-change.ts";
export { FILE_TOOLS, fileChanges } from "./file-changes.ts";
export type { ToolCall } from "./file-changes.ts";
export { changedFilesMatching, pathMatcher, projectPaths } from "./patterns.ts";
export { shellChanges } from "./writes/shell-changes.ts";
export { findActions } from "./shell/find.ts";
export type { FindAction } from "./shell/find.ts";
export { gitCommand } from "./shell/git.ts";
export type { GitCommand } from "./shell/git.ts";
export { parseShell, SHELL_TOOLS, shellCommands } from "./shell/parse-shell.ts";
export { shellQuote } from "./shell/quote.ts";
export type {
  Arguments,
  FoundPaths,
  ParsedArguments,
  ShellCall,
  ShellCommand,
  ShellOptions,
  ShellRedirect,
  ShellWord,
  UnknownReason,
  WordPart,
  Wrapper,
} from "./shell/types.ts";
export type { MatchOptions } from "./patterns.ts";
export { areasOf } from "./shell/hazards/areas.ts";
export type { Area } from "./shell/hazards/areas.ts";
export { recursiveDeletions } from "./shell/hazards/deletions.ts";
export type { Deletion } from "./shell/hazards/deletions.ts";
export { diskWritten } from "./shell/hazards/disks.ts";
export { doubtAbout } from "./shell/hazards/doubts.ts";
export { commandsRunningDownloads } from "./shell/hazards/downloads.ts";
export { gitLoss } from "./shell/hazards/git-loss.ts";
