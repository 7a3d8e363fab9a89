import { type LineFinder, lineFinder } from "./find-lines.ts";
import type { PatchHunk, PatchLine, PatchOperation } from "./parse-patch.ts";

/**
 * The text of each file that a patch writes, by path; `undefined` for one that it removes. Like Codex it works through
 * the operations in order, and what was written before one that fails stays written.
 */
export function applyPatch(
  operations: readonly PatchOperation[],
  read: (path: string) => string | undefined,
): Map<string, string | undefined> {
  const written = new Map<string, string | undefined>();
  for (const operation of operations) {
    const { path } = operation;
    if (operation.kind !== "update") {
      written.set(path, operation.kind === "add" ? operation.content : undefined);
      continue;
    }
    const before = written.has(path) ? written.get(path) : read(path);
    const after = before === undefined ? undefined : applyHunks(before, operation.hunks);
    if (after === undefined) break;
    written.set(path, undefined).set(operation.moveTo ?? path, after);
  }
  return written;
}

/** Lines that stay keep their own spacing and line end. New ones end as the file's first line does. */
function applyHunks(text: string, hunks: readonly PatchHunk[]): string | undefined {
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const lines = text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
  const find = lineFinder(lines.map((line) => line.replace(/\r?\n?$/, "")));
  // One slot for each line, and a last one for the end of the file.
  const kept = [...lines.map((line) => (/[\r\n]$/.test(line) ? line : line + lineEnd)), ""];
  const addedBefore = kept.map(() => "");

  let cursor = 0;
  for (const hunk of hunks) {
    if (hunk.after !== undefined) {
      const index = find([hunk.after], cursor);
      if (index === undefined) return undefined;
      cursor = index + 1;
    }
    const appends = hunk.lines.every(({ kind }) => kind === "add");
    const place = appends ? { index: lines.length, lines: hunk.lines } : locate(hunk, find, cursor, lines.length);
    if (!place) return undefined;
    let { index } = place;
    for (const line of place.lines) {
      if (line.kind === "remove") kept[index] = "";
      if (line.kind === "add") addedBefore[index] += line.text + lineEnd;
      else index++;
    }
    if (!appends) cursor = index;
  }
  return kept.map((line, index) => `${addedBefore[index]}${line}`).join("");
}

function locate(
  hunk: PatchHunk,
  find: LineFinder,
  cursor: number,
  lineCount: number,
): { index: number; lines: readonly PatchLine[] } | undefined {
  for (const lines of [hunk.lines, withoutFinalBlank(hunk.lines)]) {
    const old = lines.filter(({ kind }) => kind !== "add").map(({ text }) => text);
    const index = find(old, hunk.atEnd && old.length > 0 ? Math.max(lineCount - old.length, 0) : cursor);
    if (index !== undefined) return { index, lines };
  }
  return undefined;
}

/** Drops a hunk's last line if it is empty, since that may only stand for the file's final newline. */
function withoutFinalBlank(lines: readonly PatchLine[]): readonly PatchLine[] {
  const lastOld = lines.findLastIndex(({ kind }) => kind !== "add");
  const lastNew = lines.findLastIndex(({ kind }) => kind !== "remove");
  if (lines[lastOld]?.text !== "") return lines;
  return lines.flatMap((line, index): PatchLine[] => {
    const isOld = line.kind !== "add" && index !== lastOld;
    const isNew = line.kind !== "remove" && !(index === lastNew && line.text === "");
    if (isOld && isNew) return [line];
    return isOld || isNew ? [{ kind: isOld ? "remove" : "add", text: line.text }] : [];
  });
}
