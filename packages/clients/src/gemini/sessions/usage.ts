import { fieldsOf, type JsonObject, textOf } from "@kit/shared";
import type { SessionFiles } from "../../common/sessions/contract.ts";
import { countOf, type Request, timeOf, totalOf, UNKNOWN } from "../../common/sessions/request.ts";
import { linesWith, type Scan, scanFile } from "../../common/sessions/scan.ts";

const USAGE = linesWith('"tokens"');

/** Every request of these sessions, once, though a message is written again each time that it changes. */
export async function requestsOf(sessions: SessionFiles[], scan: Scan): Promise<Request[]> {
  const byMessage = new Map<unknown, Request>();
  for (const session of sessions) {
    for (const { path, agentId } of [session, ...session.subagents]) {
      const visit = (record: JsonObject): void => {
        const request = record.type === "gemini" && requestIn(record, session, agentId);
        if (request && totalOf(request) > 0) byMessage.set(record.id ?? request, request);
      };
      await scanFile(path, { wants: (text) => USAGE.test(text), visit }, scan);
    }
  }
  return [...byMessage.values()];
}

function requestIn({ tokens, model, timestamp }: JsonObject, session: SessionFiles, agentId?: string): Request {
  const { input, output, cached, thoughts, tool } = fieldsOf(tokens);
  return {
    session,
    agentId,
    model: textOf(model) ?? UNKNOWN,
    time: timeOf(timestamp),
    // Cached tokens are part of the input. Thoughts are not part of the output, nor a built-in tool's part of the input.
    inputTokens: Math.max(0, countOf(input) - countOf(cached)) + countOf(tool),
    outputTokens: countOf(output) + countOf(thoughts),
    cacheCreationTokens: 0,
    cacheReadTokens: countOf(cached),
    hourCacheTokens: 0,
    webSearches: 0,
    costUSD: undefined,
  };
}
