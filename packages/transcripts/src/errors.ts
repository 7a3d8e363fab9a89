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
  return error instanceof Error && "code" in error && (error.code === "ENOENT" || error.code === "ENOTDIR");
}

export function cannotRead(path: string, cause: unknown): TranscriptError {
  if (isMissing(cause)) {
    return new TranscriptError("not-found", `${path} does not exist. Give the path of a session's .jsonl file.`, {
      cause,
    });
  }
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new TranscriptError("unreadable", `Cannot read ${path} (${reason}). Give a .jsonl file that you may read.`, {
    cause,
  });
}

/** For a file that the client may not have written yet. */
export function ignoreMissing(error: unknown): undefined {
  if (error instanceof TranscriptError && error.code === "not-found") return undefined;
  throw error;
}
