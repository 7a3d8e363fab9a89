// Written from Cursor's published format. Nothing here has been tried on Cursor itself.
import { resolve } from "node:path";
import { isRecord, type JsonObject } from "@kit/shared";
import { decodePayload, NEEDS_APPROVAL, paragraphs, setFields, STOP_NOW } from "../common/wire/reply-parts.ts";
import type { Verdict } from "../common/wire/verdict.ts";
import type { Client, Payload, Reply } from "../contract.ts";
import { profile } from "./profile.ts";

/** kit's name for each of Cursor's tools. A deletion is an Edit that leaves nothing. */
const TOOLS = new Map([
  ["Shell", "Bash"],
  ["StrReplace", "Edit"],
  ["Delete", "Edit"],
  ["Task", "Agent"],
]);

/** Cursor names an MCP tool `MCP:<tool>`, without its server. */
const MCP_PREFIX = "mcp__unknown__";

export const wire: Client = {
  ...profile,
  translations: {
    PreToolUse: {
      ask: "Denies, and says that approval is needed",
      addContext: "Sent only with a denial",
      halt: "Denies the call; the turn goes on, and the model is told to stop",
    },
    PostToolUse: { block: "Sent as context", halt: "The turn goes on, and the model is told to stop" },
    UserPromptSubmit: { addContext: "Not sent", halt: "Drops the prompt" },
  },
  fields: { suppressOutput: "boolean", terminalSequence: "string" },
  projectDirVariable: "CLAUDE_PROJECT_DIR",
  // Its default is not published.
  passesAfterTimeout: 30,
  toolName: (name) => name,
  isAliasOf: (name, written) => name.startsWith(MCP_PREFIX) && written.endsWith(`__${name.slice(MCP_PREFIX.length)}`),
  textLimits: () => [],
  decode,
  encode,
};

function decode(payload: unknown): Payload {
  if (!isRecord(payload) || typeof payload.hook_event_name !== "string") return decodePayload(payload, profile.events);
  const { tool_output: output, ...event } = payload;
  const input = isRecord(event.tool_input) ? event.tool_input : {};
  // Any of these may be empty. The shell tool has a folder of its own.
  const own = event.tool_name === "Shell" ? [input.cwd, input.working_directory] : [];
  const folders = [[event.workspace_roots].flat()[0], event.cwd, ...own];
  const cwd = resolve(...folders.filter((folder) => typeof folder === "string"));
  return decodePayload(
    {
      ...event,
      hook_event_name: eventName(payload.hook_event_name, event),
      session_id: event.conversation_id ?? event.session_id,
      cwd,
      ...(typeof event.loop_count === "number" && { stop_hook_active: event.loop_count > 0 }),
      ...(typeof event.tool_name === "string" && toKitCall(event.tool_name, input, cwd)),
      ...(output !== undefined && { tool_response: toKitResponse(output) }),
      ...(event.hook_event_name === "sessionStart" && { source: "startup" }),
      ...(typeof event.subagent_type === "string" && { agent_type: event.subagent_type }),
    },
    profile.events,
  );
}

function eventName(name: string, { status = "completed" }: JsonObject): string {
  // A turn that the user aborted, or that failed, is no Stop.
  if (name === "stop" && status !== "completed") return "TurnEndedEarly";
  return name === "beforeSubmitPrompt" ? "UserPromptSubmit" : name.charAt(0).toUpperCase() + name.slice(1);
}

function toKitCall(name: string, input: JsonObject, cwd: string): { tool_name: string; tool_input: JsonObject } {
  const tool_name = TOOLS.get(name) ?? name.replace(/^MCP:/, MCP_PREFIX);
  const path = input.file_path ?? input.path;
  if (!["Write", "Edit", "Read"].includes(tool_name) || typeof path !== "string")
    return { tool_name, tool_input: input };
  const emptied = name === "Delete" ? { old_string: "", new_string: "" } : {};
  return { tool_name, tool_input: { ...input, ...emptied, file_path: resolve(cwd, path) } };
}

/** A tool's output comes as JSON in a string. */
function toKitResponse(output: unknown): unknown {
  try {
    return JSON.parse(String(output));
  } catch {
    return output;
  }
}

function encode({ hook_event_name: event }: Payload, verdict: Verdict): Reply {
  const { decision, reasons, input, contexts, halts } = verdict;
  const stop = halts.length > 0 ? [STOP_NOW] : [];
  switch (event) {
    case "PreToolUse": {
      if (decision === undefined || decision === "allow")
        return setFields({ permission: decision, updated_input: input && toCursorInput(input) });
      const message = paragraphs([...reasons, ...(decision === "deny" ? [] : [NEEDS_APPROVAL]), ...stop, ...contexts]);
      return { permission: "deny", user_message: message, agent_message: message };
    }
    case "UserPromptSubmit": {
      const message = paragraphs([...reasons, ...halts]);
      return message ? { continue: false, user_message: message } : undefined;
    }
    case "Stop":
    case "SubagentStop":
      return halts.length > 0 ? undefined : setFields({ followup_message: paragraphs([...reasons, ...contexts]) });
    default:
      return setFields({
        additional_context: paragraphs([...reasons, ...halts, ...stop, ...contexts]),
        updated_mcp_tool_output: verdict.native.updatedMCPToolOutput,
      });
  }
}

/** A tool that takes `path` must get a rewritten `file_path` there. */
function toCursorInput(input: JsonObject): JsonObject {
  const { file_path: path, ...rest } = input;
  return path !== undefined && "path" in rest ? { ...rest, path } : input;
}
