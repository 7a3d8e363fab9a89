import { type JsonObject, parseObject } from "@kit/shared";
import { TranscriptError } from "./errors.ts";
import { lineBatches, MAX_LINE_BYTES } from "./lines.ts";

/** A line, or a whole file, that could not be read and is left out of the figures. */
export interface UsageProblem {
  path: string;
  /** Counted from 1. Absent when the file could not be read. */
  line?: number;
  message: string;
}

/** What the reads of one report share. */
export interface Scan {
  problems: UsageProblem[];
  onBytes?: (bytes: number) => void;
  /** Called for each session that has no file, and so no size. */
  onExport?: (sessions: { done: number; total: number }) => void;
}

export interface Visitor {
  /** Whether a line may matter. Its text has one character for each byte, so only ASCII can be looked for. */
  wants(text: string): boolean;
  /** Throws a `TranscriptError` for a line that cannot be counted. */
  visit(record: JsonObject): void;
}

/**
 * Matches each line that has one of these JSON fragments. A name in quotes cannot match inside a string, where quotes
 * are escaped. It could be spelled with `\u` escapes, so an escaped letter, `-` or `_` matches too.
 */
export function linesWith(...fragments: string[]): RegExp {
  return new RegExp([...fragments, String.raw`\\u00[25-7]`].join("|"));
}

/** Parses the lines that the visitor wants. Most of a transcript is tool output, and parsing it is most of the work. */
export async function scanFile(path: string, visitor: Visitor, { problems, onBytes }: Scan): Promise<void> {
  try {
    for await (const batch of lineBatches(path)) {
      let read = 0;
      for (const { number, bytes, tooLong } of batch) {
        read += bytes.length + 1;
        const text = bytes.toString("latin1");
        if (!visitor.wants(text) && text.startsWith("{") && text.endsWith("}")) continue;
        const record = parseObject(bytes.toString());
        const message = record ? tryVisit(record, visitor) : tooLong ? TOO_LONG : DAMAGED;
        if (message) problems.push({ path, line: number, message });
      }
      onBytes?.(read);
    }
  } catch (error) {
    if (!(error instanceof TranscriptError)) throw error;
    problems.push({ path, message: error.message });
  }
}

/** Why the line could not be counted, if it could not. */
function tryVisit(record: JsonObject, visitor: Visitor): string | undefined {
  try {
    visitor.visit(record);
    return undefined;
  } catch (error) {
    if (error instanceof TranscriptError) return error.message;
    throw error;
  }
}

/** A problem as a sentence that names its place. */
export function describeUsageProblem({ path, line, message }: UsageProblem): string {
  return `${line ? `${path}:${line}: ` : ""}${message} It is not counted.`;
}

const TOO_LONG = `The line is longer than ${MAX_LINE_BYTES / 1024 / 1024} MB.`;
const DAMAGED = "The line is damaged or half-written.";
