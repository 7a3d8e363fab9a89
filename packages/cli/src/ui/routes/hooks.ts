import { fork } from "node:child_process";
import { join } from "node:path";
import type { Inspections } from "@kit/inspector";
import { Hono } from "hono";
import { kitDir } from "../../installation.ts";
import type { UiContext } from "../context.ts";

const TIMEOUT_S = 60;

/** The routes under `/api/hooks`. Each starts a process, so the page does not poll them. */
export function hooksRoutes({ projectDir }: UiContext): Hono {
  const routes = new Hono();
  // A request that shared an earlier one's process would miss an edit made since that began.
  for (const kind of ["list", "doctor"] as const)
    routes.get(`/${kind}`, async (c) => c.json(await inspect(kind, projectDir, c.req.raw.signal)));
  return routes;
}

function inspect(kind: keyof Inspections, cwd: string, signal: AbortSignal): Promise<object> {
  return new Promise((resolve, reject) => {
    const child = fork(join(kitDir, "dist/ui-inspect.js"), [kind], {
      cwd,
      signal,
      stdio: "ignore",
      timeout: TIMEOUT_S * 1000,
      killSignal: "SIGKILL",
    });
    child.on("message", ({ inspection }: { inspection?: { result: object } | { error: string } }) => {
      if (inspection && "error" in inspection) reject(new Error(inspection.error));
      else if (inspection) resolve(inspection.result);
    });
    child.on("error", reject);
    child.on("close", () => {
      const cause = child.killed ? `took over ${TIMEOUT_S} seconds` : "ended the process";
      reject(new Error(`Loading the installed hooks ${cause}. To look into it, run: kit doctor`));
    });
  });
}
