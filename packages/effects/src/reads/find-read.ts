import { statSync } from "node:fs";
import { readFileText } from "../edits/disk.ts";
import type { FileRead, LineSearch } from "../file-read.ts";
import { filesIn } from "./folders.ts";
import { lineTest } from "./line-test.ts";

export interface FoundRead {
  /** The file. With `unsure`, the folder. */
  path: string;
  read: FileRead;
  /** The folder was too big to look through. */
  unsure?: true;
}

const MAX_SEARCHED_BYTES = 1024 * 1024;

/**
 * The first file that these reads really take content from and that `wanted` accepts, by its own path or a link's. A
 * folder is looked through with the read's filters, and a search of a folder or a glob counts only where a line matches.
 */
export function findRead(
  reads: readonly FileRead[],
  wanted: (path: string, read: FileRead) => boolean,
): FoundRead | undefined {
  let unsure: FoundRead | undefined;
  for (const read of reads) {
    const { path, named, folder, glob, search } = read;
    const files = folder
      ? filesIn(path, folder, (file) => wanted(file, read))
      : [named ?? [], path].flat().filter((file) => wanted(file, read));
    for (const file of files) {
      if (file === undefined) unsure ??= { path, read, unsure: true };
      else if (!search || !(folder || glob) || hasMatch(file, search)) return { path: file, read };
    }
  }
  return unsure;
}

/** Where that cannot be told, a line is taken to match. */
function hasMatch(file: string, search: LineSearch): boolean {
  try {
    if (statSync(file).size > MAX_SEARCHED_BYTES) return true;
    const matches = lineTest(search);
    return !matches || (readFileText(file)?.split("\n") ?? []).some(matches);
  } catch {
    return true;
  }
}
