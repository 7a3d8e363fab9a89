import type { ToolEvent, ToolResult, TranscriptEvent } from "@kit/clients/sessions";
import { FILE_TOOLS, fileChanges, resolvePath, SHELL_TOOLS } from "@kit/effects";
import { inRealFolder } from "@kit/effects/checkout";
import { fieldsOf, textOf } from "@kit/shared";
import { mayBePartial, ran } from "./failure.ts";
import { Ledger, type NetChanges } from "./ledger.ts";
import { observationsOf } from "./observed.ts";
import { applyShell } from "./shell.ts";

const SHELLS = new Set<string>(SHELL_TOOLS);
export const EDITORS: ReadonlySet<string> = new Set([...FILE_TOOLS, "MultiEdit"]);

/** The net effect of the calls that ran, in the order given. `cwd` is for calls that recorded none. */
export function netChanges(events: readonly TranscriptEvent[], cwd = "/"): NetChanges {
  const ledger = new Ledger();
  const ids = new Set(events.flatMap(observationsOf).map(({ id }) => id));
  for (const event of events) if (event.kind === "tool") applyCall(ledger, event, cwd, ids);
  return ledger.result();
}

/** The net effect of several agents' calls, taken in the order that they ended. */
export function sharedChanges(agents: readonly { events: readonly TranscriptEvent[] }[], cwd?: string): NetChanges {
  const timed = agents.flatMap(({ events }) => {
    // One agent's calls keep their order even if the clock went back.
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

/** The record speaks for what a look can see, and the text for the rest. `ids` are the calls that count as one author. */
function applyCall(ledger: Ledger, event: ToolEvent, cwd: string, ids: ReadonlySet<string>): void {
  const records = observationsOf(event).filter(({ unfinished }) => !unfinished);
  // A file that is only no longer ignored looks new.
  const files = records.flatMap((record) => record.files).filter(({ notKept }) => notKept !== "ignored");
  const isCertain = new Map(files.map(({ path, rivals }) => [path, rivals.every((id) => ids.has(id))]));
  // A command in the background goes on after the look.
  const looks = event.tool_input.run_in_background === true ? [] : records;

  if (looks.length > 0) {
    // A path such as `$FILE` may be anywhere, so it stays in doubt if no change was seen.
    ledger.overruled = (path, reason) =>
      (reason !== "unknown" || files.length > 0) &&
      (isCertain.get(inRealFolder(path)) ?? looks.some(({ checkout }) => checkout.covers(path)));
  }
  if (event.result && ran(event.result)) applyText(ledger, event, event.result, resolvePath(cwd, event.cwd ?? ""));
  ledger.overruled = undefined;

  for (const { path, kind } of files.filter(({ checkedOut }) => !checkedOut)) {
    if (isCertain.get(path)) ledger.set(path, kind !== "create", kind !== "delete");
    else ledger.suspect(path);
  }
  // Hooks are not told the end of a call that is interrupted, nor by every client of one that fails.
  if (event.result && !ran(event.result)) return;
  for (const record of observationsOf(event).filter(({ unfinished }) => unfinished))
    for (const { path, checkedOut } of record.files) if (!checkedOut) ledger.suspect(path);
}

function applyText(ledger: Ledger, event: ToolEvent, result: ToolResult, cwd: string): void {
  const { tool_name, tool_input } = event;
  const failed = result.status !== "ok";
  ledger.see(cwd, "folder");
  if (SHELLS.has(tool_name)) return applyShell(ledger, { tool_name, tool_input, cwd }, result);
  const given = textOf(tool_input.file_path);
  // In a transcript whose paths were shortened for sharing, the folder and the file lack the same root.
  const path = given?.startsWith(`${event.cwd}/`) ? `.${given.slice(event.cwd?.length)}` : given;
  if (tool_name === "Read" && path && !failed) ledger.see(resolvePath(cwd, path), "file");
  if (!EDITORS.has(tool_name)) return;

  const edit = Array.isArray(tool_input.edits) ? fieldsOf(tool_input.edits[0]) : tool_input;
  const call = {
    hook_event_name: "PostToolUse",
    cwd,
    tool_name: tool_name === "MultiEdit" ? "Edit" : tool_name,
    tool_input: { ...tool_input, file_path: path, old_string: edit.old_string },
    tool_response: result.created || edit.old_string === "" ? { type: "create" } : {},
  };
  const changes = fileChanges(call);
  if (!failed) for (const change of changes) ledger.apply(change);
  else if (mayBePartial(changes)) for (const change of changes) ledger.doubt(change, "failed");
}
