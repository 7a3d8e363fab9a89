import {
  type AssistantLine,
  type ContentBlock,
  type MessageLine,
  type TranscriptLine,
  transcriptLineSchema,
  type UserLine,
} from "@kit/schemas/transcripts";
import { fieldsOf, textOf } from "@kit/shared";
import { tagged, textIn } from "../../common/sessions/content.ts";
import type { Decoder } from "../../common/sessions/contract.ts";
import type { AgentStatus, EventOrigin, ToolEvent, ToolResult, TranscriptEvent } from "../../common/sessions/events.ts";
import { agentIdOf, startsSubagent } from "./subagents.ts";

/** Text that the client, not the user, puts in a user's line. */
const INJECTED =
  /^(?:<(?:local-command-\w+|bash-std\w+|task-notification)>|\[Request interrupted by user|Stop hook feedback:)/;
/** Older clients mark a denial by its wording alone. */
const DENIED =
  /^(?:The user doesn't want to|Permission to use .* denied|Claude requested permissions|PreToolUse:\S+ hook)/;
const ENDINGS = new Map<unknown, AgentStatus>([
  ["completed", "completed"],
  ["failed", "failed"],
  ["killed", "cancelled"],
  ["stopped", "cancelled"],
]);

export class ClaudeDecoder implements Decoder {
  readonly schema: Decoder["schema"] = transcriptLineSchema;
  readonly #pending = new Map<string, ToolEvent>();
  /** Clients of the 1.0 series put subagents' lines among the main agent's, linked only by `parentUuid`. */
  readonly #chains = new Map<string, string>();
  readonly #fileAgentId: string | undefined;

  constructor(path: string) {
    this.#fileAgentId = agentIdOf(path);
  }

  isMessage(record: TranscriptLine): record is MessageLine {
    return record.type === "user" || record.type === "assistant" || record.type === "system";
  }

  /** The subagent that a line belongs to. A subagent with no id is known by the id of its first line. */
  agentOf(record: TranscriptLine): string | undefined {
    if (this.#fileAgentId || record.isSidechain !== true) return this.#fileAgentId;
    const uuid = textOf(record.uuid);
    if (typeof record.agentId === "string" || !uuid) return textOf(record.agentId);
    const chain = this.#chains.get(textOf(record.parentUuid) ?? "") ?? uuid;
    this.#chains.set(uuid, chain);
    return chain;
  }

  read(record: TranscriptLine, line: number): TranscriptEvent[] {
    const origin: EventOrigin = {
      line,
      timestamp: textOf(record.timestamp),
      cwd: textOf(record.cwd),
      agentId: this.agentOf(record),
      uuid: textOf(record.uuid),
    };
    if (record.type === "queue-operation") return agentEnd(textOf(record.content) ?? "", origin);
    if (record.type === "attachment") return queuedPrompt(record, origin);
    if (!this.isMessage(record) || record.type === "system") return [];
    return record.type === "user" ? this.#user(record, origin) : this.#assistant(record, origin);
  }

  end(): ToolEvent[] {
    return [...this.#pending.values()];
  }

  #assistant({ message, isApiErrorMessage }: AssistantLine, origin: EventOrigin): TranscriptEvent[] {
    for (const { type, id, name, input } of blocksOf(message.content)) {
      if (type !== "tool_use" || !id || !name) continue;
      this.#pending.set(id, {
        kind: "tool",
        ...origin,
        tool_use_id: id,
        tool_name: name,
        tool_input: fieldsOf(input),
        result: undefined,
      });
    }
    const text = textIn(message.content);
    const kind = isApiErrorMessage || message.model === "<synthetic>" ? "notice" : "message";
    return text ? [{ kind, ...origin, text, messageId: message.id }] : [];
  }

  #user(record: UserLine, origin: EventOrigin): TranscriptEvent[] {
    const results = blocksOf(record.message.content).filter(({ type }) => type === "tool_result");
    if (results.length === 0) return userText(record, textIn(record.message.content), origin);
    return results.flatMap((block) => {
      const call = this.#pending.get(block.tool_use_id ?? "");
      if (!call) return [];
      this.#pending.delete(call.tool_use_id);
      if (call.tool_name === "Bash" && origin.cwd !== call.cwd) this.#moveWaitingCalls(origin);
      return [{ ...call, result: resultOf(call, block, record) }];
    });
  }

  /** A `cd` also holds for the later calls of its message, whose lines were written before it ran. */
  #moveWaitingCalls({ agentId, cwd }: EventOrigin): void {
    for (const call of this.#pending.values()) if (call.agentId === agentId) call.cwd = cwd ?? call.cwd;
  }
}

function blocksOf(content: string | ContentBlock[]): ContentBlock[] {
  return typeof content === "string" ? [] : content;
}

function userText(record: Record<string, unknown>, text: string, origin: EventOrigin): TranscriptEvent[] {
  if (!text) return [];
  if (record.isMeta || record.isCompactSummary || INJECTED.test(text)) {
    return [{ kind: "notice", ...origin, text }, ...agentEnd(text, origin)];
  }
  const command = text.startsWith("<command-") ? tagged(text, "command-name") : undefined;
  return [
    { kind: "prompt", ...origin, text: command ? `${command} ${tagged(text, "command-args") ?? ""}`.trim() : text },
  ];
}

/** What the user types while the agent works reaches it as an attachment. */
function queuedPrompt(record: TranscriptLine, origin: EventOrigin): TranscriptEvent[] {
  const attachment = fieldsOf(record.attachment);
  return attachment.type === "queued_command" ? userText(attachment, textIn(attachment.prompt), origin) : [];
}

function agentEnd(text: string, origin: EventOrigin): TranscriptEvent[] {
  if (!text.startsWith("<task-notification>")) return [];
  const endedAgentId = tagged(text, "task-id");
  const status = ENDINGS.get(tagged(text, "status"));
  return endedAgentId && status
    ? [{ kind: "agent-end", ...origin, endedAgentId, status, text: tagged(text, "result") }]
    : [];
}

function resultOf(call: ToolEvent, block: ContentBlock, record: UserLine): ToolResult {
  const text = textIn(block.content);
  const response = fieldsOf(record.toolUseResult);
  const result = { text, timestamp: record.timestamp, response: record.toolUseResult };
  if (block.is_error) {
    const exitCode = /^Exit code (\d+)/.exec(text)?.[1];
    const status = record.toolDenialKind || DENIED.test(text) ? "denied" : "failed";
    return { status, ...result, ...(exitCode && { exitCode: Number(exitCode) }) };
  }
  if (call.tool_name === "Write") {
    const kind = record.toolResultWriteKind ?? response.type;
    return { status: "ok", ...result, created: kind ? kind === "create" : text.startsWith("File created") };
  }
  if (!startsSubagent(call.tool_name)) return { status: "ok", ...result };
  // The client adds the id after the subagent's report, which could quote another id, so the last one counts.
  const agentId = textOf(response.agentId) ?? [...text.matchAll(/^agentId: ([\w-]+)/gm)].at(-1)?.[1];
  const background = response.status === "async_launched" || text.startsWith("Async agent launched");
  return { status: "ok", ...result, agentId, background };
}
