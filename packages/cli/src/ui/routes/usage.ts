import { Hono } from "hono";
import type { UiContext } from "../context.ts";

/** The routes under `/api/usage`. */
export function usageRoutes(_context: UiContext): Hono {
  return new Hono();
}
