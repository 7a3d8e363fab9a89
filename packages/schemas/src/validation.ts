import type { z } from "zod";
import { describeIssues, printable, type ValidationIssue } from "./issues.ts";

const ISSUES_IN_MESSAGE = 10;

/** Why a value was refused. The message names the first few faults, and `issues` has them all. */
export class ValidationError extends Error {
  override readonly name = "ValidationError";
  readonly issues: readonly ValidationIssue[];

  constructor(subject: string, issues: readonly ValidationIssue[]) {
    const faults = issues
      .slice(0, ISSUES_IN_MESSAGE)
      .map(({ path, message }) => (path ? `${path}: ${message}` : message));
    if (issues.length > faults.length) faults.push(`and ${issues.length - faults.length} more`);
    super(`Invalid ${subject}: ${faults.join("; ")}`);
    this.issues = issues;
  }
}

/** The outcome of a check. It narrows on `success`. */
export type ValidationResult<T> =
  | { success: true; data: T; error?: never }
  | { success: false; error: ValidationError; data?: never };

/** Checks `value`, calling it `subject` in the error. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, subject: string): ValidationResult<T> {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return { success: true, data: result.data };
  return { success: false, error: new ValidationError(subject, describeIssues(result.error.issues)) };
}

/** Parses JSON without throwing, and checks it against `schema` if there is one. A byte-order mark is ignored. */
export function safeParseJSON(text: string): ValidationResult<unknown>;
export function safeParseJSON<T>(text: string, schema: z.ZodType<T>): ValidationResult<T>;
export function safeParseJSON(text: string, schema?: z.ZodType): ValidationResult<unknown> {
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    const message = printable((error as Error).message);
    return { success: false, error: new ValidationError("JSON", [{ path: "", message }]) };
  }
  return schema ? validate(schema, data, "JSON") : { success: true, data };
}
