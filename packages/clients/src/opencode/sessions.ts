import type { Sessions } from "../common/sessions/contract.ts";
import { openCodeData } from "./paths.ts";
import { ADDRESS, ID_START, sessionOf } from "./sessions/address.ts";
import { databases } from "./sessions/listings.ts";

/** OpenCode keeps sessions in a database whose layout is its own affair, so its program is asked for them. */
export const sessions: Sessions = {
  folder: openCodeData,
  async list(filter) {
    if (!ID_START.startsWith(filter.id.slice(0, ID_START.length))) return [];
    return databases().length > 0 ? (await import("./sessions/find.ts")).listSessions(filter) : [];
  },
  exported: (path) =>
    path.startsWith(ADDRESS)
      ? import("./sessions/export.ts").then(({ linesOf }) => linesOf(path.slice(ADDRESS.length)))
      : undefined,
  recognises: (record) => "openCodeSession" in record,
  sessionAt: async (_, first) => sessionOf(first.openCodeSession),
  decoder: async (_, first) => new (await import("./sessions/decoder.ts")).OpenCodeDecoder(first),
  requests: async (found, scan) => (await import("./sessions/usage.ts")).requestsOf(found, scan),
};
