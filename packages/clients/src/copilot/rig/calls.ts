import type { ScriptedToolCall } from "../../common/rig/script.ts";
import { toCopilotCall } from "../wire/tools.ts";

/** A call in Copilot's own words: the model's name for the tool, the name in a hook's payload, and the input. */
export function nativeCall({ tool, input = {} }: ScriptedToolCall): { name: string; hookName: string; input: unknown } {
  // Copilot refuses a command that has no description.
  const tool_input = { ...(tool === "Bash" && { description: "Run a command" }), ...input };
  const call = toCopilotCall({ tool_name: tool, tool_input });
  if (tool !== "apply_patch") return { ...call, hookName: tool.startsWith("mcp__") ? call.name : tool };
  if (typeof call.input !== "string") throw new Error("A call of apply_patch needs its text as input.command.");
  return { ...call, hookName: "Edit" };
}
