import type { Verdict } from "@kit/clients";

/** What an attached server replies. A client's own format would lose what that client cannot say, before the merge. */
export interface Answered {
  verdict: Verdict;
  /** What each of the server's hooks did, for the run log. */
  log: string[];
}

/** Prefixed, so that no user's server is taken for kit's own. */
export function socketName(serverName: string): string {
  return `attached:${serverName}`;
}
