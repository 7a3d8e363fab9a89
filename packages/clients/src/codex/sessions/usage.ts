import { fieldsOf, type JsonObject, textOf } from "@kit/shared";
import { threadOf } from "./find.ts";
import type { SessionFiles } from "../../common/sessions/contract.ts";
import {
  countOf,
  fitsIn,
  minus,
  type Request,
  timeOf,
  TOKEN_KINDS,
  type Tokens,
  totalOf,
  UNKNOWN,
} from "../../common/sessions/request.ts";
import { linesWith, type Scan, scanFile } from "../../common/sessions/scan.ts";

const USAGE = linesWith(
  '"token_count"',
  '"token_usage_record"',
  '"turn_context"',
  '"session_meta"',
  '"thread_settings_applied"',
);

interface Step {
  request: Request;
  /** Older versions write none. */
  responseId: string | undefined;
  /** The thread's running total after the request, by which a copy without an id is known. */
  total: string;
}

interface Rollout {
  id: string | undefined;
  forkedFrom: string | undefined;
  steps: Step[];
}

/** Every request of these sessions, once. What a fork copied belongs to the thread that it came from. */
export async function requestsOf(sessions: SessionFiles[], scan: Scan): Promise<Request[]> {
  const rollouts: Rollout[] = [];
  for (const session of sessions) {
    for (const { path, agentId } of [{ path: session.path, agentId: undefined }, ...session.subagents]) {
      rollouts.push(await readRollout(path, session, agentId, scan));
    }
  }
  const origins = new Map(rollouts.map(({ id, forkedFrom }) => [id, forkedFrom]));
  const threads = rollouts.map(({ id, steps }) => {
    // A set's iterator also visits what is added on the way, and ends on a loop.
    const ancestry = new Set([id]);
    for (const thread of ancestry) ancestry.add(origins.get(thread) ?? thread);
    return { steps, depth: ancestry.size, root: [...ancestry].at(-1) };
  });

  const seen = new Set<string>();
  const requests: Request[] = [];
  for (const { steps, root } of threads.toSorted((a, b) => a.depth - b.depth)) {
    for (const { request, responseId, total } of steps) {
      const place = `${root} ${total}`;
      if (!seen.has(responseId ?? place) && totalOf(request) > 0) requests.push(request);
      seen.add(place).add(responseId ?? place);
    }
  }
  return requests;
}

async function readRollout(
  path: string,
  session: SessionFiles,
  agentId: string | undefined,
  scan: Scan,
): Promise<Rollout> {
  const rollout: Rollout = { id: undefined, forkedFrom: undefined, steps: [] };
  let model = UNKNOWN;
  let fast = false;
  let mayInherit = false;
  let hasRecords = false;
  let previous: Tokens | undefined;

  function add(record: JsonObject, tokens: Tokens, total: Tokens): void {
    const payload = fieldsOf(record.payload);
    const request: Request = {
      session,
      agentId,
      model: textOf(payload.model) ?? model,
      time: timeOf(record.timestamp),
      ...tokens,
      hourCacheTokens: 0,
      webSearches: 0,
      fast,
      costUSD: undefined,
    };
    const responseId = textOf(payload.response_id) || undefined;
    rollout.steps.push({ request, responseId, total: TOKEN_KINDS.map((kind) => total[kind]).join() });
  }

  function visit(record: JsonObject): void {
    const payload = fieldsOf(record.payload);
    if (record.type === "session_meta") {
      // A second one is the parent's, copied with its history.
      if (rollout.id && payload.id !== rollout.id) rollout.forkedFrom ??= textOf(payload.id);
      rollout.id ??= textOf(payload.id);
      rollout.forkedFrom ??= textOf(payload.forked_from_id);
      mayInherit ||= Boolean(rollout.forkedFrom ?? threadOf(path, record)?.parentId);
    } else if (record.type === "turn_context") model = textOf(payload.model) ?? model;
    else if (payload.type === "thread_settings_applied")
      fast = fieldsOf(payload.thread_settings).service_tier === "priority";
    else if (record.type === "token_usage_record") {
      // From here on, each `token_count` repeats a record.
      hasRecords = true;
      add(record, tokensOf(payload.usage), tokensOf(payload.thread_token_usage ?? payload.usage));
    } else if (record.type === "event_msg" && payload.type === "token_count" && !hasRecords) {
      const info = fieldsOf(payload.info);
      if (!info.total_token_usage) return;
      const total = tokensOf(info.total_token_usage);
      const last = tokensOf(info.last_token_usage ?? info.total_token_usage);
      // A total may start at the parent's, or start again from zero; then only the last request is counted.
      if (previous) add(record, fitsIn(previous, total) ? minus(total, previous) : last, total);
      else add(record, mayInherit ? last : total, total);
      previous = total;
    }
  }

  await scanFile(path, { wants: (text) => USAGE.test(text), visit }, scan);
  return rollout;
}

/** Codex counts cached tokens as part of its input. */
function tokensOf(value: unknown): Tokens {
  const usage = fieldsOf(value);
  const cacheReadTokens = countOf(usage.cached_input_tokens);
  const cacheCreationTokens = countOf(usage.cache_write_input_tokens);
  return {
    inputTokens: Math.max(0, countOf(usage.input_tokens) - cacheReadTokens - cacheCreationTokens),
    outputTokens: countOf(usage.output_tokens),
    cacheCreationTokens,
    cacheReadTokens,
  };
}
