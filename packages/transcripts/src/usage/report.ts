import { stat } from "node:fs/promises";
import { type SessionFiles, sessionAt } from "../sessions/index.ts";
import { claudeRequests } from "./claude-code.ts";
import { codexRequests } from "./codex.ts";
import { pricerFor } from "./prices.ts";
import { type Request, UNKNOWN } from "./request.ts";
import type { Scan } from "./scan.ts";
import { grouped, usageOf } from "./totals.ts";
import type { TranscriptUsage, Usage, UsageGrouping, UsageReport } from "./types.ts";

/** Options of {@link usageReport}. */
export interface UsageReportOptions {
  /** Default: `"day"`, in this machine's time zone. */
  by?: UsageGrouping;
  /** Only requests made at this time or later. */
  since?: Date;
  /** Called as the files are read, with counts of bytes. */
  onProgress?: (progress: { read: number; total: number }) => void;
}

/**
 * The tokens and cost of one session of either client, with its subagents. History that a fork copied counts too;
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
    Object.fromEntries(grouped(requests, keyOf).map(([key, group]) => [key, usageOf(group, price)]));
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
  const { by = "day", since, onProgress } = options;
  const scan: Scan = { problems: [], onBytes: onProgress && (await progressOver(sessions, onProgress)) };
  const all = await requestsOf(sessions, scan, false);
  const requests = since ? all.filter(({ time }) => time >= since.getTime()) : all;
  const price = await pricerFor(requests);
  const groups = grouped(requests, KEYS[by])
    .map(([key, group]) => {
      const models = [...new Set(group.map(({ model }) => model))].toSorted();
      return { key, ...usageOf(group, price), models };
    })
    .toSorted((a, b) => (by === "day" ? 0 : b.totalTokens - a.totalTokens) || (a.key < b.key ? -1 : 1));
  return { by, totals: usageOf(requests, price), groups, problems: scan.problems };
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
  const claude = sessions.filter(({ client }) => client === "claude-code");
  const codex = sessions.filter(({ client }) => client === "codex");
  return [...(await claudeRequests(claude, scan, byAgent)), ...(await codexRequests(codex, scan))];
}

async function progressOver(
  sessions: SessionFiles[],
  onProgress: NonNullable<UsageReportOptions["onProgress"]>,
): Promise<(bytes: number) => void> {
  const files = sessions.flatMap((session) => [session, ...session.subagents]);
  const stats = await Promise.all(files.map(({ path }) => stat(path).catch(() => undefined)));
  const total = stats.reduce((sum, file) => sum + (file?.size ?? 0), 0);
  let read = 0;
  return (bytes) => {
    read = Math.min(read + bytes, total);
    onProgress({ read, total });
  };
}
