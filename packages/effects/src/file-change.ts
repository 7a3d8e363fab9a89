import { statSync } from "node:fs";
import type { NewWorktree } from "./checkout.ts";

/** One thing that a call does to one file. */
export interface FileChange {
  /** Writing over a file that exists is an edit. */
  kind: "create" | "edit" | "move" | "delete";
  /** Absolute. For a move, where the file goes. */
  path: string;
  /** Where a moved file comes from. Absolute. */
  from?: string;
  /** It is, or may be, a folder, and then the change is to all that it holds. */
  folder?: boolean;
  /** Set if `path` is a pattern, which is not expanded: the same pattern, with its literal parts escaped. */
  glob?: string;
  /**
   * Set if `path` holds text that only running the call would settle, left as written. With `name` the file could be
   * called anything (`$FILE`); with `part`, the end of its name is known (`$DIR/.env`).
   */
  unknown?: "name" | "part";
  /** Where the contents of a copied or moved folder or glob come from, as an escaped pattern. */
  source?: string;
  /**
   * Set if a program such as `find` or `git clean` chooses the files: the folder that it searches, as an escaped pattern,
   * and a test of whether it may choose a path there. The test looks at the disk.
   */
  found?: { root: string; picks(path: string, root: string): boolean };
  /** Set if a copied folder or glob overwrites nothing, as with `cp -rn`. */
  keepsExisting?: boolean;
  /** Set if the shell line has added worktrees before it makes this change. */
  newWorktrees?: readonly NewWorktree[];
  /**
   * The text at `path` once the whole call is over, or `undefined` if the edit would fail. No file is read until this
   * is called. After the call it gives what is on disk. Absent for a deletion, and where only running the call can tell.
   */
  content?: () => string | undefined;
}

/** What is at a path, if anything. */
export type Disk = (path: string) => "file" | "folder" | undefined;

export const realDisk: Disk = (path) => {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats && (stats.isDirectory() ? "folder" : "file");
  } catch {
    // A name too long, or a file in place of a folder.
    return undefined;
  }
};
