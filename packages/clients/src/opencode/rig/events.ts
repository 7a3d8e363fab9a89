import { expectEvent, SESSION_ID, uniqueId, withoutUndefined } from "../../common/rig/samples.ts";
import { toOpenCodeCall } from "../wire/tools.ts";

const AGENT = { agent_id: "ses_d3c759171ffeSubagent", agent_type: "explore" };

/** The fields of each event that is not about a tool call. */
const EVENTS = {
  SessionStart: { source: "startup" },
  SessionEnd: { reason: "other" },
  UserPromptSubmit: { prompt: "Hello" },
  Stop: { stop_hook_active: false, last_assistant_message: "All done." },
  SubagentStart: { prompt: "Look around." },
  SubagentStop: { stop_hook_active: false, last_assistant_message: "All done." },
  PreToolUse: undefined,
  PermissionRequest: undefined,
  PostToolUse: undefined,
};

/** The events that {@link openCodeEvent} builds. */
export type OpenCodeEventName = keyof typeof EVENTS;

/**
 * Builds any event as kit's shim in OpenCode would send it. Give a call in kit's vocabulary, as a hook sees it: the
 * payload has OpenCode's own names. A tool event is a Bash call unless `tool_name` says otherwise.
 *
 * @example
 * openCodeEvent("PreToolUse", { tool_name: "Write", tool_input: { file_path: ".env", content: "KEY=1" } });
 */
export function openCodeEvent(
  name: OpenCodeEventName,
  overrides: { tool_name?: string; tool_input?: object; [field: string]: unknown } = {},
): object {
  expectEvent("OpenCode", name, EVENTS);
  const { tool_name = "Bash", tool_input = { command: "echo hello" }, tool_response = "", ...fields } = overrides;
  const call = toOpenCodeCall({ tool_name, tool_input: { ...tool_input } });
  const own = EVENTS[name] ?? {
    tool_name: call.name,
    tool_input: call.input,
    tool_use_id: uniqueId("call"),
    shell: tool_name === "PowerShell" ? "pwsh" : "bash",
    mcp_servers: /^mcp__(.+?)__/.exec(tool_name)?.slice(1) ?? [],
    tool_result: name === "PostToolUse" ? { title: "", output: tool_response, metadata: {} } : undefined,
  };
  const common = { hook_event_name: name, shim: "opencode", cwd: process.cwd(), session_id: SESSION_ID };
  return withoutUndefined({ ...common, ...(name.startsWith("Subagent") && AGENT), ...own, ...fields });
}

/** OpenCode's PreToolUse event for a shell command. The command is only text: nothing runs it. */
export function openCodeBashEvent(command: string, overrides?: Record<string, unknown>): object {
  return openCodeEvent("PreToolUse", { ...overrides, tool_input: { command } });
}
