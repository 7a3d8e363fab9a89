import { attempt, checkoutOf, fieldsOf, type JsonObject, textOf } from "@kit/shared";
import type { Decoder } from "../../common/sessions/contract.ts";
import type { EventOrigin, ToolEvent, ToolResult, TranscriptEvent } from "../../common/sessions/events.ts";
import { isStopFeedback } from "../../common/wire/reply-parts.ts";
import { servers } from "../servers.ts";
import { decode } from "../wire/decode.ts";
import { subagentOf } from "./export.ts";

/** A refusal is an error like any other, told only by its words: OpenCode's own, or kit's. */
const REFUSED =
  /^The user (?:rejected permission|has specified a rule)|^\w+ by the hook "|^kit\b|the hook "[^"]+" failed/;

/** Each line is whole in itself: see `linesOf`. */
export class OpenCodeDecoder implements Decoder {
  readonly #cwd: string | undefined;
  /** Nothing marks a call as an MCP server's, so today's config must tell. */
  readonly #servers: string[];

  constructor(first: JsonObject) {
    const cwd = (this.#cwd = textOf(fieldsOf(first.openCodeSession).directory));
    this.#servers = attempt(() => servers.declared(checkoutOf(cwd ?? ".")).map(({ name }) => name)) ?? [];
  }

  agentOf(record: JsonObject): string | undefined {
    return textOf(record.agentId);
  }

  read(record: JsonObject, line: number): TranscriptEvent[] {
    const part = fieldsOf(record.part);
    const agentId = this.agentOf(record);
    const origin = {
      line,
      timestamp: timestampOf(fieldsOf(fieldsOf(part.state).time ?? part.time).start ?? fieldsOf(record.time).created),
      cwd: textOf(record.cwd) ?? this.#cwd,
      agentId,
      agentType: agentId && textOf(record.agent),
    };
    if (part.type === "tool") return [this.#call(part, origin)];
    const text = part.type === "text" && textOf(part.text);
    if (!text) return [];
    const kind = record.role !== "user" ? "message" : part.synthetic || isStopFeedback(text) ? "notice" : "prompt";
    // A fork gives new ids to what it copies, so a prompt is known by its time.
    return [{ kind, text, ...origin, messageId: kind === "message" ? textOf(record.messageId) : undefined }];
  }

  end(): ToolEvent[] {
    return [];
  }

  #call(part: JsonObject, origin: EventOrigin): ToolEvent {
    const call = decode({
      hook_event_name: "PreToolUse",
      cwd: origin.cwd,
      mcp_servers: this.#servers,
      tool_name: textOf(part.tool) ?? "",
      tool_input: fieldsOf(fieldsOf(part.state).input),
    });
    const { tool_name = "", tool_input = {}, cwd } = call;
    const tool_use_id = textOf(part.callID) ?? "";
    return { kind: "tool", ...origin, cwd: textOf(cwd), tool_use_id, tool_name, tool_input, result: resultOf(part) };
  }
}

function resultOf(part: JsonObject): ToolResult | undefined {
  const { status, output, error, metadata, time } = fieldsOf(part.state);
  if (status !== "completed" && status !== "error") return undefined;
  const { exit, exists, background } = fieldsOf(metadata);
  const text = textOf(error ?? output) ?? "";
  return {
    status: status === "error" ? (REFUSED.test(text) ? "denied" : "failed") : exit || exit === null ? "failed" : "ok",
    text,
    timestamp: timestampOf(fieldsOf(time).end),
    exitCode: typeof exit === "number" ? exit : undefined,
    agentId: subagentOf(part),
    ...(background === true && { background }),
    ...(typeof exists === "boolean" && { created: !exists }),
  };
}

function timestampOf(time: unknown): string | undefined {
  return new Date(Number(time)).toJSON() ?? undefined;
}
