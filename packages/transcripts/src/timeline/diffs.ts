import { resolve } from "node:path";
import type { ToolEvent } from "@kit/clients/sessions";
import { parsePatch, type PatchLine } from "@kit/effects";
import { fieldsOf, recordsOf, textOf } from "@kit/shared";
import { structuredPatch } from "diff";

/** Neighbouring lines of a {@link FileDiff}. */
export interface DiffHunk {
  /** Where it starts in the old and the new file. Unset if the transcript does not say. */
  start?: { old: number; new: number } | undefined;
  lines: PatchLine[];
}

/** What one call did, or asked to do, to one file. */
export interface FileDiff {
  path: string;
  /** A `write` gives the whole file, and the transcript does not hold what it replaced. */
  kind: "create" | "edit" | "write" | "delete";
  movedTo?: string | undefined;
  hunks: DiffHunk[];
}

/** Comparing takes time that grows with the square of this. Beyond it, all the old lines go and all the new come. */
const MAX_EDIT_LENGTH = 2000;
const LINE_KINDS = new Map<string, PatchLine["kind"]>([
  [" ", "context"],
  ["+", "add"],
  ["-", "remove"],
]);

/** The changes in a call of a file tool of any client, from the transcript alone. A shell command has none. */
export function callDiffs({ tool_name, tool_input: input, result, cwd = "/" }: ToolEvent): FileDiff[] {
  if (tool_name === "apply_patch") return patchDiffs(textOf(input.command) ?? "", cwd);
  const given = textOf(input.file_path ?? input.notebook_path);
  if (given === undefined || !["Write", "Edit", "MultiEdit", "NotebookEdit"].includes(tool_name)) return [];
  const path = resolve(cwd, given);
  const recorded = hunksOf(fieldsOf(result?.response).structuredPatch, true);
  if (recorded.length > 0) return [{ path, kind: "edit", hunks: recorded }];
  if (tool_name === "Write") {
    return [{ path, kind: result?.created ? "create" : "write", hunks: wholeFile(textOf(input.content) ?? "") }];
  }
  const hunks = (Array.isArray(input.edits) ? input.edits.map(fieldsOf) : [input]).flatMap((edit) =>
    compare(textOf(edit.old_string) ?? "", textOf(edit.new_string ?? edit.new_source) ?? ""),
  );
  return [{ path, kind: "edit", hunks }];
}

/** The hunks of a unified diff that has no header, such as a checkpoint's. */
export function patchHunks(patch: string): DiffHunk[] {
  const hunks = `\n${patch}`
    .split("\n@@ ")
    .slice(1)
    .map((hunk) => {
      const [, oldStart, newStart] = /^-(\d+)\S* \+(\d+)/.exec(hunk) ?? [];
      return { oldStart, newStart, lines: hunk.split(/\r?\n/).slice(1) };
    });
  return hunksOf(hunks, true);
}

function patchDiffs(patch: string, cwd: string): FileDiff[] {
  return parsePatch(patch).map((operation) => {
    const path = resolve(cwd, operation.path);
    if (operation.kind === "add") return { path, kind: "create", hunks: wholeFile(operation.content) };
    if (operation.kind === "delete") return { path, kind: "delete", hunks: [] };
    const movedTo = operation.moveTo && resolve(cwd, operation.moveTo);
    return { path, kind: "edit", movedTo, hunks: operation.hunks.map(({ lines }) => ({ lines })) };
  });
}

function compare(before: string, after: string): DiffHunk[] {
  const patch = structuredPatch("", "", ended(before), ended(after), "", "", { maxEditLength: MAX_EDIT_LENGTH });
  return patch ? hunksOf(patch.hunks, false) : [{ lines: [...linesOf(before, "remove"), ...linesOf(after, "add")] }];
}

/** Reads hunks in the shape that both `diff` and Claude Code give. */
function hunksOf(hunks: unknown, numbered: boolean): DiffHunk[] {
  return recordsOf(hunks).map(({ oldStart, newStart, lines }) => ({
    start: numbered ? { old: Number(oldStart) || 1, new: Number(newStart) || 1 } : undefined,
    lines: (Array.isArray(lines) ? lines.map(String) : []).flatMap((line) => {
      const kind = LINE_KINDS.get(line.charAt(0));
      return kind ? [{ kind, text: line.slice(1) }] : [];
    }),
  }));
}

function wholeFile(content: string): DiffHunk[] {
  return [{ start: { old: 1, new: 1 }, lines: linesOf(content, "add") }];
}

function linesOf(content: string, kind: PatchLine["kind"]): PatchLine[] {
  return ended(content)
    .split("\n")
    .slice(0, -1)
    .map((text) => ({ kind, text }));
}

/** A fragment need not end a line, and its last line should still match. */
function ended(text: string): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}
