import type { Sessions } from "../common/sessions/contract.ts";
import { piHome } from "./paths.ts";
import { listSessions, sessionAt } from "./sessions/find.ts";

/** A session is `sessions/--<start folder>--/<time>_<id>.jsonl`. pi has no subagents. */
export const sessions: Sessions = {
  folder: piHome,
  list: listSessions,
  recognises: ({ type, id, cwd }) => type === "session" && typeof id === "string" && typeof cwd === "string",
  sessionAt,
  decoder: async (_, first) => new (await import("./sessions/decoder.ts")).PiDecoder(first),
  requests: async (found, scan) => (await import("./sessions/usage.ts")).requestsOf(found, scan),
};
