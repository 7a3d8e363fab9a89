import type { EventSpec } from "../../contract.ts";

/** Time to start, compile and reply, so that a hook's own timeout, which names the hook, comes first. */
const MARGIN_SECONDS = 10;

/** How long a client should wait for an entry whose hooks have these timeouts. */
export function entrySeconds(timeouts: readonly number[], spec: EventSpec): number {
  // After a rewrite the other hooks run again.
  const rounds = spec.verbs.includes("rewrite") && timeouts.length > 1 ? 2 : 1;
  return Math.ceil(Math.max(1, ...timeouts) * rounds) + MARGIN_SECONDS;
}
