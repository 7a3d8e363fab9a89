/** One hunk of a unified diff. Each of its `lines` starts with `+`, `-` or a space. */
export type PatchHunk = { oldStart: number; oldLines: number; newStart: number; newLines: number; lines: string[] };

type GitDiff = {
  filename: string;
  status: "modified" | "added";
  additions: number;
  deletions: number;
  changes: number;
  patch: string;
  repository?: string | null;
};

type FileChange = {
  filePath: string;
  /** The earlier text. `null` for a new file, but also for one that was too large to include. */
  originalFile: string | null;
  /** Can be empty although the file changed, as it is for a new file. */
  structuredPatch: PatchHunk[];
  gitDiff?: GitDiff;
  /** The change awaits someone's review, and the file has not been touched. */
  staged?: boolean;
};

/** Arguments of `Read`. */
export type FileReadInput = {
  /** Absolute, with `~` and `..` resolved before a hook sees it. */
  file_path: string;
  /** The first line to read. */
  offset?: number;
  /** How many lines. */
  limit?: number;
  /** For a PDF, a range such as `2-4`. */
  pages?: string;
  allow_large?: boolean;
};

type ImageType = "image/jpeg" | "image/png" | "image/gif" | "image/webp";

/** What `Read` found. Check `type` before using `file`. */
export type FileReadResponse =
  | {
      type: "text";
      file: {
        filePath: string;
        /** The lines that were read, which may not be the whole file. */
        content: string;
        numLines: number;
        startLine: number;
        totalLines: number;
        truncatedByTokenCap?: boolean;
        notText?: "utf16be" | "utf32le" | "not_utf8" | "nul" | "utf16le_odd_length";
      };
      artifactRead?: { slug: string; ver: string };
    }
  | {
      type: "image";
      file: {
        base64: string;
        type: ImageType;
        originalSize: number;
        dimensions?: { originalWidth?: number; originalHeight?: number; displayWidth?: number; displayHeight?: number };
      };
    }
  | { type: "notebook"; file: { filePath: string; cells: unknown[]; part?: { firstCell: number; totalCells: number } } }
  | { type: "pdf"; file: { filePath: string; base64: string; originalSize: number } }
  | {
      type: "parts";
      file: { filePath: string; originalSize: number; count: number; outputDir: string };
      firstPage?: number;
      pages?: { base64: string; mediaType: ImageType; error?: string }[];
    };

/** Arguments of `Write`, which creates a file or replaces all of it. */
export type FileWriteInput = {
  /** Absolute, with `~` and `..` resolved before a hook sees it. */
  file_path: string;
  content: string;
};

/** What `Write` did. `type` is the reliable way to tell a new file from an overwritten one. */
export type FileWriteResponse = FileChange & { type: "create" | "update"; content: string; userModified?: boolean };

/** Arguments of `Edit`. They hold a fragment, not the file as it will be. */
export type FileEditInput = {
  /** Absolute, with `~` and `..` resolved before a hook sees it. */
  file_path: string;
  old_string: string;
  new_string: string;
  replace_all?: boolean;
};

/** What `Edit` did. `userModified` means that the user altered the edit while approving it. */
export type FileEditResponse = FileChange & {
  oldString: string;
  newString: string;
  replaceAll: boolean;
  userModified: boolean;
};

/** Arguments of `NotebookEdit`. */
export type NotebookEditInput = {
  /** Not `file_path`, as in the other tools that write. A guard on paths has to check both. */
  notebook_path: string;
  /** The cell to change, or the one to insert after. */
  cell_id?: string;
  new_source: string;
  cell_type?: "code" | "markdown";
  /** `replace` if left out. */
  edit_mode?: "replace" | "insert" | "delete";
};

/** What `NotebookEdit` did. */
export type NotebookEditResponse = {
  notebook_path: string;
  cell_id?: string;
  cell_type: "code" | "markdown";
  old_cell_type?: "code" | "markdown" | "raw";
  new_source: string;
  old_source?: string;
  language: string;
  edit_mode: string;
  /** Can be an empty string on success. */
  error?: string;
  original_file: string;
  updated_file: string;
};
