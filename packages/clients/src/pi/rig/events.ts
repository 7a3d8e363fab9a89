import { expectEvent, SESSION_ID, uniqueId, withoutUndefined } from "../../common/rig/samples.ts";
import { outputText } from "../../common/wire/reply-parts.ts";
import { toPiCall } from "../wire/tools.ts";

/** The fields of each event that is not about a tool call. */
const EVENTS = {
  SessionStart: { source: "startup", model: "scripted" },
  SessionEnd: { reason: "other" },
  UserPromptSubmit: { prompt: "Hello" },
  Stop: { stop_hook_active: false, last_assistant_message: "All done." },
  PreCompact: { trigger: "manual", custom_instructions: null },
  PostCompact: { trigger: "manual", compact_summary: "The story so far." },
  PreToolUse: undefined,
  PostToolUse: undefined,
  PostToolUseFailure: undefined,
};

/** The events that {@link piEvent} builds. */
export type PiEventName = keyof typeof EVENTS;

/**
 * Builds any event as kit's shim in pi would send it. Give a call in kit's vocabulary, as a hook sees it: the payload
 * has pi's own names. A tool event is a Bash call unless `tool_name` says otherwise. With `has_ui: true`, pi can ask.
 *
 * @example
 * piEvent("PreToolUse", { tool_name: "Write", tool_input: { file_path: ".env", content: "KEY=1" } });
 */
export function piEvent(
  name: PiEventName,
  overrides: { tool_name?: string; tool_input?: object; [field: string]: unknown } = {},
): object {
  expectEvent("pi", name, EVENTS);
  const { tool_name = "Bash", tool_input = { command: "echo hello" }, tool_response = "", error, ...rest } = overrides;
  const call = toPiCall({ tool_name, tool_input: { ...tool_input } });
  const text = outputText(name === "PostToolUse" ? tool_response : (error ?? "Command exited with code 1"));
  const own = EVENTS[name] ?? {
    tool_name: call.name,
    tool_input: call.input,
    tool_use_id: uniqueId("call"),
    tool_result: name === "PreToolUse" ? undefined : { content: [{ type: "text", text }] },
  };
  const session = { cwd: process.cwd(), session_id: SESSION_ID, transcript_path: "", has_ui: false };
  return withoutUndefined({ hook_event_name: name, shim: "pi", ...session, ...own, ...rest });
}

/** pi's PreToolUse event for a shell command. The command is only text: nothing runs it. */
export function piBashEvent(command: string, overrides?: Record<string, unknown>): object {
  return piEvent("PreToolUse", { ...overrides, tool_input: { command } });
}
