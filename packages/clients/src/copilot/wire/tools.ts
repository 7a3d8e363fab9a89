import { resolve } from "node:path";
import { isRecord } from "@kit/shared";
import { toKitMcpName, toolName } from "./mcp-names.ts";
import { callOfDiff } from "../../common/wire/patches.ts";
import { type FieldNames, renamed, renamedBack, responseOf, type ToolCall } from "../../common/wire/tool-call.ts";

/** kit's name for each of Copilot's. Most events have kit's already; transcripts and permission requests do not. */
const NAMES = new Map([
  ["bash", "Bash"],
  ["create", "Write"],
  ["edit", "Edit"],
  ["view", "Read"],
  ["grep", "Grep"],
  ["rg", "Grep"],
  ["glob", "Glob"],
  ["task", "Agent"],
  ["web_fetch", "WebFetch"],
]);

/** By kit's name for a tool. */
const FIELDS = new Map<string, FieldNames>([
  ["Write", { path: "file_path", file_text: "content" }],
  ["Edit", { path: "file_path", old_str: "old_string", new_str: "new_string" }],
  ["Read", { path: "file_path" }],
  ["Agent", { agent_type: "subagent_type" }],
]);

/** A call in kit's vocabulary, from a tool's name as any of Copilot's events or transcripts spells it. */
export function toKitCall(name: string, input: unknown, cwd: string): ToolCall {
  const tool_name = NAMES.get(name) ?? toKitMcpName(name, cwd);
  const isEdit = tool_name === "Edit" || tool_name === "apply_patch";
  if (isEdit && typeof input === "string" && input.includes("*** Begin Patch"))
    return { tool_name: "apply_patch", tool_input: { command: input } };
  if (!isRecord(input)) return { tool_name, tool_input: {} };
  // A permission request describes every change to a file as a diff.
  if (name === "edit" && typeof input.diff === "string" && typeof input.file_path === "string" && !("path" in input))
    return callOfDiff(resolve(cwd, input.file_path), input.diff);

  const fields = FIELDS.get(tool_name);
  if (!fields) return { tool_name, tool_input: input };
  const tool_input = renamed(input, fields);
  // Copilot does not expand `~`.
  if (typeof tool_input.file_path === "string") tool_input.file_path = resolve(cwd, tool_input.file_path);
  return { tool_name, tool_input };
}

/** A call as the model would make it. The input of a patch is its bare text. */
export function toCopilotCall({ tool_name, tool_input }: ToolCall): { name: string; input: unknown } {
  if (tool_name === "apply_patch") return { name: tool_name, input: tool_input.command };
  const name = [...NAMES].find(([, kits]) => kits === tool_name)?.[0] ?? toolName(tool_name);
  return { name, input: renamedBack(tool_input, FIELDS.get(tool_name)) };
}

/** The text that the model is given for a call, in the shape of kit's `tool_response`. */
export function toKitResponse(call: ToolCall, text: string): unknown {
  if (call.tool_name === "Bash")
    return { stdout: text.replace(/<shellId: [^\n]*>$/, ""), stderr: "", interrupted: false };
  // Its Write refuses a file that exists.
  return responseOf(call, text, true);
}
