import { Hono } from "hono";
import type { UiContext } from "../context.ts";

/** The routes under `/api/sessions`. */
export function sessionsRoutes(_context: UiContext): Hono {
  return new Hono();
}
