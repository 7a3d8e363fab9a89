import { stripVTControlCharacters } from "node:util";
import type { TriedHook } from "@kit/install";
import type { RunRecord } from "@kit/runtime/host";
import { printable } from "@kit/shared";
import { color } from "./print.ts";

/** Untrusted text as one printable line, so that it cannot fake a row of output. */
export function oneLine(text: string): string {
  return printable(text).replaceAll(/\s*[\n\t]\s*/g, " ");
}

/** Untrusted text, made printable, with every line indented. */
export function indented(text: string, width: number): string {
  return printable(text.trimEnd()).replaceAll(/^/gm, " ".repeat(width));
}

/** One line for each row, with the cells lined up. Cells may be coloured. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const width = (cell = ""): number => stripVTControlCharacters(cell).length;
  const widths = rows[0]?.map((_, index) => Math.max(...rows.map((row) => width(row[index])))) ?? [];
  return rows.map((row) =>
    row
      .flatMap((cell, index) => (widths[index] ? cell + " ".repeat(widths[index] - width(cell)) : []))
      .join("  ")
      .trimEnd(),
  );
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function coloredVerdict(verdict: string): string {
  if (["deny", "block", "halt"].includes(verdict)) return color.red(verdict);
  if (["ask", "defer", "warn"].includes(verdict)) return color.yellow(verdict);
  return (verdict === "none" ? color.dim : color.green)(oneLine(verdict));
}

/** One hook's part in a run, as the cells of a row. */
export function runCells(run: RunRecord["hooks"][number] | TriedHook): string[] {
  return [
    oneLine(run.name),
    color.dim(oneLine(`${run.scope ?? ""}`)),
    coloredVerdict(run.verdict) + (run.error === undefined ? "" : color.red(" (failed)")),
    `${run.ms.toFixed(1)} ms`,
    run.exitCode === undefined ? "" : oneLine(`exit ${run.exitCode}`),
  ];
}
