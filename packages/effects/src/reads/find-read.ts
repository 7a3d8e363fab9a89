import { statSync } from "node:fs";
import { readFileText } from "../edits/disk.ts";
import type { FileRead, LineSearch } from "../file-read.ts";
import { filesIn } from "./folders.ts";

export interface FoundRead {
  /** The file. With `unsure`, the folder. */
  path: string;
  read: FileRead;
  /** The folder was too big to look through. */
  unsure?: true;
}

const MAX_SEARCHED_BYTES = 1024 * 1024;
const CLASSES: Record<string, string> = {
  alpha: "a-zA-Z",
  digit: "\\d",
  alnum: "a-zA-Z\\d",
  upper: "A-Z",
  lower: "a-z",
  space: "\\s",
  blank: " \\t",
};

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
function hasMatch(file: string, { patterns, syntax, ignoreCase, wholeWords }: LineSearch): boolean {
  try {
    if (statSync(file).size > MAX_SEARCHED_BYTES) return true;
    const lines = readFileText(file)?.split("\n") ?? [];
    return patterns.some((pattern) => {
      const source = toRegExp(pattern, syntax);
      const regExp = new RegExp(wholeWords ? `(?<!\\w)(?:${source})(?!\\w)` : source, ignoreCase ? "is" : "s");
      return lines.some((line) => regExp.test(line));
    });
  } catch {
    return true;
  }
}

function toRegExp(pattern: string, syntax: LineSearch["syntax"]): string {
  if (syntax === "fixed") return pattern.replaceAll(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`);
  const source = pattern
    .replaceAll(/\[:(\w+):\]/g, (whole, name: string) => CLASSES[name] ?? whole)
    .replaceAll(/\\[<>]/g, String.raw`\b`);
  // JavaScript would take these for something else, without an error. The empty pattern matches every line.
  if (/\[:|\[\^?\]|\\[AhKpPQzZ]|\\x\{/.test(source)) return "";
  if (syntax === "extended") return source;
  return source.replaceAll(/\\?[+?(){}|]|\\./g, (text) =>
    /^\\[+?(){}|]$/.test(text) ? text.slice(1) : text.length === 1 ? `\\${text}` : text,
  );
}
