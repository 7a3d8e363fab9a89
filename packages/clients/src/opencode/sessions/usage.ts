import { writeFileSync } from "node:fs";
import { attempt, fieldsOf, inPrivateFolder, type JsonObject, kitHome, readText, shortHash, textOf } from "@kit/shared";
import type { SessionFiles } from "../../common/sessions/contract.ts";
import { TranscriptError } from "../../common/sessions/errors.ts";
import { amountOf, countOf, type Request, totalOf, UNKNOWN } from "../../common/sessions/request.ts";
import type { Scan } from "../../common/sessions/scan.ts";
import { linesOf } from "./export.ts";

type Counts = Omit<Request, "session">;

/** Every request of these sessions, once. A fork's copies have new ids, but the same times and counts. */
export async function requestsOf(sessions: SessionFiles[], { problems, onExport }: Scan): Promise<Request[]> {
  const requests = new Map<string, Request>();
  // A later session has a smaller id.
  for (const [index, session] of sessions.toSorted((a, b) => (a.sessionId < b.sessionId ? 1 : -1)).entries()) {
    onExport?.({ done: index, total: sessions.length });
    try {
      for (const counts of await countsOf(session)) {
        const key = `${counts.time} ${counts.agentId} ${counts.model} ${totalOf(counts)}`;
        if (!requests.has(key)) requests.set(key, { ...counts, session });
      }
    } catch (error) {
      if (!(error instanceof TranscriptError)) throw error;
      problems.push({ path: session.path, message: error.message });
    }
  }
  return [...requests.values()];
}

/** An export takes a second, so a session at rest has its counts kept, and nothing else of it, until it changes. */
async function countsOf({ sessionId, modified }: SessionFiles): Promise<Counts[]> {
  const file = kitHome("cache", `opencode-usage-${shortHash(sessionId)}`);
  // It covers the counts too, so that a damaged file is never believed.
  const sealOf = (body: string): string => shortHash(`${sessionId} ${modified.getTime()} ${body}`);
  const [seal, kept = ""] = attempt(() => readText(file))?.split("\n") ?? [];
  if (seal === sealOf(kept)) return JSON.parse(kept) as Counts[];

  const lines = (await linesOf(sessionId)).filter(({ message }) => message);
  const counts = lines.map(countsIn).filter((one) => totalOf(one) > 0);
  const lastOfEach = new Map(lines.map(({ agentId, message }) => [agentId, fieldsOf(message)]));
  const body = JSON.stringify(counts);
  if ([...lastOfEach.values()].every(endsTurn))
    attempt(() => inPrivateFolder(file, () => writeFileSync(file, `${sealOf(body)}\n${body}`, { mode: 0o600 })));
  return counts;
}

/** OpenCode moves a session's time at each prompt, but need not at each request. */
function endsTurn({ time, finish, error }: JsonObject): boolean {
  return Boolean(fieldsOf(time).completed && (error || (finish && finish !== "tool-calls")));
}

function countsIn({ agentId, message }: JsonObject): Counts {
  const { tokens, modelID, time, cost } = fieldsOf(message);
  const { input, output, reasoning, cache } = fieldsOf(tokens);
  return {
    agentId: textOf(agentId),
    model: textOf(modelID) ?? UNKNOWN,
    time: Number(fieldsOf(time).created),
    inputTokens: countOf(input),
    outputTokens: countOf(output) + countOf(reasoning),
    cacheCreationTokens: countOf(fieldsOf(cache).write),
    cacheReadTokens: countOf(fieldsOf(cache).read),
    hourCacheTokens: 0,
    webSearches: 0,
    // It writes 0 for a model whose price it does not know, and for a subscription.
    costUSD: amountOf(cost) || undefined,
  };
}
