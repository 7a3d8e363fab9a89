import { basename } from "node:path";
import { fieldsOf, type JsonObject, textOf } from "@kit/shared";
import type { SessionFiles } from "../../common/sessions/contract.ts";
import { amountOf, countOf, type Request, timeOf, totalOf, UNKNOWN } from "../../common/sessions/request.ts";
import { linesWith, type Scan, scanFile } from "../../common/sessions/scan.ts";

const USAGE = linesWith('"usage"');

/** Every request of these sessions, on every branch. A fork copies entries, which count for the oldest session. */
export async function requestsOf(sessions: SessionFiles[], scan: Scan): Promise<Request[]> {
  const byEntry = new Map<unknown, Request>();
  // A file's name starts with the time when its session began.
  for (const session of sessions.toSorted((a, b) => basename(a.path).localeCompare(basename(b.path)))) {
    let model = UNKNOWN;
    const visit = (record: JsonObject): void => {
      const holder = fieldsOf(record.message ?? record);
      // A summary does not name its model, which is the one in use.
      model = textOf(holder.model) ?? model;
      const request = { ...countsIn(fieldsOf(holder.usage)), session, model, time: timeOf(record.timestamp) };
      const key = typeof record.id === "string" ? `${record.id} ${request.time}` : request;
      if (totalOf(request) > 0 && !byEntry.has(key)) byEntry.set(key, request);
    };
    await scanFile(session.path, { wants: (text) => USAGE.test(text), visit }, scan);
  }
  return [...byEntry.values()];
}

function countsIn(usage: JsonObject): Omit<Request, "session" | "model" | "time"> {
  return {
    agentId: undefined,
    inputTokens: countOf(usage.input),
    outputTokens: countOf(usage.output),
    cacheCreationTokens: countOf(usage.cacheWrite),
    cacheReadTokens: countOf(usage.cacheRead),
    hourCacheTokens: countOf(usage.cacheWrite1h),
    webSearches: 0,
    // pi writes 0 for a model whose prices it does not know.
    costUSD: amountOf(fieldsOf(usage.cost).total) || undefined,
  };
}
