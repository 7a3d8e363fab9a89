import { fieldsOf, isRecord, type JsonObject, recordsOf, textOf } from "@kit/shared";
import type { Decoder } from "../../common/sessions/contract.ts";
import type { EventOrigin, TextEvent, ToolEvent, ToolResult, TranscriptEvent } from "../../common/sessions/events.ts";
import { isStopFeedback } from "../../common/wire/reply-parts.ts";
import { withoutContext } from "../wire/prompts.ts";
import { readOutput, textOfParts } from "../wire/results.ts";
import { toKitCall } from "../wire/tools.ts";

const ENDED = new Set<unknown>(["success", "error", "cancelled"]);
const REFUSED = /^(?:Tool execution (?:blocked|denied)|Agent execution stopped by hook|\[Operation Cancelled\])/;

/** A message is written again, whole, each time that it changes. Lines without an id only restate earlier ones. */
export class GeminiDecoder implements Decoder {
  readonly #pending = new Map<string, ToolEvent>();
  /** The ids of the messages and calls that have been reported. */
  readonly #reported = new Set<string>();
  readonly #agentId: string | undefined;
  readonly #cwd: string | undefined;

  constructor(first: JsonObject, cwd: string | undefined) {
    this.#agentId = first.kind === "subagent" ? textOf(first.sessionId) : undefined;
    this.#cwd = cwd;
  }

  agentOf(): string | undefined {
    return this.#agentId;
  }

  read(record: JsonObject, line: number): TranscriptEvent[] {
    const id = textOf(record.id);
    if (!id) return [];
    const origin = { line, timestamp: textOf(record.timestamp), cwd: this.#cwd, agentId: this.#agentId, uuid: id };
    const calls = recordsOf(record.toolCalls);
    const said = this.#reported.has(id) ? undefined : saidIn(record);
    if (said) this.#reported.add(id);
    return [
      ...(said ? [{ ...said, ...origin, messageId: id }] : []),
      ...calls.flatMap((call) => this.#readCall(call, origin)),
    ];
  }

  end(): ToolEvent[] {
    return [...this.#pending.values()];
  }

  #readCall(call: JsonObject, origin: EventOrigin): ToolEvent[] {
    const id = textOf(call.id) ?? "";
    if (this.#reported.has(id)) return [];
    const [, tool_name, server_name] = /^(.+) \((.+) MCP Server\)$/.exec(textOf(call.displayName) ?? "") ?? [];
    const name = textOf(call.name) ?? "";
    const { why_unclear: _, ...named } = toKitCall(name, fieldsOf(call.args), this.#cwd ?? "/", {
      server_name,
      tool_name,
    });
    // Gemini may have found the file in another folder.
    const { filePath } = fieldsOf(call.resultDisplay);
    if (named.tool_name === "Edit" && filePath) named.tool_input.file_path = filePath;
    const begun = this.#pending.get(id) ?? { kind: "tool", ...origin, tool_use_id: id, result: undefined };
    const event: ToolEvent = { ...begun, ...named };
    this.#pending.set(id, event);
    if (!ENDED.has(call.status)) return [];
    this.#pending.delete(id);
    this.#reported.add(id);
    return [{ ...event, result: resultOf(name, call) }];
  }
}

function saidIn({ type, content, displayContent }: JsonObject): Pick<TextEvent, "kind" | "text"> | undefined {
  if (type !== "user") {
    const text = textOfParts([content].flat().filter((part) => !fieldsOf(part).thought));
    return text ? { kind: type === "gemini" ? "message" : "notice", text } : undefined;
  }
  const whole = textOfParts(content);
  const typed = textOfParts([displayContent ?? content].flat().map((part) => withoutContext(textOfParts(part)))).trim();
  const isPrompt = typed && !isStopFeedback(textOfParts([content].flat()[0])) && !whole.startsWith("<session_context>");
  return isPrompt ? { kind: "prompt", text: typed } : whole ? { kind: "notice", text: whole } : undefined;
}

function resultOf(name: string, { status, result, resultDisplay, timestamp, agentId }: JsonObject): ToolResult {
  const { output, error } = fieldsOf(fieldsOf(fieldsOf([result].flat()[0]).functionResponse).response);
  const { text, exitCode } = readOutput(name, textOf(error) ?? textOf(output) ?? "");
  const isRefused = status === "cancelled" || (status === "error" && REFUSED.test(text));
  const { isNewFile } = fieldsOf(resultDisplay);
  return {
    status: isRefused ? "denied" : status === "error" || exitCode ? "failed" : "ok",
    text,
    timestamp: textOf(timestamp),
    exitCode,
    agentId: textOf(agentId),
    ...(isRecord(resultDisplay) && { response: resultDisplay }),
    ...(typeof isNewFile === "boolean" && { created: isNewFile }),
  };
}
