import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Events built together belong to one session, but state saved by an earlier test run never matches it. */
export const SESSION_ID: string = randomUUID();

/** Random rather than counted: a resumed session holds the ids of an earlier run. */
export function uniqueId(prefix: string): string {
  return `${prefix}_${randomUUID().replaceAll("-", "").slice(0, 24)}`;
}

/** A path in a home folder that does not exist, so that no sample event names one of the user's own transcripts. */
export function inSampleHome(...parts: string[]): string {
  return join(tmpdir(), "kit-home", ...parts);
}

export function expectEvent(label: string, name: string, samples: object): void {
  if (!Object.hasOwn(samples, name))
    throw new Error(`${label} has no event "${name}". Use one of: ${Object.keys(samples).join(", ")}.`);
}

export function withoutUndefined(event: object): object {
  return Object.fromEntries(Object.entries(event).filter(([, value]) => value !== undefined));
}
