import {
  type MessageLine,
  type TranscriptLine,
  rolloutLineSchema,
  transcriptLineSchema,
} from "@kit/schemas/transcripts";
import { type JsonObject, MAX_NESTING, isTooDeep, parseObject } from "../json.ts";
import { MAX_LINE_BYTES, lineBatches } from "../lines.ts";
import { agentIdOf } from "../sessions/claude-code.ts";
import { isRolloutLine } from "../sessions/codex.ts";
import { ClaudeDecoder, isMessage } from "./claude-code.ts";
import { CodexDecoder } from "./codex/decoder.ts";
import { messagesOf } from "./codex/messages.ts";
import type { Problem, TranscriptEvent } from "./events.ts";

/** All that one line gave. */
export interface Entry {
  kind: "entry";
  agentId: string | undefined;
  /** Unset for what is only settled at the end of the file. */
  record: TranscriptLine | undefined;
  messages: MessageLine[];
  events: TranscriptEvent[];
}

/**
 * The prompts, messages and calls in one transcript of either client, in bounded memory. A call comes when its result
 * does, and calls with no result come last. A line that cannot be read comes as a problem.
 *
 * @example
 * for await (const event of streamTranscript(path)) if (event.kind === "tool") console.log(event.tool_name);
 */
export async function* streamTranscript(path: string): AsyncGenerator<TranscriptEvent | Problem> {
  for await (const entry of entriesOf(path)) {
    if (entry.kind === "problem") yield entry;
    else yield* entry.events;
  }
}

/** Lines before `fromLine` are skipped, except the first, which tells the client. */
export async function* entriesOf(path: string, fromLine = 1): AsyncGenerator<Entry | Problem> {
  let decoder: ClaudeDecoder | CodexDecoder | undefined;
  for await (const batch of lineBatches(path)) {
    for (const { bytes, number: line, tooLong } of batch) {
      if (decoder && line < fromLine) continue;
      const record = parseObject(bytes.toString());
      if (record) decoder ??= isRolloutLine(record) ? new CodexDecoder(record) : new ClaudeDecoder(agentIdOf(path));
      const read = record && decoder ? decode(decoder, record, line) : faultOf(tooLong);
      yield typeof read === "string" ? { kind: "problem", path, line, message: read } : read;
    }
  }
  for (const call of decoder?.end() ?? []) {
    const messages = decoder instanceof CodexDecoder ? messagesOf(call) : [];
    yield { kind: "entry", agentId: call.agentId, record: undefined, messages, events: [call] };
  }
}

function faultOf(tooLong: boolean): string {
  return tooLong
    ? `it is longer than ${MAX_LINE_BYTES / 2 ** 20} MB`
    : "it is not a whole JSON object; it may have been cut off";
}

/** The entry, or why there is none. */
export function decode(decoder: ClaudeDecoder | CodexDecoder, value: JsonObject, line: number): Entry | string {
  if (isTooDeep(value)) return `it nests more than ${MAX_NESTING} levels deep`;
  const { error } = (decoder instanceof CodexDecoder ? rolloutLineSchema : transcriptLineSchema).safeParse(value);
  const [issue] = error?.issues ?? [];
  if (issue) return `${issue.path.join(".")}: ${issue.message}`;
  // Not the schema's copy, which has its fields in another order.
  const record = value as TranscriptLine;
  const events = decoder.read(record, line);
  if (decoder instanceof CodexDecoder) {
    return { kind: "entry", agentId: decoder.agentId, record, messages: events.flatMap(messagesOf), events };
  }
  return {
    kind: "entry",
    agentId: decoder.agentOf(record),
    record,
    messages: isMessage(record) ? [record] : [],
    events,
  };
}
