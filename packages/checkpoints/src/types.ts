/** What to look at. The wishes of all who watch one checkout are joined. */
export interface Watch {
  /** A folder of the checkout. With no repository, the project's folder. */
  dir: string;
  /** Keep content, so that it can be restored. Otherwise only names, modes and hashes are kept. */
  keep?: boolean;
  /** Gitignore patterns for files to cover even if git ignores them. A diff never shows their content. */
  patterns?: readonly string[];
  /** How long to wait for another process's look, or for one run of git. Default: a minute, and five. */
  waitMs?: number;
}

export interface Call {
  session: string;
  /** The call's `tool_use_id`. */
  id: string;
  /** Without one, a turn lasts until the session's next `endTurn`. */
  turn?: string;
  agent?: string;
  tool?: string;
  client?: string;
  /** The absolute paths that its text says it writes. They settle who made a change when calls overlap. */
  names?: readonly string[];
  /** It can write nothing else, as an editing tool cannot. */
  namesAll?: boolean;
  /**
   * A call that is refused or interrupted gets no `afterCall`. It ends at the `timestamp` of the first line that holds
   * `ended` in this file of JSON lines. If that line holds `refused` too, it never ran.
   */
  result?: { file: string; ended: string; refused: string };
}

export interface ChangedFile {
  /** Absolute, with the links in the checkout's own path resolved. */
  path: string;
  /** Relative to the checkout. */
  name: string;
  kind: "create" | "edit" | "delete" | "mode";
  /** A move is a deletion, and a creation with this absolute path. */
  from?: string;
  /** git put this content here, as in a pull or a switch. */
  checkedOut?: true;
  /** Another call ran at the same time, or this one was never seen to end. */
  uncertain?: true;
  /** Why it cannot be restored, even where content is kept. */
  notKept?: "large" | "unreadable" | "ignored";
}

export interface CallRecord extends Omit<Call, "names" | "namesAll" | "result"> {
  turn: string;
  /** The checkout's folder. */
  root: string;
  /** In milliseconds since 1970. */
  started: number;
  ended: number;
  /** Whether content was kept. */
  kept: boolean;
  /** It was never seen to end, so no change is blamed on it. */
  unfinished?: true;
  files: ChangedFile[];
}

/** What one turn, or one undo, changed. */
export interface Checkpoint {
  id: string;
  session: string;
  turn: string;
  time: number;
  /** The `tool_use_id` of each call that changed something. */
  calls: string[];
  kept: boolean;
  /** For an undo, the checkpoint that it took back. */
  undoes?: string;
  /** All of it has been taken back. */
  undone?: true;
  files: ChangedFile[];
}

export interface FileDiff extends ChangedFile {
  /** Unified hunks. This is the file's own text, so escape it for a terminal or a page. */
  patch?: string;
  /** Why there is no patch. */
  hidden?: "secret" | "binary" | "large" | "not kept";
  /** The permission bits before and after, in octal, if they differ. */
  modes?: [string, string];
}

export interface UndoOptions {
  /** A folder of the checkout, which need not exist any more. */
  dir: string;
  /** An id, or its start. Default: the last turn that changed something and has not been taken back. */
  checkpoint?: string;
  /** Only these files and folders. Absolute, or relative to `dir`. */
  paths?: readonly string[];
  /** Also take back the files that are `forcible`, and go on if HEAD has moved. */
  force?: boolean;
}

export type LeftReason =
  | "changed"
  | "unfinished"
  | "overlap"
  | "older"
  | "stash"
  | "ignored"
  | "large"
  | "unreadable"
  | "missing"
  | "blocked"
  | "failed";

export interface UndoPlan {
  checkpoint: Checkpoint;
  /** This finishes an undo that was cut short. */
  resumes: boolean;
  /** Another commit is checked out than when the turn began, here or in a nested repository that would change. */
  headMoved: boolean;
  /** A folder's name ends in a slash. */
  steps: { name: string; action: "restore" | "remove" }[];
  left: { name: string; reason: LeftReason; forcible: boolean; error?: string }[];
  /** Newer checkpoints that were passed over, since their changes may be the person's. */
  passedOver: string[];
}

export interface UndoResult extends UndoPlan {
  /** The checkpoint that takes this undo back. None if nothing was changed. */
  id?: string;
}
