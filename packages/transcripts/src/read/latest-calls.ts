import { open } from "node:fs/promises";
import { cannotRead, type Decoder, firstRecord, SESSIONS, type ToolEvent, writerOf } from "@kit/clients/sessions";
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
  let calls: ToolEvent[] = [];
  for (const bytes of TAIL_BYTES) {
    const tail = await tailOf(path, bytes);
    calls = callsIn(tail.toString(), await writerOf(first).decoder(path, first));
    if (calls.length > 0 || tail.length < bytes) break;
  }
  return { began: textOf(first.timestamp), entrypoint: textOf(first.entrypoint), calls };
}

/** A file may open with bookkeeping, which has no folder. */
function isFromSession(record: JsonObject): boolean {
  return typeof record.cwd === "string" || [...SESSIONS.values()].some((client) => client.recognises?.(record));
}

async function tailOf(path: string, bytes: number): Promise<Buffer> {
  const file = await open(path).catch((error: unknown) => Promise.reject(cannotRead(path, error)));
  try {
    const { size } = await file.stat();
    const length = Math.min(size, bytes);
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, size - length);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** Lines are numbered from the start of the text, whose first may be cut. */
function callsIn(text: string, decoder: Decoder): ToolEvent[] {
  return text.split("\n").flatMap((line, index) => {
    const record = parseObject(line);
    const decoded = record && decode(decoder, record, index + 1);
    return typeof decoded === "object" ? decoded.events.filter((event) => event.kind === "tool") : [];
  });
}
