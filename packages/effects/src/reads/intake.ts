import type { FolderFilter, ReadFate, LineSearch } from "../file-read.ts";
import type { ShellCommand, ShellWord } from "../shell/types.ts";
import { toWord } from "../shell/word.ts";

/** What a program does with the files in its arguments, before they are resolved. */
export interface Intake {
  /** `-` is stdin. */
  files: readonly ShellWord[];
  /** Words that are taken as text, and may hold a file's content by way of `$(…)`. */
  texts?: readonly ShellWord[];
  /** `environment` is a use that sets variables. */
  goes: Exclude<ReadFate, "printed" | "copied"> | "stdout" | "environment" | Copy;
  /** Set if it goes into folders. */
  folder?: FolderFilter | undefined;
  search?: LineSearch | undefined;
  /** The lines that match are left out, as by `grep -v`. */
  drops?: LineSearch | undefined;
  keysOnly?: boolean;
  /** The words may not be files at all, so only those that exist count. */
  ifExists?: boolean;
  /** Where relative names start, if that is not the command's folder. */
  from?: ShellWord | undefined;
}

export interface Copy {
  target: ShellWord;
  /** `same` keeps a folder's layout, `packed` makes one file of all, and `unpacked` undoes that. */
  as: "same" | "packed" | "unpacked";
  /** Whether the target is a folder to put the files in. Unset if that depends on the disk. */
  into?: boolean | undefined;
}

export type Reader = (command: ShellCommand) => Intake[];

export const stdin = (): ShellWord[] => [toWord("-")];
export const orStdin = (files: readonly ShellWord[]): readonly ShellWord[] => (files.length > 0 ? files : stdin());
export const textsOf = (words: readonly ShellWord[]): string[] => words.map(({ text }) => text);

/** To the file that an option names, or else to stdout. */
export function outputTo(target: ShellWord | undefined): Intake["goes"] {
  return target && target.text !== "-" ? { target, as: "packed" } : "stdout";
}
