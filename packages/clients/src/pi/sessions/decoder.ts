import { fieldsOf, isRecord, type JsonObject, recordsOf, textOf } from "@kit/shared";
import { textIn } from "../../common/sessions/content.ts";
import type { Decoder } from "../../common/sessions/contract.ts";
import type { EventOrigin, TextEvent, ToolEvent, ToolResult, TranscriptEvent } from "../../common/sessions/events.ts";
import { readFailure, toKitCall } from "../wire/tools.ts";

const WENT_BACK = "The conversation went back to an earlier point. What was done since then is not undone.";
const REFUSED = /^(?:kit\b|[A-Z][a-z]+ by the hook "|The user refused|Tool execution was blocked)/;

/** Entries form a tree. The calls on a branch that was left did run, so all are read, in the order that they happened. */
export class PiDecoder implements Decoder {
  readonly #pending = new Map<unknown, ToolEvent>();
  readonly #cwd: string | undefined;
  #last: string | undefined;

  constructor(first: JsonObject) {
    this.#cwd = textOf(first.cwd);
  }

  agentOf(): undefined {
    return undefined;
  }

  read(record: JsonObject, line: number): TranscriptEvent[] {
    if (record.type === "session") return [];
    const uuid = textOf(record.id);
    const origin = { line, timestamp: textOf(record.timestamp), cwd: this.#cwd, agentId: undefined, uuid };
    const branches = this.#last !== undefined && record.parentId !== this.#last;
    this.#last = uuid;
    const events =
      record.type === "message"
        ? this.#readMessage(fieldsOf(record.message), origin)
        : said("notice", textIn(record.summary ?? record.content), origin);
    return [...said("notice", branches ? WENT_BACK : "", origin), ...events];
  }

  end(): ToolEvent[] {
    return [...this.#pending.values()];
  }

  #readMessage(message: JsonObject, origin: EventOrigin): TranscriptEvent[] {
    const { role, content, command, errorMessage } = message;
    if (role === "system") return [];
    if (role === "toolResult") return this.#readResult(message, origin);
    if (role === "bashExecution") return said("notice", `The user ran: ${textIn(command)}`, origin);
    if (role !== "assistant") return said(role === "user" ? "prompt" : "notice", textIn(content), origin);
    for (const block of recordsOf(content))
      if (block.type === "toolCall") this.#pending.set(block.id, this.#callOf(block, origin));
    return [...said("message", textIn(content), origin), ...said("notice", textIn(errorMessage), origin)];
  }

  /** A script's calls are recorded in its own result, without what they gave. */
  #readResult(message: JsonObject, origin: EventOrigin): ToolEvent[] {
    const { toolCallId, content, isError, details, nestedCalls } = message;
    const call = this.#pending.get(toolCallId);
    this.#pending.delete(toolCallId);
    const inner = recordsOf(fieldsOf(nestedCalls).calls).map((one) => ({
      ...this.#callOf(one, call ?? origin),
      result: one.status === "unfinished" ? undefined : resultOf(textIn(one.error), one.status === "error", origin),
    }));
    const kept = isRecord(details) && { response: details, ...(details.created === true && { created: true }) };
    const result = { ...resultOf(textIn(content), isError === true, origin), ...kept };
    return call ? [{ ...call, result }, ...inner] : inner;
  }

  #callOf({ id, name, arguments: input }: JsonObject, origin: EventOrigin): ToolEvent {
    const named = toKitCall(textOf(name) ?? "", fieldsOf(input), this.#cwd ?? "/");
    return { ...origin, kind: "tool", tool_use_id: textOf(id) ?? "", ...named, result: undefined };
  }
}

function said(kind: TextEvent["kind"], text: string, origin: EventOrigin): TextEvent[] {
  return text ? [{ kind, text, ...origin, messageId: origin.uuid }] : [];
}

function resultOf(text: string, isError: boolean, { timestamp }: EventOrigin): ToolResult {
  if (!isError) return { status: "ok", text, timestamp };
  const failure = readFailure(text);
  return { status: !failure.exitCode && REFUSED.test(text) ? "denied" : "failed", ...failure, timestamp };
}
