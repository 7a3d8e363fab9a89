import type { Feed, Run } from "@kit/inspector";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { UiContext } from "../context.ts";
import { hookStats } from "../hook-stats.ts";
import { RecentRuns } from "../recent-runs.ts";

const PAGE = 100;

/** The routes under `/api/activity`. */
export function activityRoutes({ projectDir }: UiContext): Hono {
  const recent = new RecentRuns(projectDir);
  return new Hono()
    .get("/", async (c) => c.json(feedOf(await recent.latest(), c.req.query())))
    .get("/stats", async (c) => c.json(hookStats(await recent.latest())))
    .get("/runs/:id", async (c) => {
      const run = (await recent.latest()).find(({ id }) => id === c.req.param("id"));
      if (!run) throw new HTTPException(404, { message: "That run is not among this project's latest." });
      return c.json(run);
    });
}

function feedOf(all: readonly Run[], query: Record<string, string | undefined>): Feed {
  const { hook, event, verdict, client, session = "", q = "", limit = String(PAGE) } = query;
  if (!/^\d+$/.test(limit)) throw new HTTPException(400, { message: `limit takes a whole number, not "${limit}".` });
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const matching = all.filter(
    (run) =>
      (!event || run.event === event) &&
      (!client || run.client === client) &&
      (run.session ?? "").startsWith(session) &&
      (!hook || run.hooks.some(({ name }) => name === hook)) &&
      (!verdict || verdictsIn(run, hook).includes(verdict)) &&
      words.every((word) => searchText(run).includes(word)),
  );
  const shown = matching.slice(0, Number(limit));
  const distinct = (valuesOf: (run: Run) => string | string[]): string[] => [...new Set(all.flatMap(valuesOf))].sort();
  return {
    runs: shown.map(({ id, time, event, tool, summary, verdict, ms }) => ({
      id,
      time,
      event,
      tool,
      summary,
      verdict,
      ms,
    })),
    failed: shown.filter((run) => verdictsIn(run).includes("failed")).map(({ id }) => id),
    matching: matching.length,
    total: all.length,
    choices: {
      hook: distinct((run) => run.hooks.map(({ name }) => name)),
      event: distinct((run) => run.event),
      verdict: distinct((run) => verdictsIn(run)),
      client: distinct((run) => run.client ?? []),
    },
  };
}

/** The verdict of one hook in a run. With no hook given: the merged verdict, and each hook's other than silence. */
function verdictsIn(run: Run, hook?: string): string[] {
  const said = run.hooks
    .filter(({ name }) => !hook || name === hook)
    .flatMap(({ verdict, error, rewrote }) => [verdict, error !== undefined && "failed", rewrote && "rewrite"])
    .filter((verdict) => typeof verdict === "string");
  return hook ? said : [run.verdict, ...said.filter((verdict) => verdict !== "none")];
}

function searchText({ event, tool, summary, reason, session, hooks }: Run): string {
  const ofHooks = hooks.flatMap((hook) => [hook.name, hook.reason, hook.error]);
  return [event, tool, summary, reason, session, ...ofHooks].join("\n").toLowerCase();
}
