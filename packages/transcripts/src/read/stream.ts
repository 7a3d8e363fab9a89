import {
  type Decoder,
  exportedLines,
  isTooDeep,
  lineBatches,
  type LinePlace,
  MAX_LINE_BYTES,
  MAX_NESTING,
  type Problem,
  type RawLine,
  type TranscriptEvent,
  writerOf,
} from "@kit/clients/sessions";
import type { MessageLine, TranscriptLine } from "@kit/schemas/transcripts";
import { type JsonObject, parseObject } from "@kit/shared";
import { messagesOf } from "./messages.ts";

/** All that one line gave. */
export interface DecodedLine {
  kind: "line";
  agentId: string | undefined;
  /** Unset for a call that never got a result, which comes after the last line. */
  record: TranscriptLine | undefined;
  messages: MessageLine[];
  events: TranscriptEvent[];
}

/**
 * The prompts, messages and calls in one transcript of any client, in bounded memory. A call comes when its result
 * does, and calls with no result come last. A line that cannot be read comes as a problem.
 *
 * @example
 * for await (const event of streamTranscript(path)) if (event.kind === "tool") console.log(event.tool_name);
 */
export async function* streamTranscript(path: string): AsyncGenerator<TranscriptEvent | Problem> {
  for await (const decoded of decodedLines(path)) {
    if (decoded.kind === "problem") yield decoded;
    else yield* decoded.events;
  }
}

export async function firstPromptIn(path: string): Promise<string | undefined> {
  for await (const event of streamTranscript(path)) if (event.kind === "prompt") return event.text;
  return undefined;
}

/** Lines before `fromLine` are skipped, except the first, which tells the client. */
export async function* decodedLines(path: string, fromLine = 1): AsyncGenerator<DecodedLine | Problem> {
  const file: { decoder?: Decoder } = {};
  for await (const batch of batchesOf(path)) {
    for (const line of batch) {
      if (file.decoder && line.number < fromLine) continue;
      yield decodeLine(path, line, file);
    }
  }
  yield* unanswered(file.decoder);
}

/** The first line that is an object gives `file` its decoder. */
export async function decodeLine(
  path: string,
  { bytes, number: line, tooLong }: RawLine,
  file: { decoder?: Decoder | undefined },
): Promise<DecodedLine | Problem> {
  const record = parseObject(bytes.toString());
  if (record) file.decoder ??= await writerOf(record).decoder(path, record);
  const read = record && file.decoder ? decode(file.decoder, record, line) : whyUnreadable(tooLong);
  return typeof read === "string" ? { kind: "problem", path, line, message: read } : read;
}

/** The calls that have no result yet. */
export function unanswered(decoder: Decoder | undefined): DecodedLine[] {
  return (decoder?.end() ?? []).map((call) => {
    const messages = decoder?.isMessage ? [] : messagesOf(call);
    return { kind: "line", agentId: call.agentId, record: undefined, messages, events: [call] };
  });
}

/** `after` is for a file that is not compressed. An export always comes whole. */
export async function* batchesOf(path: string, after?: LinePlace): ReturnType<typeof lineBatches> {
  const exported = await exportedLines(path);
  if (!exported) return yield* lineBatches(path, { after });
  yield exported.map((record, index) => ({
    number: index + 1,
    end: Infinity,
    bytes: Buffer.from(JSON.stringify(record)),
    tooLong: false,
  }));
}

function whyUnreadable(tooLong: boolean): string {
  return tooLong
    ? `it is longer than ${MAX_LINE_BYTES / 2 ** 20} MB`
    : "it is not a whole JSON object; it may have been cut off";
}

/** The decoded line, or why it cannot be read. */
export function decode(decoder: Decoder, value: JsonObject, line: number): DecodedLine | string {
  if (isTooDeep(value)) return `it nests more than ${MAX_NESTING} levels deep`;
  const issue = decoder.schema?.safeParse(value).error?.issues[0];
  if (issue) return `${issue.path.join(".")}: ${issue.message}`;
  // Not the schema's copy, which has its fields in another order.
  const record = value as TranscriptLine;
  const events = decoder.read(record, line);
  const messages = decoder.isMessage ? (decoder.isMessage(record) ? [record] : []) : events.flatMap(messagesOf);
  return { kind: "line", agentId: decoder.agentOf(record), record, messages, events };
}
