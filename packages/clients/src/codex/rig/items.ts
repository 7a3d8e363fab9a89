import { uniqueId } from "../../common/rig/samples.ts";
import type { ScriptedToolCall } from "../../common/rig/script.ts";

/** One item of a conversation in the Responses API: a message, a call, or a call's output. */
export interface ResponseItem {
  type: string;
  role?: string;
  call_id?: string;
  content?: string | { type: string; text?: string }[];
  output?: string | { type: string; text?: string }[];
  [field: string]: unknown;
}

/** What Codex sends to the model. */
export interface ResponsesRequest {
  model: string;
  input: ResponseItem[];
  [field: string]: unknown;
}

export function textOf({ content, output }: ResponseItem): string {
  const parts = content ?? output ?? [];
  return typeof parts === "string" ? parts : parts.flatMap(({ text }) => text ?? []).join("\n");
}

/** A script names tools as hooks see them. The model knows several of them by other names. */
export function toItem(step: string | ScriptedToolCall): ResponseItem {
  if (typeof step === "string")
    return { type: "message", id: uniqueId("msg"), role: "assistant", content: [{ type: "output_text", text: step }] };

  const { tool, input = {} } = step;
  const { command, code, ...rest } = input as Record<string, unknown>;
  if (tool === "apply_patch") return freeform(tool, command);
  if (tool === "exec") return freeform(tool, code);
  if (tool === "Bash") return call("exec_command", { cmd: command, ...rest });
  const [, server, mcpTool] = /^(mcp__.+?)__(.+)$/.exec(tool.replaceAll(/\W/g, "_")) ?? [];
  if (mcpTool) return call(mcpTool, input, server);
  const [, namespace, name] = /^(collaboration)(.+)$/.exec(tool) ?? [];
  return call(name ?? tool, input, namespace);
}

function call(name: string, input: object, namespace?: string): ResponseItem {
  const ids = { id: uniqueId("fc"), call_id: uniqueId("call") };
  return { type: "function_call", ...ids, name, namespace, arguments: JSON.stringify(input) };
}

function freeform(name: string, input: unknown): ResponseItem {
  if (typeof input !== "string")
    throw new Error(`A scripted call of ${name} needs its text as input.${name === "exec" ? "code" : "command"}.`);
  return { type: "custom_tool_call", id: uniqueId("ctc"), call_id: uniqueId("call"), name, input };
}
