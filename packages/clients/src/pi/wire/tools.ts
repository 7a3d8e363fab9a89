import { fieldsOf, type JsonObject } from "@kit/shared";
import { type FieldNames, renamed, renamedBack, responseOf, type ToolCall } from "../../common/wire/tool-call.ts";
import { toolName } from "./mcp-names.ts";
import { foundPath, writtenPath } from "./tool-path.ts";

const PATH = { path: "file_path" };

/** Each of pi's tools that kit has a name for, with kit's names for the fields that differ. */
const TOOLS: readonly [own: string, kits: string, fields?: FieldNames][] = [
  ["bash", "Bash"],
  ["powershell", "PowerShell"],
  ["read", "Read", PATH],
  ["write", "Write", PATH],
  ["edit", "Edit", PATH],
  ["grep", "Grep", { ignoreCase: "-i", context: "-C", limit: "head_limit" }],
  ["find", "Glob"],
  ["tool_search", "ToolSearch"],
  ["list_mcp_resources", "ListMcpResourcesTool"],
  ["read_mcp_resource", "ReadMcpResourceTool"],
];

export const BUILT_IN: readonly string[] = [...TOOLS.map(([, kits]) => kits), "ls", "codemode"];

const FIND_PATHS = ["read", "edit", "grep", "find", "ls"];
const isShell = (tool: string): boolean => tool === "Bash" || tool === "PowerShell";

/** A call in kit's vocabulary. */
export function toKitCall(name: string, given: JsonObject, cwd: string): ToolCall {
  const [, tool_name = name, fields] = TOOLS.find(([own]) => own === name) ?? [];
  const input = { ...given };
  const locate = name === "write" ? writtenPath : FIND_PATHS.includes(name) && foundPath;
  if (locate && typeof input.path === "string") input.path = locate(input.path, cwd);
  if (name !== tool_name && isShell(tool_name) && typeof input.timeout === "number") input.timeout *= 1000;
  if (name === "grep") Object.assign(input, { output_mode: "content" }, asRegex(input));
  const { edits, ...rest } = input;
  const flat = name === "edit" && Array.isArray(edits) ? { ...rest, ...joinEdits(edits.map(fieldsOf)) } : input;
  return { tool_name, tool_input: renamed(flat, fields) };
}

/** A call as the model would make it. */
export function toPiCall({ tool_name, tool_input }: ToolCall): { name: string; input: JsonObject } {
  const [name = toolName(tool_name), , fields] = TOOLS.find(([, kits]) => kits === tool_name) ?? [];
  const input = renamedBack(tool_input, fields);
  if (isShell(tool_name) && typeof input.timeout === "number") input.timeout /= 1000;
  if (tool_name === "Grep") delete input.output_mode;
  return { name, input: tool_name === "Edit" ? { path: input.path, edits: editsOf(input) } : input };
}

/** kit's Grep always takes a regular expression. */
function asRegex({ literal, pattern }: JsonObject): JsonObject {
  return literal ? { literal: false, pattern: String(pattern).replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&") } : {};
}

/** Several replacements as one Edit, so that a hook which reads or rewrites `new_string` deals with them all. */
function joinEdits(edits: readonly JsonObject[]): JsonObject {
  const [olds, news] = [edits.map(({ oldText }) => oldText), edits.map(({ newText }) => newText)];
  const all = [...olds, ...news].join("");
  let mark = "⋮";
  while (all.includes(mark)) mark += mark;
  const separator = `\n${mark}\n`;
  return { old_string: olds.join(separator), new_string: news.join(separator), edit_separator: separator };
}

/** An Edit's replacements, unless its two sides no longer pair up. */
export function editsOf({ old_string, new_string, edit_separator: separator }: JsonObject): object[] | undefined {
  const parts = (text: unknown): unknown[] =>
    typeof text === "string" && typeof separator === "string" ? text.split(separator) : [text];
  const [olds, news] = [parts(old_string), parts(new_string)];
  return olds.length === news.length ? olds.map((oldText, at) => ({ oldText, newText: news[at] })) : undefined;
}

/** The text that the model is given for a call, in the shape of kit's `tool_response`. */
export function toKitResponse(call: ToolCall, text: string, created = false): unknown {
  return isShell(call.tool_name) ? { stdout: text, stderr: "", interrupted: false } : responseOf(call, text, created);
}

/** What a failed command printed, and its exit code, which pi puts after that. */
export function readFailure(text: string): { text: string; exitCode?: number } {
  const last = [...text.matchAll(/^Command exited with code (\d+)$/gm)].at(-1);
  return last ? { text: text.slice(0, last.index).trimEnd(), exitCode: Number(last[1]) } : { text };
}
