import { stat } from "node:fs/promises";
import { openBytes } from "./bytes.ts";
import { TranscriptError, cannotRead } from "./errors.ts";

/** The longest line that is read. A longer one is skipped without being held in memory. */
export const MAX_LINE_BYTES: number = 64 * 1024 * 1024;

export interface LinePlace {
  /** Counted from 1, blank lines included. */
  number: number;
  /** The offset in the file of its line feed, or of where that would be. */
  end: number;
}

export interface RawLine extends LinePlace {
  /** Without the line end or a byte order mark. The memory is reused for the next batch: decode or copy it first. */
  bytes: Buffer;
  /** The line is over the limit, and `bytes` is empty. */
  tooLong: boolean;
}

export interface LineOptions {
  /** How much is read at a time. Default: 1 MB. */
  chunkBytes?: number;
  maxLineBytes?: number;
  /** Reads only the end of a file that is not compressed. Lines are numbered from there, and the first may be cut. */
  lastBytes?: number;
  /** Starts at the end of this line, in a file that is not compressed. If it has grown, the rest comes under its number. */
  after?: LinePlace | undefined;
}

const LF = 0x0a;
const EMPTY = Buffer.alloc(0);

/**
 * A file's lines that are not blank, undecoded, in memory bounded by its longest line. They come in batches, one for
 * each read, because a promise for each line costs more than finding it.
 */
export async function* lineBatches(path: string, options: LineOptions = {}): AsyncGenerator<RawLine[]> {
  const { chunkBytes = 1024 * 1024, maxLineBytes = MAX_LINE_BYTES, lastBytes = Infinity, after } = options;
  const fail = (error: unknown): never => {
    throw cannotRead(path, error);
  };
  const stats = await stat(path).catch(fail);
  // A pipe could block for ever, and would be empty when it is read again.
  if (!stats.isFile())
    throw new TranscriptError("unreadable", `${path} is a folder or a pipe. Give the path of a session's .jsonl file.`);
  let position = after?.end ?? Math.max(0, stats.size - lastBytes);
  const file = await openBytes(path, position).catch(fail);
  let buffer = Buffer.allocUnsafe(chunkBytes);
  // The start of an unfinished line, kept at the front of the buffer.
  let held = 0;
  let overflowed = false;
  let number = after ? after.number - 1 : 0;

  const add = (batch: RawLine[], line: Buffer, end: number): void => {
    number++;
    if (number === 1 && !overflowed) refuseUtf16(path, line);
    const tooLong = overflowed || line.length > maxLineBytes;
    const bytes = tooLong ? EMPTY : trimmed(line);
    if (tooLong || bytes.length > 0) batch.push({ number, end, bytes, tooLong });
    overflowed = false;
  };

  try {
    for (;;) {
      if (held === buffer.length) buffer = Buffer.concat([buffer], Math.min(held * 2, maxLineBytes + 1));
      const bytesRead = await file.read(buffer, held, Math.min(chunkBytes, buffer.length - held)).catch(fail);
      position += bytesRead;
      const data = buffer.subarray(0, held + bytesRead);
      const batch: RawLine[] = [];
      let start = 0;
      for (let end = data.indexOf(LF, held); end >= 0; end = data.indexOf(LF, start)) {
        add(batch, data.subarray(start, end), position - data.length + end);
        start = end + 1;
      }
      if (bytesRead === 0) add(batch, data, position);
      if (batch.length > 0) yield batch;
      if (bytesRead === 0) return;
      held = data.length - start;
      overflowed ||= held > maxLineBytes;
      if (overflowed) held = 0;
      else if (start > 0) data.copy(buffer, 0, start);
    }
  } finally {
    await file.close();
  }
}

function trimmed(line: Buffer): Buffer {
  const start = line[0] === 0xef && line[1] === 0xbb && line[2] === 0xbf ? 3 : 0;
  let end = line.length;
  while (end > start && (line[end - 1] === 0x0d || line[end - 1] === 0x20 || line[end - 1] === 0x09)) end--;
  return start === 0 && end === line.length ? line : line.subarray(start, end);
}

function refuseUtf16(path: string, [first, second]: Buffer): void {
  if ((first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff)) {
    throw new TranscriptError("unreadable", `${path} is encoded as UTF-16. Save it as UTF-8, as the clients do.`);
  }
}
