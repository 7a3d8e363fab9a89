import { resolve } from "node:path";
import { expectEvent, inSampleHome, SESSION_ID, withoutUndefined } from "../../common/rig/samples.ts";
import type { ScriptedToolCall } from "../../common/rig/script.ts";
import { nativeCall } from "./calls.ts";

/** What an event is built from. */
interface Sample {
  session: string;
  cwd: string;
  call: ScriptedToolCall;
  /** The text of the call's result. */
  response: unknown;
}

const AGENT_ID = "5b1f0c52-7d0e-4c1a-9a53-0e6c8f4b2d17";

const base = (name: string, { session, cwd }: Sample) => ({
  hook_event_name: name,
  session_id: session,
  timestamp: new Date().toISOString(),
  cwd,
});
/** Three events come in camelCase, however the entry spells their name. */
const camelBase = ({ session, cwd }: Sample) => ({ sessionId: session, timestamp: Date.now(), cwd });
const transcript = ({ session }: Sample) => inSampleHome(".copilot/session-state", session, "events.jsonl");
const agent = ({ session }: Sample) => ({ agent_id: AGENT_ID, agent_type: "explore", parent_agent_id: session });
const stop = (name: string, sample: Sample) => ({
  ...base(name, sample),
  transcript_path: transcript(sample),
  stop_reason: "end_turn",
  stop_hook_active: false,
});

function toolEvent(name: string, sample: Sample): object {
  const { hookName, input } = nativeCall(sample.call);
  return { ...base(name, sample), tool_name: hookName, tool_input: input };
}

/** A permission request names the kind of action rather than the tool, and shows a change to a file as a diff. */
function permissionFor({ call: { tool, input = {} }, cwd }: Sample): object {
  const { file_path, content, old_string, new_string } = input as Record<string, string | undefined>;
  if (tool !== "Write" && tool !== "Edit")
    return { toolName: tool === "Bash" ? "bash" : tool.replace(/^mcp__(.+?)__/, "$1/"), toolInput: input };
  const path = resolve(cwd, file_path ?? "");
  const lines = (mark: string, text = "") => (text.match(/^.+$|^(?=\n)/gm) ?? []).map((line) => `${mark}${line}\n`);
  const [removed, added] = [lines("-", old_string), lines("+", content ?? new_string)];
  const before = tool === "Write" ? "create file mode 100644\n--- a/dev/null" : `--- a${path}`;
  const header = `${before}\n+++ b${path}\n@@ -1,${removed.length} +1,${added.length} @@\n`;
  return { toolName: "edit", toolInput: { file_path: path, diff: [header, ...removed, ...added].join("") } };
}

/** The events that {@link copilotEvent} builds. */
export type CopilotEventName =
  | "SessionStart"
  | "SessionEnd"
  | "UserPromptSubmit"
  | "PreToolUse"
  | "PostToolUse"
  | "PostToolUseFailure"
  | "PermissionRequest"
  | "Stop"
  | "SubagentStart"
  | "SubagentStop"
  | "PreCompact"
  | "Notification";

const EVENTS: Record<CopilotEventName, (name: string, sample: Sample) => object> = {
  SessionStart: (name, sample) => ({ ...base(name, sample), source: "new", initial_prompt: "Hello" }),
  SessionEnd: (name, sample) => ({ ...base(name, sample), reason: "complete" }),
  UserPromptSubmit: (name, sample) => ({ ...base(name, sample), prompt: "Hello" }),
  PreToolUse: toolEvent,
  PostToolUse: (name, sample) => ({
    ...toolEvent(name, sample),
    tool_result: { result_type: "success", text_result_for_llm: sample.response },
  }),
  PostToolUseFailure: (name, sample) => ({ ...toolEvent(name, sample), error: "The call failed." }),
  PermissionRequest: (_name, sample) => ({
    hookName: "permissionRequest",
    ...camelBase(sample),
    ...permissionFor(sample),
    permissionSuggestions: [],
  }),
  Stop: stop,
  SubagentStart: (_name, sample) => ({
    ...camelBase(sample),
    transcriptPath: transcript(sample),
    agentName: "explore",
    ...agent(sample),
  }),
  SubagentStop: (name, sample) => ({
    ...stop(name, sample),
    ...agent(sample),
    agent_name: "explore",
    last_assistant_message: "All done.",
  }),
  PreCompact: (name, sample) => ({ ...base(name, sample), transcript_path: transcript(sample), trigger: "manual" }),
  Notification: (name, sample) => ({
    ...camelBase(sample),
    hook_event_name: name,
    title: "Permission needed",
    message: "Run a command",
    notification_type: "permission_prompt",
  }),
};

/**
 * Builds any event as Copilot CLI would send it. Give a call in kit's vocabulary, as a hook sees it: the payload has
 * Copilot's own names. A tool event is a Bash call unless `tool_name` says otherwise.
 *
 * @example
 * copilotEvent("PreToolUse", { tool_name: "Write", tool_input: { file_path: ".env", content: "KEY=1" } });
 */
export function copilotEvent(
  name: CopilotEventName,
  overrides: {
    session_id?: string;
    cwd?: string;
    tool_name?: string;
    tool_input?: object;
    [field: string]: unknown;
  } = {},
): object {
  expectEvent("Copilot CLI", name, EVENTS);
  const { session_id: session = SESSION_ID, cwd = process.cwd(), tool_response: response = "", ...others } = overrides;
  const { tool_name: tool = "Bash", tool_input: input = { command: "echo hello" }, ...fields } = others;
  return withoutUndefined({ ...EVENTS[name](name, { session, cwd, call: { tool, input }, response }), ...fields });
}

/** Copilot CLI's PreToolUse event for a shell command. The command is only text: nothing runs it. */
export function copilotBashEvent(command: string, overrides?: Record<string, unknown>): object {
  return copilotEvent("PreToolUse", { ...overrides, tool_input: { command } });
}
