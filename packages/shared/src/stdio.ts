import { readSync, writeSync } from "node:fs";
import { codeOf, KitError } from "./errors.ts";
import { withoutBom } from "./files.ts";

export const MAX_PAYLOAD_MB = 64;
const CHUNK = 64 * 1024;

/** All of stdin. Streams would cost a tenth of the process's life to load, so this reads the descriptor itself. */
export function readStdin(): string {
  const chunks: Buffer[] = [];
  let buffer = Buffer.allocUnsafe(CHUNK);
  for (let total = 0; ;) {
    const length = whenReady(() => readSync(0, buffer));
    if (length === 0) return withoutBom(Buffer.concat(chunks).toString());
    total += length;
    if (total > MAX_PAYLOAD_MB * 2 ** 20) throw new KitError("payload", `it is over the limit of ${MAX_PAYLOAD_MB} MB`);
    chunks.push(buffer.subarray(0, length));
    buffer = length < buffer.length ? buffer.subarray(length) : Buffer.allocUnsafe(CHUNK);
  }
}

/** Why a payload did not parse. The parser's own message quotes it, and it may hold a secret. */
export function whyNotJson(text: string): string {
  if (text.trim() === "") return "it is empty";
  return text.includes("\0") ? "it is not UTF-8 text" : "it is not valid JSON, or was cut off";
}

/** Returns only when the reader has been given all of the text, so that exiting cannot cut it short. */
export function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) done += whenReady(() => writeSync(descriptor, bytes, done));
}

/** A pipe may be non-blocking, and then "not yet" is an error. */
function whenReady(transfer: () => number): number {
  for (let waited = 0; ;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      // Start with short pauses, since the other side is usually about to answer.
      const pause = Math.min(0.2 + waited / 8, 5);
      sleep(pause);
      waited += pause;
    }
  }
}

/** Blocks the whole process. */
export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
