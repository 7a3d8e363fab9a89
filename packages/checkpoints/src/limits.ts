const MB = 2 ** 20;

/** docs/reference/checkpoints.md states these. */
export const LIMITS: Record<"files" | "fileBytes" | "lookBytes" | "historyBytes" | "days" | "diffBytes", number> = {
  files: 500_000,
  fileBytes: 100 * MB,
  /** What one look reads. The files beyond it count as too large. */
  lookBytes: 8192 * MB,
  /** What a checkout's history may take, beside its present content. */
  historyBytes: 2048 * MB,
  days: 30,
  diffBytes: 2 * MB,
};

export const DAY_MS = 86_400_000;
