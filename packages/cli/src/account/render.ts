import { printable } from "@kit/shared";
import { oneLine } from "../terminal/layout.ts";
import { color } from "../terminal/print.ts";
import type { Item, Section } from "./account.ts";

const WIDTH = 160;
const NONE: Item = { label: "None", text: "" };

export function asText(sections: readonly Section[]): string[] {
  return sections.flatMap(({ title, items }, index) => [
    ...(index > 0 ? [""] : []),
    color.bold(title),
    ...textLines(items.length > 0 ? items : [NONE], "  "),
  ]);
}

function textLines(items: readonly Item[], margin: string): string[] {
  const width = items.reduce((widest, { label }) => Math.max(widest, label.length), 0) + 2;
  return items.flatMap((item) => {
    const [first = "", ...rest] = linesOf(item);
    const label = (item.prose || item.children ? color.cyan : color.dim)(item.label.padEnd(width));
    return [
      `${margin}${label}${first}${item.warning ? color.yellow(` (${item.warning})`) : ""}`.trimEnd(),
      ...rest.map((line) => `${margin}${" ".repeat(width)}${line}`.trimEnd()),
      ...textLines(item.children ?? [], `${margin}${color.dim("│")} `),
    ];
  });
}

/** Every text is code, so that nothing in a transcript becomes a link, an image or HTML. */
export function asMarkdown(sections: readonly Section[]): string[] {
  return sections.flatMap(({ title, items }, index) => [
    ...(index > 0 ? ["", `## ${title}`] : [`# ${title}`]),
    "",
    ...markdownLines(items.length > 0 ? items : [NONE], ""),
  ]);
}

function markdownLines(items: readonly Item[], margin: string): string[] {
  return items.flatMap((item) => {
    const lines = linesOf(item);
    const [first = ""] = lines;
    const longestRun = (item.text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
    const ticks = "`".repeat(Math.max(longestRun + 1, lines.length > 1 ? 3 : 1));
    const head = `${margin}- **${item.label}**`;
    if (lines.length > 1) return [head, ...[`${ticks}text`, ...lines, ticks].map((line) => `${margin}  ${line}`)];
    const pad = longestRun > 0 ? " " : "";
    const code = first && ` ${ticks}${pad}${first}${pad}${ticks}`;
    return [
      `${head}${code}${item.warning ? ` (${item.warning})` : ""}`,
      ...markdownLines(item.children ?? [], `${margin}  `),
    ];
  });
}

function linesOf({ text, prose, label }: Item): string[] {
  if (prose) return printable(text.replaceAll("\r\n", "\n").trim()).split("\n");
  const isLong = text.length > WIDTH && (label === "Call" || label === "Notice");
  return [oneLine(isLong ? `${text.slice(0, WIDTH)}…` : text).trim()];
}
