import { basename } from "node:path";
import type { ChangedFile, Checkpoint, FileDiff, LeftReason, UndoPlan } from "@kit/checkpoints";
import { printable } from "@kit/shared";
import { spelledOut } from "../terminal/confirm.ts";
import { columns, counted } from "../terminal/layout.ts";
import { color } from "../terminal/print.ts";

const NOT_KEPT = { large: "too large to keep", unreadable: "could not be read", ignored: "was ignored until then" };
const HIDDEN = {
  secret: "Secret, so not shown",
  binary: "Binary",
  large: "Too large to show",
  "not kept": "Content was not kept",
};

const LEFT: Record<LeftReason, string> = {
  ...NOT_KEPT,
  changed: "changed since",
  unfinished: "its call was never seen to end, so the change may be yours",
  overlap: "another session's call ran at the same time, and may have made the change",
  older: "moved here from a place that has no checkpoints",
  stash: "it holds work from a stash that the turn popped",
  missing: "its content is no longer in the store",
  blocked: "something else is in its place",
  failed: "could not be changed",
};

export function heading({ id, time, session, files, kept, undoes, undone }: Checkpoint): string {
  const notes = [undone && "undone", !kept && "content not kept"].filter(Boolean);
  return [
    color.bold(id),
    // The Swedish locale prints local time as YYYY-MM-DD hh:mm:ss.
    color.dim(new Date(time).toLocaleString("sv")),
    undoes ? `undo of ${undoes}` : `session ${spelledOut(session.slice(0, 8))}`,
    [counted(files.length, "file"), ...notes].join(", "),
  ].join("  ");
}

export function fileLine({ kind, name, from, checkedOut, uncertain, notKept }: ChangedFile): string {
  const notes = [
    from && `moved from ${spelledOut(basename(from))}`,
    checkedOut && "checked out by git",
    uncertain && "author uncertain",
    notKept && NOT_KEPT[notKept],
  ].filter(Boolean);
  return `${kind.padEnd(6)}  ${spelledOut(name)}${notes.length > 0 ? color.dim(`  (${notes.join(", ")})`) : ""}`;
}

export function diffLines(file: FileDiff): string[] {
  const paint: Record<string, (text: string) => string> = { "+": color.green, "-": color.red, "@": color.cyan };
  const hunks = printable(file.patch?.replaceAll("\r\n", "\n") ?? "")
    .split("\n")
    .slice(0, -1);
  return [
    "",
    color.bold(fileLine(file)),
    ...(file.modes ? [color.dim(`Mode ${file.modes.join(" to ")}`)] : []),
    ...(file.hidden ? [color.dim(HIDDEN[file.hidden])] : []),
    ...hunks.map((line) => paint[line.charAt(0)]?.(line) ?? line),
  ];
}

export function planLines({ checkpoint, resumes, steps, left, passedOver }: UndoPlan): string[] {
  const rows = steps.map(({ action, name }) => `  ${action.padEnd(7)}  ${spelledOut(name)}`);
  return [
    ...passedOver.map(
      (id) => `Passing over ${id}, whose call was never seen to end. To take it back: kit undo ${id} --force`,
    ),
    `${resumes ? "Finish" : "Undo"} ${heading(checkpoint)}`,
    ...rows,
    ...leftLines(left),
  ];
}

export function leftLines(left: UndoPlan["left"]): string[] {
  return left.flatMap(({ name, reason, error }) =>
    columns([[`  ${color.yellow("leave  ")}`, spelledOut(name), color.dim(`(${spelledOut(error ?? LEFT[reason])})`)]]),
  );
}
