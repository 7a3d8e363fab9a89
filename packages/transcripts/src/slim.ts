import type { ToolResult, TranscriptEvent } from "@kit/clients/sessions";
import { taskOf } from "./agent-calls.ts";
import { complaintIn } from "./edits/failure.ts";
import { EDITORS } from "./edits/net-changes.ts";

const BULKY = new Set(["content", "new_string", "new_source"]);
const MAX_TEXT = 200;

/** An event without the contents of files and most of a tool's output, which neither edits nor an outline need. */
export function slim(event: TranscriptEvent): TranscriptEvent {
  if (event.kind === "notice") return { ...event, text: clip(event.text, MAX_TEXT) };
  if (event.kind !== "tool") return event;
  const { tool_name, tool_input, result } = event;
  const input = EDITORS.has(tool_name)
    ? Object.fromEntries(Object.entries(tool_input).filter(([key]) => !BULKY.has(key)))
    : tool_input;
  return {
    ...event,
    tool_input: input,
    result: result && { ...result, text: taskOf(event) ? result.text : gistOf(result), response: undefined },
  };
}

/** The start of a result, and a later complaint, which tells how far a failed shell line got. */
function gistOf({ status, text }: ToolResult): string {
  const start = clip(text, MAX_TEXT);
  const complaint = status === "failed" && !complaintIn(start) ? complaintIn(text) : undefined;
  return complaint ? `${start}\n${clip(complaint, MAX_TEXT)}` : start;
}

/** Copied through a buffer, because a slice would keep the whole string alive. */
export function clip(text: string, length: number): string {
  return Buffer.from(text.slice(0, length)).toString() + (text.length > length ? "…" : "");
}
