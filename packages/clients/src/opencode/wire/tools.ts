import { resolve } from "node:path";
import { type FieldNames, renamed, renamedBack, responseOf, type ToolCall } from "../../common/wire/tool-call.ts";
import { toKitMcpName, toolName } from "./mcp-names.ts";

type Fields = Record<string, unknown>;

const PATH = { filePath: "file_path" };

/** Each of OpenCode's tools that kit has a name for, with kit's names for the fields that differ. */
const TOOLS: readonly [own: string, kits: string, fields?: FieldNames][] = [
  ["bash", "Bash"],
  ["bash", "PowerShell"],
  ["read", "Read", PATH],
  ["write", "Write", PATH],
  ["edit", "Edit", { ...PATH, oldString: "old_string", newString: "new_string", replaceAll: "replace_all" }],
  ["apply_patch", "apply_patch", { patchText: "command" }],
  ["glob", "Glob"],
  ["grep", "Grep", { include: "glob" }],
  ["task", "Agent"],
  ["webfetch", "WebFetch"],
  ["websearch", "WebSearch"],
  ["todowrite", "TodoWrite"],
  ["skill", "Skill", { name: "skill" }],
  ["question", "AskUserQuestion"],
  ["plan_exit", "ExitPlanMode"],
  ["lsp", "LSP"],
  ["list_mcp_resources", "ListMcpResourcesTool"],
  ["read_mcp_resource", "ReadMcpResourceTool"],
];

export const BUILT_IN: readonly string[] = TOOLS.map(([, kits]) => kits);

/** A call in kit's vocabulary. `servers` are the names of the session's MCP servers. */
export function toKitCall(name: string, input: Fields, cwd: string, servers: readonly string[] = []): ToolCall {
  const [, tool_name, fields] = TOOLS.find(([own]) => own === name) ?? [];
  if (!tool_name) return { tool_name: toKitMcpName(name, servers), tool_input: input };
  const tool_input = renamed(input, fields);
  if (typeof tool_input.file_path === "string") tool_input.file_path = resolve(cwd, tool_input.file_path);
  return { tool_name, tool_input };
}

/** A call as the model would make it. */
export function toOpenCodeCall({ tool_name, tool_input }: ToolCall): { name: string; input: Fields } {
  const [name = toolName(tool_name), , fields] = TOOLS.find(([, kits]) => kits === tool_name) ?? [];
  return { name, input: renamedBack(tool_input, fields) };
}

/** The text that the model is given for a call, in the shape of kit's `tool_response`. */
export function toKitResponse(call: ToolCall, text: string, metadata: Fields = {}): unknown {
  if (call.tool_name === "Bash" || call.tool_name === "PowerShell")
    return { stdout: text, stderr: "", interrupted: metadata.exit === null };
  return responseOf(call, text, !metadata.exists);
}
