import { isRecord } from "./records.ts";

/** What kind of mistake a {@link KitError} reports. */
export type KitErrorCode = "config" | "hook" | "payload" | "settings" | "timeout" | "usage";

/** A fault that the user can cure. Its message says how, so it is shown without a stack. */
export class KitError extends Error {
  override readonly name = "KitError";
  readonly code: KitErrorCode;
  /** The config or settings file that is at fault, if one is. */
  declare readonly file?: string;

  constructor(code: KitErrorCode, message: string, options?: { cause?: unknown; file?: string }) {
    super(message, options);
    this.code = code;
    if (options?.file) this.file = options.file;
  }

  /** By name, because each package has its own copy of this class. */
  static override [Symbol.hasInstance](error: unknown): boolean {
    return error instanceof Error && error.name === "KitError";
  }
}

export function messageOf(error: unknown): string {
  if (isRecord(error) && typeof error.message === "string") return error.message;
  return typeof error === "string" ? error : show(error);
}

/** A system error's code, such as `ENOENT`. */
export function codeOf(error: unknown): unknown {
  return isRecord(error) ? error.code : undefined;
}

/** What `work` gives, or `undefined` if it throws. For work whose failure needs no explanation. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Any value, short enough to quote in a message. */
export function show(value: unknown): string {
  const { inspect } = process.getBuiltinModule("node:util");
  return inspect(value, { depth: 1, maxArrayLength: 5, maxStringLength: 60, breakLength: Infinity });
}

/** Whether a hook ran out of time, as it loaded or as it ran. */
export function isTimeout(error: unknown): boolean {
  return error instanceof KitError && (error.code === "timeout" || isTimeout(error.cause));
}
