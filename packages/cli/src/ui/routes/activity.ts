import { Hono } from "hono";
import type { UiContext } from "../context.ts";

/** The routes under `/api/activity`. */
export function activityRoutes(_context: UiContext): Hono {
  return new Hono();
}
