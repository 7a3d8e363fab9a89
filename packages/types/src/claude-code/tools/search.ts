type FoundFiles = {
  /** They can be relative to the working directory. */
  filenames: string[];
  numFiles: number;
  timedOut?: boolean;
  stoppedByMessage?: boolean;
};

/** Arguments of `Glob`. A session has this tool only if it was asked for by name; otherwise searches go through Bash. */
export type GlobInput = { pattern: string; path?: string };

/** What `Glob` found. */
export type GlobResponse = FoundFiles & {
  durationMs: number;
  truncated: boolean;
  totalMatches?: number;
  countIsComplete?: boolean;
};

type GrepMode = "content" | "files_with_matches" | "count";

/** Arguments of `Grep`; the dashed ones are ripgrep's flags. Like `Glob`, it is absent unless asked for by name. */
export type GrepInput = {
  /** A regular expression. */
  pattern: string;
  path?: string;
  glob?: string;
  /** A ripgrep file type, such as `js`. */
  type?: string;
  output_mode?: GrepMode;
  multiline?: boolean;
  context?: number;
  head_limit?: number;
  offset?: number;
  "-A"?: number;
  "-B"?: number;
  "-C"?: number;
  "-i"?: boolean;
  "-n"?: boolean;
  "-o"?: boolean;
};

/** What `Grep` found. In `content` mode `filenames` is empty and `numFiles` is 0 even when there are matches. */
export type GrepResponse = FoundFiles & {
  mode?: GrepMode;
  content?: string;
  numLines?: number;
  numMatches?: number;
  totalFiles?: number;
  totalLines?: number;
  appliedLimit?: number;
  appliedOffset?: number;
};

/** Arguments of `WebFetch`. `prompt` is a question to answer from the page. */
export type WebFetchInput = { url: string; prompt: string; offset?: number };

/** What `WebFetch` got. */
export type WebFetchResponse = {
  url: string;
  /** The HTTP status. */
  code: number;
  codeText: string;
  bytes: number;
  /** The answer to `prompt`, rather than the page's source. */
  result: string;
  durationMs: number;
  artifactRead?: { slug: string; ver?: string; seeded?: false };
};

/** Arguments of `WebSearch`. */
export type WebSearchInput = { query: string; allowed_domains?: string[]; blocked_domains?: string[] };

/** What `WebSearch` found: lists of links, mixed with plain text. */
export type WebSearchResponse = {
  query: string;
  results: (string | { tool_use_id: string; content: { title: string; url: string; snippet?: string }[] })[];
  durationSeconds: number;
  searchCount?: number;
};

/** Arguments of `ToolSearch`, which loads tools that were held back from the model. */
export type ToolSearchInput = { query: string; max_results?: number };

/** The names of the tools that `ToolSearch` loaded. */
export type ToolSearchResponse = { matches: string[]; query: string; total_deferred_tools: number };
