import { fieldsOf, type JsonObject, recordsOf, textOf } from "@kit/shared";
import { textIn } from "../../common/sessions/content.ts";
import type { Decoder } from "../../common/sessions/contract.ts";
import type { EventOrigin, TextEvent, ToolEvent, ToolResult, TranscriptEvent } from "../../common/sessions/events.ts";
import type { ToolCall } from "../../common/wire/tool-call.ts";
import { toKitCall } from "../wire/tools.ts";
import { folderIn } from "./find.ts";

const NO_TYPE = { error: { issues: [{ path: ["type"], message: "expected a string" }] } };

interface Subagent {
  type: string | undefined;
  /** Unset if the main agent started it. */
  callerId: string | undefined;
  lastMessage?: string | undefined;
}

export class CopilotDecoder implements Decoder {
  readonly schema: Decoder["schema"] = { safeParse: (record) => (textOf(fieldsOf(record).type) ? {} : NO_TYPE) };
  readonly #pending = new Map<string, ToolEvent>();
  /** By the call that started each. */
  readonly #started = new Map<string, Pick<ToolResult, "agentId" | "background">>();
  readonly #subagents = new Map<string | undefined, Subagent>();
  /** When a hook blocks a stop, its reason is then recorded as if the user had typed it. */
  readonly #blockReasons = new Set<string>();
  #cwd: string | undefined;

  constructor(first: JsonObject) {
    this.#cwd = folderIn(first);
  }

  agentOf(record: JsonObject): string | undefined {
    const agentId = textOf(record.agentId);
    // The end of a subagent is reported to its caller, though the line bears the subagent's own id.
    const ends = record.type === "subagent.completed" || record.type === "subagent.failed";
    return ends ? this.#subagents.get(agentId)?.callerId : agentId;
  }

  read(record: JsonObject, line: number): TranscriptEvent[] {
    const data = fieldsOf(record.data);
    const agentId = this.agentOf(record);
    const subagent = this.#subagents.get(agentId);
    if (!agentId) this.#cwd = folderIn(record) ?? this.#cwd;
    const origin: EventOrigin = {
      line,
      timestamp: textOf(record.timestamp),
      cwd: this.#cwd,
      agentId,
      agentType: subagent?.type,
      uuid: textOf(record.id),
    };
    const said = (kind: TextEvent["kind"], text = textIn(data.content)): TextEvent[] =>
      text ? [{ kind, ...origin, text, messageId: textOf(data.messageId) }] : [];
    const callId = textIn(data.toolCallId);

    switch (record.type) {
      case "user.message":
        return said(this.#isPrompt(data, agentId) ? "prompt" : "notice");
      case "assistant.message":
        if (subagent) subagent.lastMessage = textIn(data.content) || subagent.lastMessage;
        return said("message");
      case "system.notification":
        return said("notice");
      case "session.error":
        return said("notice", textIn(data.message));
      case "session.compaction_complete":
        return said("notice", textIn(data.summaryContent));
      case "hook.end": {
        const { decision, reason } = fieldsOf(data.output);
        if (decision === "block" && textIn(data.hookType).endsWith("Stop")) this.#blockReasons.add(textIn(reason));
        return [];
      }
      case "tool.execution_start": {
        const call = callIn(data, this.#cwd ?? "/");
        this.#pending.set(callId, { kind: "tool", ...origin, tool_use_id: callId, ...call, result: undefined });
        return [];
      }
      case "tool.execution_complete": {
        const call = this.#pending.get(callId);
        this.#pending.delete(callId);
        return call ? [{ ...call, result: { ...resultIn(data, origin), ...this.#started.get(callId) } }] : [];
      }
      case "subagent.started":
        this.#started.set(callId, { agentId, background: data.executionMode === "background" });
        if (agentId)
          this.#subagents.set(agentId, { type: textOf(data.agentName), callerId: this.#pending.get(callId)?.agentId });
        return [];
      case "subagent.completed":
      case "subagent.failed": {
        const status = record.type === "subagent.failed" ? "failed" : data.cancelled ? "cancelled" : "completed";
        const endedAgentId = textIn(record.agentId);
        const text = textOf(data.error) ?? this.#subagents.get(endedAgentId)?.lastMessage;
        return [{ kind: "agent-end", ...origin, endedAgentId, status, text }];
      }
      default:
        return [];
    }
  }

  end(): ToolEvent[] {
    return [...this.#pending.values()];
  }

  /** A message with a `source` is from the client, unless it is a parent's to its subagent. */
  #isPrompt({ content, source, isAutopilotContinuation }: JsonObject, agentId: string | undefined): boolean {
    if (this.#blockReasons.delete(textIn(content)) || isAutopilotContinuation) return false;
    return !source || source === "user" || (agentId !== undefined && textIn(source).startsWith("agent-"));
  }
}

function callIn({ toolName, mcpServerName, mcpToolName, arguments: input }: JsonObject, cwd: string): ToolCall {
  // Unlike a hook's event, a transcript says where the server's name ends.
  const name = mcpServerName && mcpToolName ? `${textIn(mcpServerName)}/${textIn(mcpToolName)}` : textIn(toolName);
  return toKitCall(name, input, cwd);
}

function resultIn(data: JsonObject, { timestamp }: EventOrigin): ToolResult {
  if (data.success !== true) {
    const { code, message } = fieldsOf(data.error);
    return { status: code === "denied" || code === "rejected" ? "denied" : "failed", text: textIn(message), timestamp };
  }
  // To Copilot, a command succeeded if it ran, whatever its exit code.
  const { exitCode } = fieldsOf(data.shellExecution);
  const [edit] = recordsOf(data.fileEdits);
  return {
    status: exitCode ? "failed" : "ok",
    text: textIn(fieldsOf(data.result).content),
    timestamp,
    response: data.result,
    ...(typeof exitCode === "number" && { exitCode }),
    ...(edit && { created: edit.kind === "create" }),
  };
}
