import { fieldsOf } from "@kit/shared";
import { responseOf, type ToolCall } from "../../common/wire/tool-call.ts";

/** The text of a message or a result, which is a string, a part or a list of parts. */
export function textOfParts(content: unknown): string {
  return [content]
    .flat()
    .map((part) => (typeof part === "string" ? part : fieldsOf(part).text))
    .filter((text) => typeof text === "string")
    .join("\n");
}

/** What a tool printed, without what Gemini puts around it. A command's exit code is only there, as text. */
export function readOutput(ownTool: string, given: string): { text: string; exitCode?: number } {
  const text = /^<untrusted_context>\n(.*)\n<\/untrusted_context>/s.exec(given)?.[1] ?? given;
  if (ownTool !== "run_shell_command") return { text };
  const footer = /(?:\nExit Code: (-?\d+))?(?:\nSignal: .*)?(?:\nBackground PIDs: .*)?\nProcess Group PGID: \d+/g;
  const last = [...text.matchAll(footer)].at(-1);
  if (!last) return { text };
  return { text: text.slice(0, last.index).replace(/^Output: (?:\(empty\)$)?/, ""), exitCode: Number(last[1] ?? 0) };
}

/** A result in the shape of kit's `tool_response`. `display` is what Gemini keeps of it to show the user. */
export function toKitResponse(call: ToolCall, text: string, display: unknown): unknown {
  if (call.tool_name === "Bash" || call.tool_name === "PowerShell")
    return { stdout: text, stderr: "", interrupted: false };
  const { isNewFile, originalContent: originalFile } = fieldsOf(display);
  return responseOf(call, text, Boolean(isNewFile), { originalFile });
}
