import { codeOf, messageOf } from "@kit/shared";

export type TranscriptErrorCode = "unreadable" | "damaged" | "not-found" | "ambiguous";

/** A transcript or session that cannot be read. The message names the file, the cause and the cure. */
export class TranscriptError extends Error {
  override readonly name = "TranscriptError";
  readonly code: TranscriptErrorCode;

  constructor(code: TranscriptErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function isMissing(error: unknown): boolean {
  return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
}

export function cannotRead(path: string, cause: unknown): TranscriptError {
  const [code, message]: [TranscriptErrorCode, string] = isMissing(cause)
    ? ["not-found", `${path} does not exist. Give the path of a session's .jsonl file.`]
    : ["unreadable", `Cannot read ${path} (${messageOf(cause)}). Give a .jsonl file that you may read.`];
  return new TranscriptError(code, message, { cause });
}

/** For a file that the client may not have written yet. */
export function ignoreMissing(error: unknown): undefined {
  if (error instanceof TranscriptError && error.code === "not-found") return undefined;
  throw error;
}

/** For listings, where a file that has just been removed, or is no transcript, must not hide the others. */
export function skipUnreadable(error: unknown): undefined {
  if (error instanceof TranscriptError || isMissing(error)) return undefined;
  throw error;
}
