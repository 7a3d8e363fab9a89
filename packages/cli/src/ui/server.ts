import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { createAdaptorServer } from "@hono/node-server";
import { CLIENTS } from "@kit/clients";
import { codeOf, KitError, messageOf } from "@kit/shared";
import { TranscriptError } from "@kit/transcripts";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { HTTPException } from "hono/http-exception";
import { kitDir } from "../installation.ts";
import type { UiContext } from "./context.ts";
import { localReadsOnly, requireToken, strictHeaders } from "./guards.ts";
import { pageRoutes } from "./page.ts";
import { activityRoutes } from "./routes/activity.ts";
import { hooksRoutes } from "./routes/hooks.ts";
import { sessionsRoutes } from "./routes/sessions.ts";
import { usageRoutes } from "./routes/usage.ts";

const LOOPBACK = "127.0.0.1";

export interface UiServer {
  /** The page's address, with the token. */
  url: string;
  port: number;
  token: string;
  closed: Promise<unknown>;
}

/** Serves the inspector on loopback. Port 0 is any free one. */
export async function serveUi(context: UiContext, wantedPort: number): Promise<UiServer> {
  const token = randomBytes(24).toString("base64url");
  const server = createAdaptorServer({ fetch: appOf(context, token).fetch });
  await once(server.listen(wantedPort, LOOPBACK), "listening").catch((error: unknown) => {
    if (codeOf(error) !== "EADDRINUSE") throw error;
    throw new KitError("usage", `Port ${wantedPort} is in use. Choose another, or leave out --port for a free one.`);
  });
  const { port } = server.address() as AddressInfo;
  return { url: `http://${LOOPBACK}:${port}/?token=${token}`, port, token, closed: once(server, "close") };
}

function appOf(context: UiContext, token: string): Hono {
  const app = new Hono();
  app.use(strictHeaders, localReadsOnly);
  app.use("/api/*", requireToken(token), etag());
  app.get("/api/clients", (c) => c.json(Object.fromEntries(CLIENTS.map(({ name, label }) => [name, label]))));
  app.route("/api/hooks", hooksRoutes(context));
  app.route("/api/activity", activityRoutes(context));
  app.route("/api/sessions", sessionsRoutes(context));
  app.route("/api/usage", usageRoutes(context));
  app.route("/", pageRoutes(join(kitDir, "dist/inspector")));
  app.notFound((c) => c.json({ error: "There is nothing at this address." }, 404));
  app.onError((error, c) => c.json({ error: messageOf(error) }, statusOf(error)));
  return app;
}

function statusOf(error: Error): HTTPException["status"] {
  if (error instanceof HTTPException) return error.status;
  if (error instanceof TranscriptError) return error.code === "not-found" ? 404 : 422;
  return error instanceof KitError ? 400 : 500;
}
