import {
  firstRecord,
  lineBatches,
  SESSIONS,
  type ToolEvent,
  type TranscriptEvent,
  writerOf,
} from "@kit/clients/sessions";
import { type JsonObject, parseObject, textOf } from "@kit/shared";
import { decode } from "./stream.ts";

/** How much of the end is read. The larger size is tried if one big result fills the smaller. */
const TAIL_BYTES = [2 ** 20, 16 * 2 ** 20];

/** How a session began, and what it did last. */
export interface LatestCalls {
  /** The time of its first message. */
  began: string | undefined;
  /** What started Claude Code: `cli`, `sdk-cli` for `claude -p`, `sdk-ts` for the Agent SDK. */
  entrypoint: string | undefined;
  /** Those that have a result, oldest first. */
  calls: ToolEvent[];
}

/** The calls near the end of a transcript. It takes the same time however long the file is. */
export async function latestCalls(path: string): Promise<LatestCalls> {
  const first = (await firstRecord(path, isFromSession)) ?? {};
  const calls: ToolEvent[] = [];
  for (const bytes of TAIL_BYTES) {
    for await (const event of latestEvents(path, bytes)) if (event.kind === "tool" && event.result) calls.push(event);
    if (calls.length > 0) break;
  }
  return { began: textOf(first.timestamp), entrypoint: textOf(first.entrypoint), calls };
}

/** A file may open with bookkeeping, which has no folder. */
function isFromSession(record: JsonObject): boolean {
  return typeof record.cwd === "string" || [...SESSIONS.values()].some((client) => client.recognises?.(record));
}

/** The events in the last bytes of a transcript, calls with no result last. Lines that cannot be read are left out. */
export async function* latestEvents(path: string, lastBytes: number): AsyncGenerator<TranscriptEvent> {
  const first = (await firstRecord(path)) ?? {};
  const decoder = await writerOf(first).decoder(path, first);
  for await (const batch of lineBatches(path, { lastBytes })) {
    for (const { bytes, number } of batch) {
      const record = parseObject(bytes.toString());
      const decoded = record && decode(decoder, record, number);
      if (typeof decoded === "object") yield* decoded.events;
    }
  }
  yield* decoder.end();
}
