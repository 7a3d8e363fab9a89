import type { ToolEvent } from "@kit/clients/sessions";
import { parsePatch } from "@kit/effects";
import { slashed, subjectOf, textOf } from "@kit/shared";

/** What a call is about: its command or script, its files relative to its folder, or else its whole input. */
export function callSubject({ tool_name, tool_input, cwd }: ToolEvent): string {
  const subject = subjectOf(tool_input)?.text ?? textOf(tool_input.code) ?? JSON.stringify(tool_input);
  const paths = tool_name === "apply_patch" ? parsePatch(subject).map(({ path }) => path) : [];
  return (paths.length > 0 ? paths : [subject])
    .map((text) => (cwd && slashed(text).startsWith(`${slashed(cwd)}/`) ? text.slice(cwd.length + 1) : text))
    .join(", ");
}
