import { fieldsOf, type JsonObject, textOf } from "@kit/shared";
import type { SessionFiles } from "../../common/sessions/contract.ts";
import { skipUnreadable } from "../../common/sessions/errors.ts";
import { firstRecord } from "../../common/sessions/files.ts";
import { countOf, type Request, timeOf, totalOf, UNKNOWN } from "../../common/sessions/request.ts";
import { linesWith, type Scan, scanFile } from "../../common/sessions/scan.ts";

const USAGE = linesWith(String.raw`"session\.(?:usage_record|compaction_complete)"`);

/** Every request of these sessions, once. A line that several of them hold belongs to the one that began first. */
export async function requestsOf(sessions: SessionFiles[], scan: Scan): Promise<Request[]> {
  const byLineId = new Map<unknown, Request>();
  for (const session of await oldestFirst(sessions)) {
    const visit = (record: JsonObject): void => {
      const request = requestIn(record, session);
      if (request && totalOf(request) > 0 && !byLineId.has(record.id)) byLineId.set(record.id ?? request, request);
    };
    await scanFile(session.path, { wants: (text) => USAGE.test(text), visit }, scan);
  }
  return [...byLineId.values()];
}

async function oldestFirst(sessions: SessionFiles[]): Promise<SessionFiles[]> {
  const dated = [];
  for (const session of sessions) {
    const first = await firstRecord(session.path).catch(skipUnreadable);
    dated.push({ session, began: timeOf(first?.timestamp) || Infinity });
  }
  return dated
    .toSorted((a, b) => a.began - b.began || a.session.modified.getTime() - b.session.modified.getTime())
    .map(({ session }) => session);
}

function requestIn({ type, data, agentId, timestamp }: JsonObject, session: SessionFiles): Request | undefined {
  // A compaction's requests get no usage record of their own.
  const isCompaction = type === "session.compaction_complete";
  if (!isCompaction && type !== "session.usage_record") return undefined;
  const usage = fieldsOf(fieldsOf(data)[isCompaction ? "compactionTokensUsed" : "usage"]);
  const cacheReadTokens = countOf(usage.cacheReadTokens);
  const cacheCreationTokens = countOf(usage.cacheWriteTokens);
  return {
    session,
    agentId: textOf(agentId),
    model: textOf(usage.model) ?? UNKNOWN,
    time: timeOf(timestamp),
    // Copilot counts cached tokens as part of its input.
    inputTokens: Math.max(0, countOf(usage.inputTokens) - cacheReadTokens - cacheCreationTokens),
    outputTokens: countOf(usage.outputTokens),
    cacheCreationTokens,
    cacheReadTokens,
    hourCacheTokens: 0,
    webSearches: 0,
    // The record's `cost` is a multiplier for the user's plan, and not an amount of money.
    costUSD: undefined,
    ...(isCompaction && { unlogged: true }),
  };
}
