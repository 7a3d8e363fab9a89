import type { Call, Feed, Run } from "@kit/inspector";
import { joinRuns, type LogQuery, verdictsIn } from "@kit/runtime/host";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { UiContext } from "../context.ts";
import { hookStats, matching } from "../hook-stats.ts";
import { RecentRuns } from "../recent-runs.ts";

const PAGE = 100;

/** The routes under `/api/activity`. */
export function activityRoutes({ projectDir }: UiContext): Hono {
  const recent = new RecentRuns(projectDir);
  const latestCalls = async (): Promise<Call[]> =>
    joinRuns((await recent.latest()).toReversed()).map((call) => {
      const runs = call.runs as Run[];
      return { ...call, runs, id: runs[0]?.id ?? "" };
    });
  return new Hono()
    .get("/", async (c) => c.json(feedOf(await latestCalls(), projectDir, c.req.query())))
    .get("/stats", async (c) => c.json(hookStats(await latestCalls(), projectDir)))
    .get("/runs/:id", async (c) => {
      const call = (await latestCalls()).find(({ runs }) => runs.some(({ id }) => id === c.req.param("id")));
      if (!call) throw new HTTPException(404, { message: "That call is not among this project's latest." });
      return c.json(call);
    });
}

function feedOf(all: readonly Call[], project: string, params: Record<string, string | undefined>): Feed {
  const { hook, scope, event, verdict, session, client, q = "", limit = String(PAGE) } = params;
  if (!/^\d+$/.test(limit)) throw new HTTPException(400, { message: `limit takes a whole number, not "${limit}".` });
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  // An unknown scope or verdict matches nothing.
  const found = matching(all, { project, hook, scope, event, verdict, session } as LogQuery).filter(
    (call) => (!client || call.client === client) && words.every((word) => searchText(call).includes(word)),
  );
  const distinct = (valuesOf: (call: Call) => string | string[]): string[] =>
    [...new Set(all.flatMap(valuesOf))].sort();
  return {
    calls: found
      .toReversed()
      .slice(0, Number(limit))
      .map(({ id, time, event, tool, summary, verdict, outcome, ms, runs }) => {
        return { id, time, event, tool, summary, verdict, outcome, ms, failed: verdictsIn(runs).includes("failed") };
      }),
    matching: found.length,
    total: all.length,
    choices: {
      hook: distinct(({ runs }) => runs.flatMap(({ hooks }) => hooks.map(({ name }) => name))),
      event: distinct(({ runs }) => runs.map((run) => run.event)),
      verdict: distinct(({ runs }) => verdictsIn(runs)),
      client: distinct((call) => call.client ?? []),
    },
  };
}

function searchText({ session, runs }: Call): string {
  const texts = runs.flatMap(({ event, tool, summary, reason, hooks }) => [
    [event, tool, summary, reason],
    hooks.flatMap((hook) => [hook.name, hook.reason, hook.error]),
  ]);
  return [session, ...texts.flat()].join("\n").toLowerCase();
}
