import type { ShellCommand } from "./shell/types.ts";

/**
 * What becomes of a file's content:
 * - `printed`: it reaches the conversation, as it is or encoded
 * - `copied`: it goes into another file, an archive included, or gets another name by `mv` or `ln`
 * - `sent`: it goes over the network
 * - `staged`: it is added to git
 * - `used`: a program takes it in and shows none of it, as `source`, `wc` and `ssh -i` do
 * - `unknown`: it is given to a program that is not known
 */
export type ReadFate = "printed" | "copied" | "sent" | "staged" | "used" | "unknown";

/** Which of a folder's files are read. Patterns are gitignore's. */
export interface FolderFilter {
  /** Names that start with a dot are skipped. */
  skipsHidden?: boolean;
  /** What git ignores is skipped. */
  skipsIgnored?: boolean;
  followsLinks?: boolean;
  /** As ripgrep's `--glob`: the last that matches decides, `!` excludes, and a match is read even if it is ignored. */
  globs?: readonly string[];
  /** The folder that `globs` are relative to. Default: the one that is read. */
  base?: string | undefined;
  /** If there are any, a file must match one. */
  names?: readonly string[];
  depth?: number;
  /** What the line adds to a `.gitignore` beforehand. */
  newlyIgnored?: readonly string[];
  /** Set if a program such as `find` or `grep -l` chooses the files: whether it may choose this one. */
  picks?: (path: string) => boolean;
  /** Git picks the files: these are the arguments with which it lists them. */
  git?: readonly string[];
}

/** Only the lines that match are taken. */
export interface LineSearch {
  patterns: readonly string[];
  syntax: "basic" | "extended" | "fixed";
  ignoreCase: boolean;
  wholeWords?: boolean;
}

/** One thing that a call does with one file's content, or with that of a folder's files. */
export interface FileRead {
  /** Absolute, with links resolved. What is read from a copy made in the same line has the original's path. */
  path: string;
  /** The path as the call has it, if a link makes that another. */
  named?: string;
  fate: ReadFate;
  /** Where a copy goes. */
  to?: string;
  /** Set if it is a folder whose files are read. `findRead` looks among them. */
  folder?: FolderFilter;
  /** The pattern that gave this path. */
  glob?: string;
  /** Set for a search whose patterns are known. */
  search?: LineSearch;
  /** Of a line such as `NAME=value`, only the name is taken. */
  keysOnly?: boolean;
  /** As for a change: with `name` the file could be any (`$FILE`); with `part`, the end of its path is known. */
  unknown?: "name" | "part";
  /** The command that settles the fate. Absent for a tool other than the shell. */
  command?: ShellCommand;
}

/** A read whose fate is not settled yet. */
export type Content = Omit<FileRead, "fate" | "to" | "command">;
