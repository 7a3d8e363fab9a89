import { resolve } from "node:path";
import { unescape } from "node:querystring";
import { fieldsOf, type JsonObject, parseObject, textOf } from "@kit/shared";
import { isTooDeep } from "../../common/sessions/nesting.ts";
import { textIn } from "../../common/sessions/content.ts";
import type { ToolEvent, ToolResult } from "../../common/sessions/events.ts";

export type Call = Pick<ToolEvent, "tool_name" | "tool_input" | "cwd">;
export type Outcome = Omit<ToolResult, "timestamp">;

/** A call as the model wrote it, in the form that a hook gets. */
export function requestedCall(name: string, input: string, cwd: string | undefined): Call {
  if (name === "apply_patch") return { tool_name: name, tool_input: { command: input }, cwd };
  if (name === "exec") return { tool_name: name, tool_input: { code: input }, cwd };
  const parsed = parseObject(input);
  const args = parsed && !isTooDeep(parsed) ? parsed : { input };
  if (!["exec_command", "shell_command", "shell"].includes(name)) return { tool_name: name, tool_input: args, cwd };
  const workdir = textOf(args.workdir);
  return {
    tool_name: "Bash",
    tool_input: { command: shellLine(args.cmd ?? args.command) },
    cwd: workdir ? resolve(cwd ?? "/", workdir) : cwd,
  };
}

/** A refused call leaves no item, so in code mode only the script tells of it. A script of one literal call is read. */
export function onlyCallIn(script: string, cwd: string | undefined): Call | undefined {
  const [, name, argument] = /^\s*(?:text\()?await tools\.(\w+)\((.*["}])\)\)?;?\s*$/s.exec(script) ?? [];
  const value = parseObject(`{"value":${argument}}`)?.value;
  return name && argument && value ? requestedCall(name, textOf(value) ?? argument, cwd) : undefined;
}

/** What the model was told of a call that left no item. */
export function outcomeOf(text: string): Outcome {
  if (/^(?:Script error:\n)?(?:Command|Tool call) blocked by \w+ hook/m.test(text.slice(0, 200)))
    return { status: "denied", text };
  const [header = ""] = text.split("\nOutput:", 1);
  const code = /^(?:Exit code:|Process exited with code) (-?\d+)/m.exec(header)?.[1];
  if (code) return { status: code === "0" ? "ok" : "failed", text, exitCode: Number(code) };
  const failed = /^(?:Script failed|aborted|unsupported call|[\w ]{0,40}\b(?:failed|rejected)\b)/.test(header);
  return { status: failed ? "failed" : "ok", text };
}

/** The call that an item records. Items look the same with and without code mode. */
export function completedCall(item: JsonObject, cwd: string | undefined): { call: Call; outcome: Outcome } | undefined {
  const status = item.status === "completed" ? "ok" : item.status === "declined" ? "denied" : "failed";
  switch (item.type) {
    case "CommandExecution": {
      const exitCode = typeof item.exit_code === "number" ? item.exit_code : undefined;
      return {
        call: { tool_name: "Bash", tool_input: { command: shellLine(item.command) }, cwd: folderOf(item.cwd) ?? cwd },
        outcome: { status, text: textIn(item.aggregated_output), response: item, exitCode },
      };
    }
    case "FileChange":
      return {
        call: { tool_name: "apply_patch", tool_input: { command: patchOf(fieldsOf(item.changes)) }, cwd },
        outcome: { status, text: textIn(item.stdout) + textIn(item.stderr), response: item },
      };
    case "McpToolCall": {
      const result = fieldsOf(item.result);
      const tool_name = `mcp__${textIn(item.server).replaceAll("-", "_")}__${textIn(item.tool)}`;
      return {
        call: { tool_name, tool_input: fieldsOf(item.arguments), cwd },
        outcome: { status: result.isError ? "failed" : status, text: textIn(result.content), response: item.result },
      };
    }
    default:
      return undefined;
  }
}

function shellLine(command: unknown): string {
  if (!Array.isArray(command)) return textIn(command);
  const words = command.map(textIn);
  if (words.length === 3 && /^-l?c$/.test(words[1] ?? "")) return words[2] ?? "";
  // Not `shellQuote`: subagent tracking reads through here on the hook path, which must not wait for @kit/effects.
  return words.map((word) => `'${word.replaceAll("'", String.raw`'\''`)}'`).join(" ");
}

function folderOf(cwd: unknown): string | undefined {
  const text = textOf(cwd);
  // Unlike fileURLToPath, this does not throw on a damaged URL.
  return text?.startsWith("file://") ? unescape(text.slice("file://".length)) : text;
}

/** A patch with the same effect as the recorded changes. */
function patchOf(changes: JsonObject): string {
  const sections = Object.entries(changes).map(([path, value]) => {
    const { type, content, unified_diff, move_path } = fieldsOf(value);
    if (type === "delete") return `*** Delete File: ${path}\n`;
    if (type === "add")
      return `*** Add File: ${path}\n${linesOf(content)
        .map((line) => `+${line}\n`)
        .join("")}`;
    const move = typeof move_path === "string" ? `*** Move to: ${move_path}\n` : "";
    const diff = linesOf(unified_diff).filter((line) => /^[-+ @]/.test(line));
    return `*** Update File: ${path}\n${move}${diff.map((line) => (line.startsWith("@@") ? "@@\n" : `${line}\n`)).join("")}`;
  });
  return `*** Begin Patch\n${sections.join("")}*** End Patch\n`;
}

function linesOf(text: unknown): string[] {
  return text ? textIn(text).replace(/\n$/, "").split("\n") : [];
}
