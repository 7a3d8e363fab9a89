import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { ScriptedError } from "./script.ts";

/** A stand-in for a model's API, which only this machine can reach. */
export interface ModelServer {
  url: string;
  /** What the script threw, such as failed assertions. The client got a 400 for each. */
  errors: unknown[];
  /** Stops listening and drops open connections. */
  close(): Promise<void>;
}

/** Serves JSON requests on a free loopback port, each by the function whose key its path ends with. */
export async function startModelServer<Body>(
  routes: Record<string, (body: Body, response: ServerResponse) => Promise<void> | void>,
): Promise<ModelServer> {
  const errors: unknown[] = [];
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.split("?")[0] ?? "/";
    const [, route] = Object.entries(routes).find(([end]) => path.endsWith(end)) ?? [];
    if (!route) return sendError(response, { status: 404, message: `No route for ${path}` });
    let body: Body | undefined;
    try {
      body = (await json(request)) as Body;
      await route(body, response);
    } catch (error) {
      // A request that was cut short is not the script's fault.
      if (body !== undefined) errors.push(error);
      if (response.headersSent) response.destroy();
      else sendError(response, { status: 400, message: String(error) });
    }
  }
  // On demand, since `kit try` only builds events.
  const { createServer } = await import("node:http");
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    errors,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

/** Closes the model after `run`. What the script threw is thrown first, since it explains any other error. */
export function closeAfter<Result>(model: ModelServer, run: () => Promise<Result>): Promise<Result> {
  return run().finally(async () => {
    await model.close();
    if (model.errors.length > 0) throw model.errors[0];
  });
}

export function sendJson(response: ServerResponse, value: unknown, status = 200): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
}

/** In a shape that both Anthropic's and OpenAI's libraries read. */
export function sendError(response: ServerResponse, { status, message }: ScriptedError): void {
  sendJson(response, { type: "error", error: { type: "invalid_request_error", message } }, status);
}

/** Begins a stream of server-sent events, and returns the function that sends one. */
export function openEventStream(response: ServerResponse): (type: string, data?: object) => void {
  response.writeHead(200, { "content-type": "text/event-stream" });
  return (type, data) => void response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
}
