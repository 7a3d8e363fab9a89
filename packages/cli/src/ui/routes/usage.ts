import { dailyUsage, listSessions, type UsageProblem } from "@kit/transcripts/usage";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { UiContext } from "../context.ts";

/** The routes under `/api/usage`. */
export function usageRoutes({ projectDir }: UiContext): Hono {
  return new Hono().get("/", async (c) => {
    const { all, days } = c.req.query();
    const since = days === undefined ? undefined : startOfLast(days);
    const unlisted: UsageProblem[] = [];
    const project = all ? undefined : projectDir;
    const usage = await dailyUsage(await listSessions({ project, onProblem: (one) => unlisted.push(one) }), { since });
    return c.json({ ...usage, problems: [...unlisted, ...usage.problems] });
  });
}

/** Whole local days, today included. */
function startOfLast(days: string): Date {
  if (!/^[1-9]\d{0,3}$/.test(days)) {
    throw new HTTPException(400, { message: `"days" takes a whole number from 1 to 9999, not "${days}".` });
  }
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - Number(days) + 1);
}
