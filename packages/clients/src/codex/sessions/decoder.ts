import { type RolloutLine, rolloutLineSchema } from "@kit/schemas/transcripts";
import { fieldsOf, type JsonObject, textOf } from "@kit/shared";
import { threadOf } from "./find.ts";
import { textIn } from "../../common/sessions/content.ts";
import type { Decoder } from "../../common/sessions/contract.ts";
import type { EventOrigin, TextEvent, ToolEvent, TranscriptEvent } from "../../common/sessions/events.ts";
import { completedCall, onlyCallIn, outcomeOf, requestedCall } from "./calls.ts";

const SPEAKERS = new Map<unknown, TextEvent["kind"]>([
  ["UserMessage", "prompt"],
  ["AgentMessage", "message"],
  ["HookPrompt", "notice"],
]);

/**
 * A rollout records most things twice: as Codex's own summary (an item), and as the traffic with the model. Items are
 * preferred, and the traffic is read for the calls that left no item.
 */
export class CodexDecoder implements Decoder {
  readonly schema: Decoder["schema"] = rolloutLineSchema;
  readonly #agentId: string | undefined;
  /** A subagent's rollout opens with a copy of its parent's history, which ends here. */
  readonly #firstOwnOrdinal: number;
  readonly #pending = new Map<string, ToolEvent>();
  /** Subagents, by the call that started them. */
  readonly #started = new Map<string, string>();
  #cwd: string | undefined;
  #lastItemLine = 0;
  #hasMessageItems: boolean;

  constructor(first: JsonObject) {
    const thread = threadOf("", first);
    const meta = fieldsOf(first.payload);
    this.#agentId = thread?.parentId && thread.id;
    this.#cwd = thread?.cwd;
    this.#firstOwnOrdinal = Number(meta.subagent_history_start_ordinal ?? 0);
    this.#hasMessageItems = meta.history_mode === "paginated";
  }

  read({ type, payload = {}, timestamp, ordinal = Infinity }: RolloutLine, line: number): TranscriptEvent[] {
    if (ordinal < this.#firstOwnOrdinal) return [];
    if (type === "turn_context") this.#cwd = textOf(payload.cwd) ?? this.#cwd;
    const origin = { line, timestamp, cwd: this.#cwd, agentId: this.#agentId };
    if (type === "response_item") return this.#traffic(payload, origin);
    if (type !== "event_msg") return [];
    if (payload.type === "item_completed") return this.#item(fieldsOf(payload.item), origin);
    if (this.#hasMessageItems || (payload.type !== "user_message" && payload.type !== "agent_message")) return [];
    return [{ kind: payload.type === "user_message" ? "prompt" : "message", ...origin, text: textIn(payload.message) }];
  }

  agentOf(): string | undefined {
    return this.#agentId;
  }

  end(): ToolEvent[] {
    return [...this.#pending.values()];
  }

  #item(item: JsonObject, origin: EventOrigin): TranscriptEvent[] {
    const id = textIn(item.id);
    const kind = SPEAKERS.get(item.type);
    if (kind) {
      this.#hasMessageItems = true;
      return [{ kind, ...origin, text: textIn(item.content ?? item.fragments), messageId: id }];
    }
    if (item.type === "SubAgentActivity") {
      const agentId = textIn(item.agent_thread_id);
      if (item.kind === "started") this.#started.set(id, agentId);
      if (item.kind !== "completed") return [];
      return [{ kind: "agent-end", ...origin, endedAgentId: agentId, status: "completed", text: undefined }];
    }
    const completed = completedCall(item, origin.cwd);
    if (!completed) return [];
    const requested = this.#pending.get(id);
    this.#pending.delete(id);
    this.#lastItemLine = origin.line;
    const { call, outcome } = completed;
    const tool_input = requested?.tool_name === call.tool_name ? requested.tool_input : call.tool_input;
    return [
      {
        kind: "tool",
        ...(requested ?? origin),
        tool_use_id: id,
        ...call,
        tool_input,
        result: { ...outcome, timestamp: origin.timestamp },
      },
    ];
  }

  #traffic(payload: JsonObject, origin: EventOrigin): TranscriptEvent[] {
    const id = textIn(payload.call_id);
    if (payload.type === "function_call" || payload.type === "custom_tool_call") {
      const namespace = textIn(payload.namespace);
      const name =
        namespace + (namespace.startsWith("mcp__") && !namespace.endsWith("__") ? "__" : "") + textIn(payload.name);
      const call = requestedCall(name, textIn(payload.arguments ?? payload.input), origin.cwd);
      this.#pending.set(id, { kind: "tool", ...origin, tool_use_id: id, ...call, result: undefined });
      return [];
    }
    const call = this.#pending.get(id);
    return call ? this.#answered(call, textIn(payload.output), origin) : [];
  }

  #answered(call: ToolEvent, text: string, { timestamp }: EventOrigin): ToolEvent[] {
    // The command is still running. Its item comes when it ends.
    if (call.tool_name === "Bash" && /^Process running with session ID/m.test(text.slice(0, 200))) return [];
    this.#pending.delete(call.tool_use_id);
    const agentId = this.#started.get(call.tool_use_id);
    const result = { ...outcomeOf(text), timestamp, ...(agentId && { agentId, background: true }) };
    if (call.tool_name !== "exec") return [{ ...call, result }];
    const leftItems = this.#lastItemLine > call.line;
    if (result.status === "ok") return leftItems ? [] : [{ ...call, result }];
    return [{ ...call, ...(!leftItems && onlyCallIn(textIn(call.tool_input.code), call.cwd)), result }];
  }
}
