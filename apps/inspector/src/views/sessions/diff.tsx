import type { DiffHunk, FileDiff } from "@kit/transcripts";
import { useState } from "react";
import { within } from "../../format.ts";

const LINES_AT_ONCE = 400;
const MAX_LINE = 2000;
const KINDS = { create: "New file", edit: "Edited", write: "Overwritten", delete: "Deleted" };
const ASKED = { create: "Asked to create", edit: "Asked to edit", write: "Asked to write", delete: "Asked to delete" };
const SIGNS = { add: "+", remove: "−", context: "", gap: "⋯" };

interface Line {
  kind: keyof typeof SIGNS;
  text: string;
  before?: number | undefined;
  after?: number | undefined;
}

interface Props {
  diff: FileDiff;
  /** False for a change that was refused, failed or has no result. */
  made?: boolean;
  cwd: string | undefined;
  note?: string;
}

/** One file's changes as a unified diff. A long one comes a part at a time. */
export function Diff({ diff, made = true, cwd, note }: Props) {
  const [limit, setLimit] = useState(LINES_AT_ONCE);
  const lines = diff.hunks.flatMap((hunk, index): Line[] => [
    ...(index > 0 ? [{ kind: "gap" as const, text: "" }] : []),
    ...numbered(hunk),
  ]);
  const countOf = (kind: Line["kind"]): number => lines.filter((line) => line.kind === kind).length;
  return (
    <figure className="diff">
      <figcaption>
        <code>
          {within(cwd, diff.path)}
          {diff.movedTo && ` → ${within(cwd, diff.movedTo)}`}
        </code>
        <span className="muted">{(made ? KINDS : ASKED)[diff.kind]}</span>
        {countOf("add") > 0 && <span className="success">+{countOf("add")}</span>}
        {countOf("remove") > 0 && <span className="danger">−{countOf("remove")}</span>}
      </figcaption>
      {note && <p className="diff-note muted">{note}</p>}
      {lines.slice(0, limit).map(({ kind, text, before, after }, index) => (
        <div key={index} className="diff-line" data-kind={kind}>
          <span aria-hidden>{before}</span>
          <span aria-hidden>{after}</span>
          <span>{SIGNS[kind]}</span>
          <code>{text.length > MAX_LINE ? `${text.slice(0, MAX_LINE)}…` : text}</code>
        </div>
      ))}
      {lines.length > limit && (
        <button className="show-more" onClick={() => setLimit(limit + LINES_AT_ONCE)}>
          Show more ({lines.length - limit} lines left)
        </button>
      )}
    </figure>
  );
}

function numbered({ start, lines }: DiffHunk): Line[] {
  if (!start) return lines;
  let { old: before, new: after } = start;
  return lines.map((line) => ({
    ...line,
    before: line.kind === "add" ? undefined : before++,
    after: line.kind === "remove" ? undefined : after++,
  }));
}
