import type { Verdict } from "@kit/clients";

/**
 * What an attached server replies. It is kit's own verdict, since a client's format would lose whatever that client
 * cannot express.
 */
export interface Answered {
  verdict: Verdict;
  /** What each of the server's hooks did, for the run log. */
  log: string[];
}

/** Prefixed, so that no user's server is taken for kit's own. */
export function socketName(serverName: string): string {
  return `attached:${serverName}`;
}
