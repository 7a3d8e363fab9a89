import type { UsageAnswer } from "@kit/inspector";
import { dailyUsage, howToPrice, listSessions, type UsageProblem } from "@kit/transcripts/usage";
import { Hono } from "hono";
import { startOf } from "../../command-line/since.ts";
import type { UiContext } from "../context.ts";

/** The routes under `/api/usage`. */
export function usageRoutes({ projectDir }: UiContext): Hono {
  return new Hono().get("/", async (c) => {
    const { all, since } = c.req.query();
    const unlisted: UsageProblem[] = [];
    const project = all ? undefined : projectDir;
    const sessions = await listSessions({ project, onProblem: (one) => unlisted.push(one) });
    const usage = await dailyUsage(sessions, { since: startOf(since) });
    const problems = [...unlisted, ...usage.problems];
    return c.json({ ...usage, problems, howToPrice: howToPrice(usage.totals.unpricedModels) } satisfies UsageAnswer);
  });
}
