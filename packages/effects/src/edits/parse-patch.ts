import { trim, trimEnd } from "./whitespace.ts";

/** One section of a patch. Paths are as written. */
export type PatchOperation =
  | { kind: "add"; path: string; content: string }
  | { kind: "delete"; path: string }
  | { kind: "update"; path: string; moveTo?: string; hunks: PatchHunk[] };

export interface PatchHunk {
  /** The text after `@@`: a line that comes somewhere before the hunk. */
  after?: string;
  lines: PatchLine[];
  /** Marked `*** End of File`. */
  atEnd: boolean;
}

export interface PatchLine {
  kind: "context" | "add" | "remove";
  text: string;
}

type Update = Extract<PatchOperation, { kind: "update" }>;

const HEADER = /^\*\*\* (Add|Delete|Update) File: (.*)$/s;
const MOVE = "*** Move to: ";
const LINE_KINDS: Record<string, PatchLine["kind"] | undefined> = {
  "": "context",
  " ": "context",
  "+": "add",
  "-": "remove",
};

/**
 * Reads the text of Codex's `apply_patch`. It skips what it does not understand instead of refusing it, so that it finds
 * every file that Codex would write, even if Codex grows more lenient.
 *
 * @example
 * parsePatch("*** Begin Patch\n*** Delete File: a.txt\n*** End Patch"); // [{ kind: "delete", path: "a.txt" }]
 */
export function parsePatch(text: string): PatchOperation[] {
  const operations: PatchOperation[] = [];
  let open: PatchOperation | undefined;
  // Codex splits the text into lines twice, and drops a CR each time.
  for (const line of trim(text).split(/\r{0,2}\n/)) {
    // In an update, a leading space makes a context line of anything.
    const marker = open?.kind === "update" && line.startsWith(" ") ? "" : trim(line);
    const [, verb, path = ""] = HEADER.exec(marker) ?? [];
    if (verb) operations.push((open = operationFor(verb, path)));
    else if (marker === "*** End Patch") open = undefined;
    else if (open?.kind === "update") continueUpdate(open, line);
    else if (open?.kind === "add" && line.startsWith("+")) open.content += `${line.slice(1)}\n`;
  }
  // The last line ends the patch however it is padded.
  const lastLines = open?.kind === "update" ? (open.hunks.at(-1)?.lines ?? []) : [];
  if (trim(lastLines.at(-1)?.text ?? "") === "*** End Patch") lastLines.pop();
  return operations;
}

function operationFor(verb: string, path: string): PatchOperation {
  if (verb === "Add") return { kind: "add", path, content: "" };
  return verb === "Delete" ? { kind: "delete", path } : { kind: "update", path, hunks: [] };
}

function continueUpdate(update: Update, line: string): void {
  const marker = trimEnd(line);
  const { hunks } = update;
  const hunk = hunks.at(-1);
  const kind = LINE_KINDS[line.charAt(0)];
  if (marker.startsWith(MOVE)) update.moveTo ??= marker.slice(MOVE.length);
  else if (marker === "@@") hunks.push({ lines: [], atEnd: false });
  else if (marker.startsWith("@@ ")) hunks.push({ after: marker.slice(3), lines: [], atEnd: false });
  else if (marker === "*** End of File" && hunk) hunk.atEnd = true;
  else if (kind && !hunk) hunks.push({ lines: [{ kind, text: line.slice(1) }], atEnd: false });
  else if (kind && hunk && !hunk.atEnd) hunk.lines.push({ kind, text: line.slice(1) });
}
