import { unescape } from "node:querystring";
import type { McpConnection } from "@kit/clients/servers";
import { codeOf } from "@kit/shared";
import {
  type FetchLike,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { type Observer, ServerFailure } from "./failure.ts";

const MAX_REDIRECTS = 5;
const GOODBYE_MS = 1000;
const LOGIN =
  "it needs a login, or refused the credentials. kit cannot use a client's login: give the server a token in its headers.";

export function httpTransport(
  { type, url: address, headers: given }: Extract<McpConnection, { url: string }>,
  { fail, count }: Observer,
): Transport {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new ServerFailure("its url is not an http or https address.");
  const headers = headersOf(given, url);
  url.username = url.password = "";

  const fetcher: FetchLike = async (target, init) => {
    // In Streamable HTTP the event stream and the closing request are optional, and servers refuse them in many ways.
    const needed = type === "sse" || init?.method === "POST";
    try {
      const signal = init?.method === "DELETE" ? AbortSignal.timeout(GOODBYE_MS) : init?.signal;
      const response = await fetchWithin(url.origin, target, { ...init, signal });
      if (needed && !response.ok) {
        await response.body?.cancel();
        const refused = response.status === 401 || response.status === 403;
        throw new ServerFailure(
          refused ? LOGIN : `it answered HTTP ${response.status}. Check its url and type.`,
          response.status,
        );
      }
      return counted(response, count);
    } catch (error) {
      if (needed) fail(error instanceof ServerFailure ? error : unreachable(error));
      throw error;
    }
  };
  const options = { requestInit: { headers }, fetch: fetcher };
  if (type === "sse") return new SSEClientTransport(url, options);

  const transport = new StreamableHTTPClientTransport(url, options);
  const close = transport.close.bind(transport);
  let closing: Promise<void> | undefined;
  transport.close = () => (closing ??= transport.terminateSession().then(close, close));
  return transport;
}

function headersOf(given: Record<string, string>, { username, password }: URL): Record<string, string> {
  // fetch refuses an address with credentials in it.
  const basic = Buffer.from(`${unescape(username)}:${unescape(password)}`).toString("base64");
  try {
    const headers = new Headers(given);
    if ((username || password) && !headers.has("authorization")) headers.set("authorization", `Basic ${basic}`);
    return Object.fromEntries(headers);
  } catch {
    throw new ServerFailure("one of its headers has a character that HTTP does not allow. Correct the entry.");
  }
}

/** fetch would carry a header such as X-Api-Key along to another site. */
async function fetchWithin(origin: string, target: string | URL, init: RequestInit): Promise<Response> {
  let url = new URL(target);
  for (let hops = 0; hops <= MAX_REDIRECTS && url.origin === origin; hops++) {
    const response = await fetch(url, { ...init, redirect: "manual" });
    const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
    if (!location) return response;
    await response.body?.cancel();
    url = new URL(location, url);
  }
  throw new ServerFailure("it redirects to another site, or without end. Give its final address as the url.");
}

function counted(response: Response, count: (bytes: number) => void): Response {
  if (!response.body) return response;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(meter), response);
}

function unreachable(error: unknown): ServerFailure {
  const code = codeOf(error instanceof Error ? error.cause : undefined);
  return new ServerFailure(`it could not be reached${typeof code === "string" ? ` (${code})` : ""}. Check its url.`);
}
