import { resolve } from "node:path";
import { FILE_TOOLS, SHELL_TOOLS, fileChanges } from "@kit/effects";
import { startsAgent } from "../agent-calls.ts";
import { fieldsOf, textOf } from "../json.ts";
import type { ToolEvent, TranscriptEvent } from "../read/events.ts";
import { Ledger, type NetChanges } from "./ledger.ts";
import { applyShell } from "./shell.ts";

const SHELLS = new Set<string>(SHELL_TOOLS);
const EDITORS = new Set<string>([...FILE_TOOLS, "MultiEdit"]);

/** The net effect of the calls that succeeded, in the order given. `cwd` is for calls that recorded none. */
export function netChanges(events: Iterable<TranscriptEvent>, cwd = "/"): NetChanges {
  const ledger = new Ledger();
  for (const event of events) {
    if (event.kind === "tool" && event.result?.status === "ok") applyCall(ledger, event, resolve(cwd, event.cwd ?? ""));
  }
  return ledger.result();
}

/** The net effect of several agents' calls, taken in the order that they ended. */
export function sharedChanges(agents: readonly { events: readonly TranscriptEvent[] }[], cwd?: string): NetChanges {
  const timed = agents.flatMap(({ events }) => {
    // Whatever the clock did, one agent's calls keep their order.
    let time = 0;
    return events
      .filter((event) => event.kind === "tool")
      .map((event) => ({ event, time: (time = Math.max(time, Date.parse(event.result?.timestamp ?? "") || 0)) }));
  });
  return netChanges(
    timed.toSorted((a, b) => a.time - b.time).map(({ event }) => event),
    cwd,
  );
}

function applyCall(ledger: Ledger, event: ToolEvent, cwd: string): void {
  const { tool_name, tool_input, result } = event;
  ledger.see(cwd, "folder");
  if (SHELLS.has(tool_name)) return applyShell(ledger, { tool_name, tool_input, cwd });
  const given = textOf(tool_input.file_path);
  // In a transcript whose paths were shortened for sharing, the folder and the file lack the same root.
  const path = given?.startsWith(`${event.cwd}/`) ? `.${given.slice(event.cwd?.length)}` : given;
  if (tool_name === "Read" && path) ledger.see(resolve(cwd, path), "file");
  if (!EDITORS.has(tool_name)) return;

  const edit = Array.isArray(tool_input.edits) ? fieldsOf(tool_input.edits[0]) : tool_input;
  const call = {
    hook_event_name: "PostToolUse",
    cwd,
    tool_name: tool_name === "MultiEdit" ? "Edit" : tool_name,
    tool_input: { ...tool_input, file_path: path, old_string: edit.old_string },
    tool_response: result?.created || edit.old_string === "" ? { type: "create" } : {},
  };
  for (const change of fileChanges(call)) ledger.apply(change);
}

const BULKY = new Set(["content", "new_string", "new_source"]);
// Copied through a buffer, because a slice would keep the whole string alive.
const clip = (text: string): string => (text.length > 200 ? `${Buffer.from(text.slice(0, 200)).toString()}…` : text);

/** An event without the contents of files and most of a tool's output, which neither edits nor an outline need. */
export function slim(event: TranscriptEvent): TranscriptEvent {
  if (event.kind === "notice") return { ...event, text: clip(event.text) };
  if (event.kind !== "tool") return event;
  const { tool_name, tool_input, result } = event;
  const input = EDITORS.has(tool_name)
    ? Object.fromEntries(Object.entries(tool_input).filter(([key]) => !BULKY.has(key)))
    : tool_input;
  const text = startsAgent(event) ? result?.text : clip(result?.text ?? "");
  return { ...event, tool_input: input, result: result && { ...result, text: text ?? "", response: undefined } };
}
