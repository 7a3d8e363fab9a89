import type { ProgramResult } from "@kit/runtime/engine";

/** One run of a program, as it would be started from a command line. */
export interface ToolRequest {
  args: readonly string[];
  input?: string | undefined;
}

/** `"unsupported"`: only the real program can answer this. `"restart"`: this process is out of date or has died. */
export type ToolReply = ProgramResult | "unsupported" | "restart";

/** What the process knows of the files that it has loaded or looked at. */
export interface Inputs {
  /** Changes whenever the file does. */
  stamp: (path: string) => string;
  /** Counts a file as read, in its present state. */
  note: (path: string) => void;
  paths: () => string[];
  /** Whether any has changed since. `reread` is a file that the tool reads afresh, unless it was loaded as code. */
  changed: (reread?: string) => boolean;
  /** Stops counting reads, for a tool that checks its own. */
  stop: () => void;
}

/**
 * Loads a package and gives a function that answers as its program would. It reaches its process as source text, so it
 * may use nothing from outside its own body.
 */
export type Tool = (load: NodeJS.Require, inputs: Inputs) => (request: ToolRequest) => Promise<ToolReply>;
