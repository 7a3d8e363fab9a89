import { dailyUsage, listSessions } from "@kit/transcripts/usage";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { UiContext } from "../context.ts";

/** The routes under `/api/usage`. */
export function usageRoutes({ projectDir }: UiContext): Hono {
  return new Hono().get("/", async (c) => {
    const { all, days } = c.req.query();
    const since = days === undefined ? undefined : startOfLast(days);
    return c.json(await dailyUsage(await listSessions(all ? {} : { project: projectDir }), { since }));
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
