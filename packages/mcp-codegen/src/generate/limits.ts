/** What one schema may hold. Past these the compiler slows down or gives up, and would take every hook with it. */
export const LIMITS = {
  /** Levels of JSON, and references that lead straight to another. */
  depth: 100,
  /** JSON values. */
  size: 200_000,
  /** Values of an `enum`, and cases of a union once `allOf` is multiplied out. */
  cases: 2000,
} as const;

/** A schema is past a limit. The message completes "Not typed: the schema …". */
export class PastLimit extends Error {}
