import { randomUUID } from "node:crypto";

/** Random rather than counted: a resumed session holds the ids of an earlier run. */
export function uniqueId(prefix: string): string {
  return `${prefix}_${randomUUID().replaceAll("-", "").slice(0, 24)}`;
}
