import type { UsageAnswer } from "@kit/inspector";
import { dailyUsage, howToPrice, listSessions } from "@kit/transcripts/usage";
import { Hono } from "hono";
import { startOf } from "../../command-line/since.ts";
import type { UiContext } from "../context.ts";

/** The routes under `/api/usage`. */
export function usageRoutes({ projectDir }: UiContext): Hono {
  return new Hono().get("/", async (c) => {
    const { all, since } = c.req.query();
    const usage = await dailyUsage(await listSessions(all ? {} : { project: projectDir }), { since: startOf(since) });
    return c.json({ ...usage, howToPrice: howToPrice(usage.totals.unpricedModels) } satisfies UsageAnswer);
  });
}
