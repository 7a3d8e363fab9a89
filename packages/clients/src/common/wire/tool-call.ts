import type { JsonObject } from "@kit/shared";

/** A call in kit's vocabulary. */
export interface ToolCall {
  tool_name: string;
  tool_input: Record<string, unknown>;
}

/** By a client's name for a field of a tool's input: kit's. */
export type FieldNames = Readonly<Record<string, string>>;

/** An input in kit's words. A renamed field replaces one that had its new name, since it is the one that counts. */
export function renamed(input: JsonObject, names: FieldNames = {}): JsonObject {
  const result = { ...input };
  for (const [from, to] of Object.entries(names)) {
    if (!(from in input)) continue;
    delete result[from];
    result[to] = input[from];
  }
  return result;
}

export function renamedBack(input: JsonObject, names: FieldNames = {}): JsonObject {
  return renamed(input, Object.fromEntries(Object.entries(names).map(([own, kits]) => [kits, own])));
}

/**
 * The `tool_response` of any tool but a shell, from the text that the model is given. `created` says that a Write made
 * a new file, and `before` is what the client tells of the old one.
 */
export function responseOf(
  { tool_name, tool_input }: ToolCall,
  text: string,
  created: boolean,
  before: { originalFile?: unknown } = {},
): unknown {
  const { file_path: filePath, content, old_string: oldString, new_string: newString } = tool_input;
  if (tool_name === "Write")
    return created ? { type: "create", filePath, content } : { type: "update", filePath, content, ...before };
  if (tool_name === "Edit") return { filePath, oldString, newString, ...before };
  if (tool_name === "Read") return { type: "text", file: { filePath, content: text } };
  return tool_name.startsWith("mcp__") ? [{ type: "text", text }] : text;
}
