import { at, fault, type Remark } from "./finding.ts";

/** Finds a handler's timeout that was meant as milliseconds. `key` is the client's name for it. */
export function timeoutRemarks(handler: Record<string, unknown>, key = "timeout"): Remark[] {
  const timeout = handler[key];
  // Nobody waits for these.
  if (handler.async === true || handler.asyncRewake === true) return [];
  // People who mean a long time write 1200 or 1800, not 1000 or 1500.
  if (typeof timeout !== "number" || timeout < 1000 || (timeout <= 3600 && timeout % 500 !== 0)) return [];
  const problem = `A timeout is in seconds, so ${timeout} lets a stuck hook stall the agent for ${Math.round(timeout / 60)} minutes.`;
  return at(key, fault("timeout", problem, `For ${timeout} milliseconds, write ${timeout / 1000}.`));
}
