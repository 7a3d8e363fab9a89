import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { codeOf, isRecord } from "@kit/shared";
import type { OutcomeRecord } from "./run-log.ts";
import type { RunRecord } from "./run-record.ts";

/** A log file as it was when the folder was listed. */
export interface LogFile {
  path: string;
  ino: number;
  size: number;
  mtimeMs: number;
}

interface Position extends Pick<LogFile, "size" | "mtimeMs"> {
  /** The file's first bytes. They tell it from a removed file whose inode it was given. */
  head: string;
  /** Just past the last whole line that was read. */
  offset: number;
}

const CHUNK_BYTES = 65_536;
const HEAD_BYTES = 100;
const NEWLINE = 10;
const RECORD_START = '{"version":1,"time":"';

/** Reads each line of a log folder once. It knows files by inode, since rotation renames them. */
export class LogCursor {
  readonly #folder: string;
  readonly #positions = new Map<number, Position>();
  readonly #onLoss: (() => void) | undefined;

  /** `onLoss` is called when lines that were read are no longer there. */
  constructor(folder: string, onLoss?: () => void) {
    this.#folder = folder;
    this.#onLoss = onLoss;
  }

  /** The files with something unread, least recently written first. */
  changed(): LogFile[] {
    const gone = new Set(this.#positions.keys());
    const files = (ifPresent(() => readdirSync(this.#folder)) ?? [])
      .filter((name) => name.endsWith(".jsonl"))
      .flatMap((name) => {
        const path = `${this.#folder}/${name}`;
        const stats = statSync(path, { throwIfNoEntry: false });
        if (!stats?.isFile()) return [];
        const { ino, size, mtimeMs } = stats;
        gone.delete(ino);
        const known = this.#positions.get(ino);
        return known?.size === size && known.mtimeMs === mtimeMs ? [] : [{ path, ino, size, mtimeMs }];
      })
      .sort((a, b) => a.mtimeMs - b.mtimeMs);
    if (gone.size > 0) this.#onLoss?.();
    return files;
  }

  /** The file's unread records, from byte `from` on. A line that is still being written waits for the next call. */
  *read(file: LogFile, from = 0): Generator<RunRecord | OutcomeRecord> {
    const descriptor = ifPresent(() => openSync(file.path, "r"));
    if (descriptor === undefined) return;
    try {
      const { ino, size, mtimeMs } = fstatSync(descriptor);
      // Rotated since the listing. The next one has both files.
      if (ino !== file.ino) return;
      const head = readAt(descriptor, 0, HEAD_BYTES).toString("latin1");
      const known = this.#positions.get(ino);
      const resumed = known && head.startsWith(known.head) && known.offset <= size ? known.offset : 0;
      if (resumed < (known?.offset ?? 0)) this.#onLoss?.();
      const position = { head, offset: Math.max(resumed, from), size, mtimeMs };
      this.#positions.set(ino, position);
      for (const line of linesOf(descriptor, position.offset, size)) {
        position.offset += line.length + 1;
        const record = recordIn(line.toString());
        if (record) yield record;
      }
    } finally {
      closeSync(descriptor);
    }
  }
}

/** A file's whole lines, from byte `start` on. */
export function* readLines(path: string, start: number): Generator<Buffer> {
  const descriptor = ifPresent(() => openSync(path, "r"));
  if (descriptor === undefined) return;
  try {
    yield* linesOf(descriptor, start, fstatSync(descriptor).size);
  } finally {
    closeSync(descriptor);
  }
}

function* linesOf(descriptor: number, start: number, end: number): Generator<Buffer> {
  let pending: Buffer[] = [];
  for (let offset = start; offset < end; offset += CHUNK_BYTES) {
    let chunk = readAt(descriptor, offset, Math.min(CHUNK_BYTES, end - offset));
    for (let cut = chunk.indexOf(NEWLINE); cut >= 0; cut = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...pending, chunk.subarray(0, cut)]);
      pending = [];
      chunk = chunk.subarray(cut + 1);
    }
    pending.push(chunk);
  }
}

function readAt(descriptor: number, offset: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.subarray(0, readSync(descriptor, buffer, 0, length, offset));
}

/** A torn write has no line end, so the next record is found further along the same line. */
function recordIn(line: string): RunRecord | OutcomeRecord | undefined {
  for (let start = 0; start >= 0; start = line.indexOf(RECORD_START, start + 1)) {
    try {
      const value: unknown = JSON.parse(line.slice(start));
      return isRunRecord(value) || isOutcomeRecord(value) ? value : undefined;
    } catch {
      // Try the next start.
    }
  }
  return undefined;
}

function isRunRecord(value: unknown): value is RunRecord {
  return (
    hasShape(value, ["time", "project", "event", "verdict"], ["session", "tool", "summary", "reason", "output"]) &&
    !Number.isNaN(Date.parse(String(value.time))) &&
    Array.isArray(value.hooks) &&
    value.hooks.every((hook) => hasShape(hook, ["name", "verdict"], ["reason", "error", "log"]))
  );
}

function isOutcomeRecord(value: unknown): value is OutcomeRecord {
  return isRecord(value) && !("hooks" in value) && (value.outcome === "approved" || value.outcome === "refused");
}

function hasShape(value: unknown, texts: string[], optionalTexts: string[]): value is Record<string, unknown> {
  return (
    isRecord(value) &&
    typeof value.ms === "number" &&
    texts.every((key) => typeof value[key] === "string") &&
    optionalTexts.every((key) => value[key] === undefined || typeof value[key] === "string")
  );
}

function ifPresent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}
