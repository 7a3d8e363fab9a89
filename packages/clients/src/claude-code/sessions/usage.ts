import { stat } from "node:fs/promises";
import { fieldsOf, type JsonObject, parseObject, recordsOf, textOf } from "@kit/shared";
import { skipUnreadable } from "../../common/sessions/errors.ts";
import { firstRecord } from "../../common/sessions/files.ts";
import type { SessionFiles } from "../../common/sessions/contract.ts";
import { type Checkpoint, checkpointOf, type History, settleCosts } from "./cost-state.ts";
import { amountOf, countOf, type Request, timeOf, totalOf, UNKNOWN } from "../../common/sessions/request.ts";
import { linesWith, type Scan, scanFile } from "../../common/sessions/scan.ts";

const USAGE = linesWith('"usage"', '"cost-state"');
// An inline subagent is known only by the chain of its lines, so all of those are needed to tell two apart.
const USAGE_OR_SIDECHAIN = linesWith('"usage"', '"cost-state"', String.raw`"isSidechain"\s*:\s*true`);

const INNER = new Set<unknown>(["advisor_message", "compaction"]);

/** How many lines back a `cost-state` line, which has no time of its own, looks for one. */
const LOOK_BACK = 16;

/** Every request of these sessions, once. One that several hold belongs to the session that began first. */
export async function requestsOf(sessions: SessionFiles[], scan: Scan, byAgent: boolean): Promise<Request[]> {
  const requests = new Map<unknown, Request>();
  const earlier = new Map<number, Checkpoint[]>();
  const unlogged: Request[] = [];
  for (const { session, began } of await inOrder(sessions)) {
    const history: History = { session, began, checkpoints: [], runOf: new Map() };
    const files = [{ path: session.path, agentId: undefined }, ...session.subagents];
    for (const file of files) await readFile(file, history, requests, scan, byAgent);
    for (const request of settleCosts(history, earlier)) unlogged.push(request);
  }
  return [...requests.values(), ...unlogged].filter((request) => totalOf(request) > 0 || request.costUSD);
}

/** Oldest first. A fork keeps the times of the lines that it copies, so on a tie the original comes first. */
async function inOrder(sessions: SessionFiles[]): Promise<{ session: SessionFiles; began: number }[]> {
  const dated = [];
  for (const session of sessions) {
    const first = await firstRecord(session.path, (record) => timeOf(record.timestamp) >= 0).catch(skipUnreadable);
    const file = await stat(session.path).catch(() => undefined);
    const copied = Number(first?.forkedFrom !== undefined || first?.sessionId !== session.sessionId);
    dated.push({ session, began: timeOf(first?.timestamp) || Infinity, copied, made: file?.birthtimeMs ?? 0 });
  }
  return dated.toSorted(
    (a, b) =>
      a.began - b.began || a.copied - b.copied || a.made - b.made || a.session.path.localeCompare(b.session.path),
  );
}

function readFile(
  file: { path: string; agentId: string | undefined },
  { session, checkpoints, runOf }: History,
  requests: Map<unknown, Request>,
  scan: Scan,
  byAgent: boolean,
): Promise<void> {
  const isMain = file.path === session.path;
  const inline = byAgent && isMain && session.agentId === undefined;
  const marker = inline ? USAGE_OR_SIDECHAIN : USAGE;
  const chains = new Map<unknown, string>();
  const recent: string[] = [];

  function wants(text: string): boolean {
    if (recent.push(text) > LOOK_BACK) recent.shift();
    return marker.test(text);
  }

  function inlineAgent(record: JsonObject): string | undefined {
    if (!inline || record.isSidechain !== true) return undefined;
    const agentId = textOf(record.agentId) ?? chains.get(record.parentUuid) ?? textOf(record.uuid) ?? UNKNOWN;
    if (record.uuid) chains.set(record.uuid, agentId);
    return agentId;
  }

  function visit(record: JsonObject): void {
    if (record.type === "cost-state" && isMain) {
      const time = recent.reduceRight((found, text) => found || timeOf(parseObject(text)?.timestamp), Number.NaN);
      checkpoints.push(checkpointOf(record, time));
    }
    const agentId = file.agentId ?? inlineAgent(record);
    const message = fieldsOf(record.message);
    if (record.type !== "assistant" || !message.usage) return;

    const id = textOf(message.id) ?? textOf(record.requestId) ?? textOf(record.uuid);
    for (const [index, seen] of requestsIn(record, session, agentId).entries()) {
      count(id === undefined ? seen : index === 0 ? id : `${id} ${index}`, seen);
    }
  }

  function count(id: unknown, seen: Request): void {
    const request = requests.get(id) ?? seen;
    if (request === seen) requests.set(id, seen);
    // The counts only grow as a reply streams, and a copy may have been taken half-way.
    else if (seen.outputTokens >= request.outputTokens && totalOf(seen) >= totalOf(request)) {
      const { session: owner, agentId: agent, time, costUSD } = request;
      Object.assign(request, seen, { session: owner, agentId: agent, time, costUSD: seen.costUSD ?? costUSD });
    }

    if (runOf.has(request)) return;
    if (isMain) {
      for (let index = checkpoints.length - 1; checkpoints[index]?.until === Infinity; index--) {
        checkpoints[index]!.until = seen.time;
      }
    }
    const run = isMain ? checkpoints.length : checkpoints.findIndex(({ until }) => seen.time < until);
    runOf.set(request, run < 0 ? checkpoints.length : run);
  }

  return scanFile(file.path, { wants, visit }, scan);
}

/** A reply's own request, then those that the server made on the way, whose tokens its counts leave out. */
function requestsIn(record: JsonObject, session: SessionFiles, agentId: string | undefined): Request[] {
  const message = fieldsOf(record.message);
  const time = timeOf(record.timestamp);
  const usOnly = fieldsOf(message.usage).inference_geo === "us";

  function requestOf(usage: JsonObject, costUSD?: number): Request {
    const cacheCreationTokens = countOf(usage.cache_creation_input_tokens);
    return {
      session,
      agentId,
      model: textOf(usage.model) ?? textOf(message.model) ?? UNKNOWN,
      time,
      inputTokens: countOf(usage.input_tokens),
      outputTokens: countOf(usage.output_tokens),
      cacheCreationTokens,
      cacheReadTokens: countOf(usage.cache_read_input_tokens),
      hourCacheTokens: Math.min(countOf(fieldsOf(usage.cache_creation).ephemeral_1h_input_tokens), cacheCreationTokens),
      webSearches: countOf(fieldsOf(usage.server_tool_use).web_search_requests),
      fast: usage.speed === "fast",
      usOnly,
      costUSD,
    };
  }

  const usage = fieldsOf(message.usage);
  const requests = [requestOf(usage, amountOf(record.costUSD))];
  for (const iteration of recordsOf(usage.iterations)) {
    if (INNER.has(iteration.type)) requests.push({ ...requestOf(iteration), inner: true });
  }
  return requests;
}
