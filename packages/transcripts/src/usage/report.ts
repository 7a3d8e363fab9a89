import { stat } from "node:fs/promises";
import { type Request, type Scan, type SessionFiles, SESSIONS, totalOf, UNKNOWN } from "@kit/clients/sessions";
import { groupBy } from "@kit/shared";
import { sessionAt } from "../sessions.ts";
import { type Pricer, pricerFor } from "./prices.ts";
import { usageOf } from "./totals.ts";
import type {
  ContextSize,
  DailyUsage,
  TranscriptUsage,
  Usage,
  UsageGroup,
  UsageGrouping,
  UsageReport,
} from "./types.ts";

/** Options of {@link usageReport}. */
export interface UsageReportOptions {
  /** Default: `"day"`, in this machine's time zone. */
  by?: UsageGrouping;
  /** Only requests made at this time or later. */
  since?: Date;
  /** Called as the files are read, with counts of bytes. */
  onProgress?: (progress: { read: number; total: number; exported?: { done: number; total: number } }) => void;
}

/**
 * The tokens and cost of one session of any client, with its subagents. History that a fork copied counts too;
 * to add sessions up, use {@link usageReport}.
 *
 * @example
 * const { totals, subagents } = await transcriptUsage(event.transcript_path);
 */
export async function transcriptUsage(transcript: string | SessionFiles): Promise<TranscriptUsage> {
  const session = typeof transcript === "string" ? await sessionAt(transcript) : transcript;
  const scan: Scan = { problems: [] };
  const requests = await requestsOf([session], scan, true);
  const price = await pricerFor(requests);
  const by = (keyOf: (request: Request) => string | undefined): Record<string, Usage> =>
    Object.fromEntries([...groupBy(requests, keyOf)].map(([key, group]) => [key, usageOf(group, price)]));
  const main = requests.filter(({ agentId }) => agentId === undefined);
  return {
    client: session.client,
    sessionId: session.sessionId,
    totals: usageOf(requests, price),
    models: by(({ model }) => model),
    main: usageOf(main, price),
    subagents: by(({ agentId }) => agentId),
    problems: scan.problems,
  };
}

/**
 * The tokens and cost of many sessions. A request that several of them hold counts once, for the earliest.
 *
 * @example
 * const { groups, totals } = await usageReport(await listSessions(), { by: "model" });
 */
export async function usageReport(sessions: SessionFiles[], options: UsageReportOptions = {}): Promise<UsageReport> {
  const { by = "day" } = options;
  const { requests, price, problems } = await pricedRequests(sessions, options);
  return { by, totals: usageOf(requests, price), groups: groupsOf(requests, by, price), problems };
}

/** {@link usageReport} by model, and by day with each day divided by model, from one reading of the files. */
export async function dailyUsage(
  sessions: SessionFiles[],
  options: Omit<UsageReportOptions, "by"> = {},
): Promise<DailyUsage> {
  const { requests, price, problems } = await pricedRequests(sessions, options);
  const days = [...groupBy(requests, KEYS.day)]
    .map(([day, group]) => ({ day, totals: usageOf(group, price), models: groupsOf(group, "model", price) }))
    .toSorted((a, b) => (a.day < b.day ? -1 : 1));
  return { totals: usageOf(requests, price), models: groupsOf(requests, "model", price), days, problems };
}

/** How much each request of a session sent to the model, in order of time. */
export async function contextSizes(session: SessionFiles): Promise<ContextSize[]> {
  const requests = await requestsOf([session], { problems: [] }, true);
  return requests
    .filter(({ unlogged, inner, time }) => !unlogged && !inner && !Number.isNaN(time))
    .map((request) => ({
      agentId: request.agentId,
      time: request.time,
      tokens: totalOf(request) - request.outputTokens,
    }))
    .toSorted((a, b) => a.time - b.time);
}

async function pricedRequests(sessions: SessionFiles[], { since, onProgress }: UsageReportOptions) {
  const scan: Scan = { problems: [], ...(onProgress && (await progressOver(sessions, onProgress))) };
  const all = await requestsOf(sessions, scan, false);
  const requests = since ? all.filter(({ time }) => time >= since.getTime()) : all;
  return { requests, price: await pricerFor(requests), problems: scan.problems };
}

function groupsOf(requests: Request[], by: UsageGrouping, price: Pricer): UsageGroup[] {
  return [...groupBy(requests, KEYS[by])]
    .map(([key, group]) => {
      const models = [...new Set(group.map(({ model }) => model))].toSorted();
      return { key, ...usageOf(group, price), models };
    })
    .toSorted((a, b) => (by === "day" ? 0 : b.totalTokens - a.totalTokens) || (a.key < b.key ? -1 : 1));
}

const KEYS: Record<UsageGrouping, (request: Request) => string> = {
  day: ({ time }) => (Number.isNaN(time) ? UNKNOWN : dayOf(new Date(time))),
  project: ({ session }) => session.cwd ?? UNKNOWN,
  session: ({ session }) => session.sessionId,
  model: ({ model }) => model,
};

function dayOf(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

async function requestsOf(sessions: SessionFiles[], scan: Scan, byAgent: boolean): Promise<Request[]> {
  const requests = [];
  for (const [name, client] of SESSIONS) {
    const own = sessions.filter((session) => session.client === name);
    if (own.length > 0) requests.push(await client.requests(own, scan, byAgent));
  }
  return requests.flat();
}

async function progressOver(
  sessions: SessionFiles[],
  onProgress: NonNullable<UsageReportOptions["onProgress"]>,
): Promise<Omit<Scan, "problems">> {
  const files = sessions.flatMap((session) => [session, ...session.subagents]);
  const stats = await Promise.all(files.map(({ path }) => stat(path).catch(() => undefined)));
  const total = stats.reduce((sum, file) => sum + (file?.size ?? 0), 0);
  let read = 0;
  return {
    onBytes(bytes) {
      read = Math.min(read + bytes, total);
      onProgress({ read, total });
    },
    onExport: (exported) => onProgress({ read, total, exported }),
  };
}
