import { isRecord } from "@kit/shared";
import type { Sessions } from "../common/sessions/contract.ts";
import { copilotHome } from "./paths.ts";
import { listSessions, sessionAt } from "./sessions/find.ts";

/** A session is one file, `events.jsonl`. Its subagents' lines are among the main agent's, marked with `agentId`. */
export const sessions: Sessions = {
  folder: copilotHome,
  list: listSessions,
  recognises: (record) => "parentId" in record && isRecord(record.data),
  sessionAt,
  mayHoldSubagents: () => Promise.resolve(true),
  decoder: async (_, first) => new (await import("./sessions/decoder.ts")).CopilotDecoder(first),
  requests: async (found, scan) => (await import("./sessions/usage.ts")).requestsOf(found, scan),
};
