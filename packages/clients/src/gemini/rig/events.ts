import { resolve } from "node:path";
import { expectEvent, inSampleHome, SESSION_ID, withoutUndefined } from "../../common/rig/samples.ts";
import { toOwnEvent } from "../wire/events.ts";
import { toGeminiCall } from "../wire/tools.ts";

const SAMPLES = {
  SessionStart: { source: "startup" },
  SessionEnd: { reason: "exit" },
  UserPromptSubmit: { prompt: "Hello" },
  PreToolUse: {},
  PostToolUse: {},
  PostToolUseFailure: {},
  Stop: { prompt: "Hello", prompt_response: "All done.", stop_hook_active: false },
  PreCompact: { trigger: "manual" },
  Notification: { notification_type: "ToolPermission", message: "Tool Shell requires execution", details: {} },
};

/** The events that {@link geminiEvent} builds, by kit's names. */
export type GeminiEventName = keyof typeof SAMPLES;

/**
 * Builds any event as Gemini CLI would send it. Name the event and the call in kit's vocabulary, as a hook sees them:
 * the payload has Gemini's own names. A tool event is a Bash call unless `tool_name` says otherwise.
 *
 * @example
 * geminiEvent("PreToolUse", { tool_name: "Write", tool_input: { file_path: ".env", content: "KEY=1" } });
 */
export function geminiEvent(
  name: GeminiEventName,
  overrides: { cwd?: string; tool_name?: string; tool_input?: object; [field: string]: unknown } = {},
): object {
  expectEvent("Gemini CLI", name, SAMPLES);
  const { cwd = process.cwd(), tool_name = "Bash", tool_input = { command: "echo hello" }, ...others } = overrides;
  const { tool_response: llmContent = "", error: message = "The call failed.", ...fields } = others;
  const error = name === "PostToolUseFailure" ? { error: { message, type: "execution_failed" } } : {};
  return withoutUndefined({
    session_id: SESSION_ID,
    transcript_path: inSampleHome(".gemini/tmp/project/chats", `session-${SESSION_ID.slice(0, 8)}.jsonl`),
    cwd,
    hook_event_name: toOwnEvent(name),
    timestamp: new Date().toISOString(),
    ...SAMPLES[name],
    ...(name.includes("ToolUse") && callFields(tool_name, { ...tool_input }, cwd)),
    ...(name.startsWith("Post") && { tool_response: { llmContent, returnDisplay: "", ...error } }),
    ...fields,
  });
}

function callFields(tool: string, input: Record<string, unknown>, cwd: string): object {
  const { name, args } = toGeminiCall({ tool_name: tool, tool_input: input });
  // kit holds an edit by a relative path if the file is not there, and a sample's need not be.
  if (tool === "Edit" && typeof args.file_path === "string") args.file_path = resolve(cwd, args.file_path);
  const [, server_name, tool_name] = /^mcp__(.+?)__(.+)$/.exec(tool) ?? [];
  return { tool_name: name, tool_input: args, mcp_context: server_name && { server_name, tool_name } };
}

/** Gemini CLI's event before a shell command. The command is only text: nothing runs it. */
export function geminiBashEvent(command: string, overrides?: Record<string, unknown>): object {
  return geminiEvent("PreToolUse", { ...overrides, tool_input: { command } });
}
