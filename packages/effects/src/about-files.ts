// Which files a call reads and changes, and what its database queries, which may be in such a file, destroy.
export { readFileText } from "./edits/disk.ts";
export * from "./edits/parse-patch.ts";
export type { Disk, FileChange } from "./file-change.ts";
export { FILE_TOOLS } from "./edits/tools.ts";
export * from "./file-changes.ts";
export type { FileRead, FolderFilter, LineSearch, ReadFate } from "./file-read.ts";
export * from "./file-reads.ts";
export * from "./patterns.ts";
export { queryLoss } from "./queries/queries.ts";
export * from "./reads/find-read.ts";
export { shellReads } from "./reads/shell-reads.ts";
export * from "./secrets.ts";
export { spareCopies } from "./spare-copies.ts";
export type { TouchedPath } from "./touched-paths.ts";
export { type Addition, credentialWrites, mayHoldCredential } from "./credential-writes.ts";
export { shellChanges } from "./writes/shell-changes.ts";
