// Claude Code ends each run with a `cost-state` line: running totals for each model, which carry on after a resume and
// into a fork. So a run costs what they grew by, and that is shared among the run's requests.
import { fieldsOf, type JsonObject } from "@kit/shared";
import type { SessionFiles } from "../../common/sessions/contract.ts";
import { amountOf, countOf, fitsIn, minus, type Request, type Tokens, totalOf } from "../../common/sessions/request.ts";

interface Spent extends Tokens {
  costUSD: number | undefined;
}

/** One `cost-state` line. */
export interface Checkpoint {
  /** When counting began: the same in a session and its forks. */
  startTime: number;
  time: number;
  /** When the main agent next got a reply. A subagent's request before then belongs to this run. */
  until: number;
  models: Map<string, Spent>;
}

/** What one session's files hold. */
export interface History {
  session: SessionFiles;
  began: number;
  checkpoints: Checkpoint[];
  /** Each request, copied ones included, with its run: the index of the checkpoint that follows it. */
  runOf: Map<Request, number>;
}

export function checkpointOf(record: JsonObject, time: number): Checkpoint {
  const models = new Map<string, Spent>();
  for (const [name, value] of Object.entries(fieldsOf(record.modelUsage))) {
    // Replies name the model without a context size such as "[1m]".
    const model = name.replace(/\[\w+\]$/, "");
    const usage = fieldsOf(value);
    const other = models.get(model) ?? NOTHING;
    // The client guesses the price of a model that it does not know, and does not say which that was.
    const cost = record.hasUnknownModelCost === true ? undefined : amountOf(usage.costUSD);
    models.set(model, {
      inputTokens: other.inputTokens + countOf(usage.inputTokens),
      outputTokens: other.outputTokens + countOf(usage.outputTokens),
      cacheCreationTokens: other.cacheCreationTokens + countOf(usage.cacheCreationInputTokens),
      cacheReadTokens: other.cacheReadTokens + countOf(usage.cacheReadInputTokens),
      costUSD: cost === undefined ? undefined : cost + (other.costUSD ?? 0),
    });
  }
  return { startTime: amountOf(record.startTime) ?? 0, time, until: Infinity, models };
}

/**
 * Gives the session's own requests their recorded cost, and returns what the totals hold beyond them. `earlier` has the
 * checkpoints of the sessions before this one, by start time, and gains this one's.
 */
export function settleCosts(history: History, earlier: Map<number, Checkpoint[]>): Request[] {
  const { session, began, checkpoints } = history;
  const runs = checkpoints.map((): Request[] => []);
  for (const [request, run] of history.runOf) runs[run]?.push(request);

  const unlogged = checkpoints.flatMap((checkpoint, index) => {
    const relatives = earlier.get(checkpoint.startTime) ?? [];
    const candidates = index > 0 ? [checkpoints[index - 1]!] : relatives.filter(({ time }) => time <= began);
    const base = candidates.findLast((candidate) => leadsTo(candidate, checkpoint));
    const run = runs[index] ?? [];
    // In a fork, the growth may also hold requests that were counted with the parent.
    const mixed =
      run.some((request) => request.session !== session && !(base && request.time <= base.time)) ||
      (index === 0 && !base && relatives.length > 0);
    const own = run.filter((request) => request.session === session).toSorted((a, b) => b.time - a.time);

    const covered = new Set<Request>();
    const rests = [...checkpoint.models].map(([model, total]): Request => {
      const grown = growth(total, base?.models.get(model) ?? NOTHING);
      const rest = share(
        grown,
        own.filter((request) => request.model === model),
        covered,
      );
      const { time } = checkpoint;
      return { ...rest, session, agentId: undefined, model, time, hourCacheTokens: 0, webSearches: 0, unlogged: true };
    });
    // What is left over is reported only if it cannot be requests that are counted already.
    return !mixed && own.every((request) => covered.has(request) || totalOf(request) === 0) ? rests : [];
  });

  for (const checkpoint of checkpoints) {
    if (!earlier.has(checkpoint.startTime)) earlier.set(checkpoint.startTime, []);
    earlier.get(checkpoint.startTime)?.push(checkpoint);
  }
  return unlogged;
}

const NOTHING: Spent = { inputTokens: 0, outputTokens: 0, cacheCreationTokens: 0, cacheReadTokens: 0, costUSD: 0 };

function leadsTo(before: Checkpoint, after: Checkpoint): boolean {
  return (
    before.startTime === after.startTime &&
    [...before.models].every(([model, spent]) => fitsIn(spent, after.models.get(model) ?? NOTHING))
  );
}

function growth(total: Spent, base: Spent): Spent {
  const cost = (total.costUSD ?? Number.NaN) - (base.costUSD ?? Number.NaN);
  return { ...minus(total, base), costUSD: amountOf(cost) };
}

/**
 * Divides a run's cost among its requests, and returns what is left over. It takes the newest first and stops at one
 * that does not fit, since the requests of a run that crashed are missing from the totals.
 */
function share(spent: Spent, requests: Request[], covered: Set<Request>): Spent {
  let rest: Tokens = spent;
  const fitting: Request[] = [];
  for (const request of requests) {
    if (!fitsIn(request, rest)) break;
    rest = minus(rest, request);
    fitting.push(request);
    covered.add(request);
  }
  if (spent.costUSD === undefined) return { ...rest, costUSD: undefined };
  const rate = spent.costUSD / (fitting.reduce((sum, request) => sum + weightOf(request), weightOf(rest)) || 1);
  for (const request of fitting) request.costUSD = rate * weightOf(request);
  return { ...rest, costUSD: rate * weightOf(rest) };
}

/** Claude's usual prices, relative to input. They only divide a recorded cost, and never change its sum. */
function weightOf(tokens: Tokens & { hourCacheTokens?: number }): number {
  const cacheWrites = 1.25 * tokens.cacheCreationTokens + 0.75 * (tokens.hourCacheTokens ?? 0);
  return tokens.inputTokens + 5 * tokens.outputTokens + cacheWrites + 0.1 * tokens.cacheReadTokens;
}
