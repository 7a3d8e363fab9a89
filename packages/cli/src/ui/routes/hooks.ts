import { Hono } from "hono";
import type { UiContext } from "../context.ts";

/** The routes under `/api/hooks`. */
export function hooksRoutes(_context: UiContext): Hono {
  return new Hono();
}
