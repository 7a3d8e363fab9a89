import type { Sessions } from "../common/sessions/contract.ts";
import { geminiHome } from "./paths.ts";
import { folderOf, listSessions, sessionAt, subagentAt } from "./sessions/find.ts";

/** A session is `tmp/<project>/chats/session-….jsonl`. Its subagents' files are beside it, in a folder named by its id. */
export const sessions: Sessions = {
  folder: geminiHome,
  list: listSessions,
  recognises: (record) => typeof record.projectHash === "string",
  sessionAt,
  subagentAt,
  decoder: async (path, first) =>
    new (await import("./sessions/decoder.ts")).GeminiDecoder(first, await folderOf(path, first)),
  requests: async (found, scan) => (await import("./sessions/usage.ts")).requestsOf(found, scan),
};
