import type { EventSpec } from "../../contract.ts";

/** Time to start, compile and reply, so that a hook's own timeout, which names the hook, comes first. */
const MARGIN_SECONDS = 10;

/** How long a client should wait for an entry with these hooks. */
export function entrySeconds(hooks: readonly { timeout: number; writes?: boolean }[], spec: EventSpec): number {
  // After a rewrite the other hooks run again.
  const rounds = spec.verbs.includes("rewrite") && hooks.length > 1 ? 2 : 1;
  // Those that write run in turn, and the rest together.
  const writing = hooks.reduce((sum, hook) => sum + (hook.writes ? hook.timeout : 0), 0);
  const longest = Math.max(1, ...hooks.map((hook) => (hook.writes ? 0 : hook.timeout)));
  return Math.ceil((writing + longest) * rounds) + MARGIN_SECONDS;
}
