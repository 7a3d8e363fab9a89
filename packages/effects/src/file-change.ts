/** One thing that a call does to one file. */
export interface FileChange {
  /** Writing over a file that exists is an edit. */
  kind: "create" | "edit" | "move" | "delete";
  /** Absolute. For a move, where the file goes. */
  path: string;
  /** Where a moved file comes from. Absolute. */
  from?: string;
  /**
   * The text at `path` once the whole call is over, or `undefined` if the edit would fail. No file is read until this
   * is called. After the call it gives what is on disk. Absent for a deletion, and where only running the call can tell.
   */
  content?: () => string | undefined;
}
