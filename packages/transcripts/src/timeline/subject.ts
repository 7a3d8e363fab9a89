import { parsePatch } from "@kit/effects";
import { textOf } from "../json.ts";
import type { ToolEvent } from "../read/events.ts";

/** The fields of an input that best tell one call from another, best first. */
const FIELDS = [
  "command",
  "file_path",
  "notebook_path",
  "pattern",
  "url",
  "query",
  "skill",
  "description",
  "task_name",
];

/** What a call is about: its command, its files relative to its folder, or else its whole input. */
export function callSubject({ tool_name, tool_input, cwd }: ToolEvent): string {
  const subject = FIELDS.map((field) => textOf(tool_input[field])).find(Boolean) ?? JSON.stringify(tool_input);
  const paths = tool_name === "apply_patch" ? parsePatch(subject).map(({ path }) => path) : [];
  return (paths.length > 0 ? paths : [subject])
    .map((text) => (cwd && text.startsWith(`${cwd}/`) ? text.slice(cwd.length + 1) : text))
    .join(", ");
}
