import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { SERVERS } from "@kit/clients/servers";
import { homeDir, isRecord } from "@kit/shared";
import { Client, ProtocolError, specTypeSchemas, type Transport } from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import type { McpTool } from "../generate/server-types.ts";
import { ServerFailure } from "./failure.ts";
import { httpTransport } from "./http-transport.ts";
import type { PlannedServer } from "./plan.ts";
import { stdioTransport } from "./stdio-transport.ts";

const MAX_PAGES = 1000;
const MAX_MEGABYTES = 64;
/** How a server that speaks only protocol 2026-07-28 or later answers `initialize`: in MCP, and in HTTP. */
const REFUSED_HANDSHAKE = [-32022, -32601, 400];

/** Asks a server for all its tools and shuts it down. Throws only {@link ServerFailure}. */
export async function listTools(
  server: PlannedServer,
  projectDir: string,
  timeout: number,
  onStderr: (text: string) => void,
): Promise<McpTool[]> {
  // The older handshake comes first, because some servers exit when the newer one is tried.
  try {
    return await ask(server, { projectDir, timeout, onStderr, mode: "legacy" });
  } catch (error) {
    if (!(error instanceof ServerFailure) || !REFUSED_HANDSHAKE.includes(error.code ?? 0)) throw error;
    return ask(server, { projectDir, timeout, onStderr, mode: "auto" });
  }
}

interface Asking {
  projectDir: string;
  timeout: number;
  onStderr: (text: string) => void;
  mode: "legacy" | "auto";
}

async function ask(server: PlannedServer, asking: Asking): Promise<McpTool[]> {
  const { projectDir, timeout, onStderr } = asking;
  let fail!: (failure: ServerFailure) => void;
  const failed = new Promise<never>((_, reject) => (fail = reject));
  failed.catch(() => {});
  let received = 0;
  const count = (bytes: number): void => {
    received += bytes;
    if (received > MAX_MEGABYTES * 2 ** 20) fail(new ServerFailure(`it sent more than ${MAX_MEGABYTES} MB.`));
  };

  // In a folder that the user has not trusted, a command of theirs such as `npx x` could run the repository's code.
  const folder = server.trusted || server.scope !== "user" ? projectDir : homeDir();
  const { connection } = server;
  const inherited = SERVERS.get(server.client)?.environment?.(folder) ?? getDefaultEnvironment();
  const transport =
    connection.type === "stdio"
      ? stdioTransport(
          {
            ...connection,
            cwd: resolve(folder, connection.cwd ?? "."),
            env: { ...inherited, ...server.env, ...connection.env },
            onStderr,
          },
          { fail, count },
        )
      : httpTransport(connection, { fail, count });

  const late = new ServerFailure(`it did not list its tools within ${timeout} ms. If it is slow, raise --timeout.`);
  const timer = setTimeout(fail, timeout, late);
  try {
    return await Promise.race([failed, converse(transport, folder, asking)]);
  } catch (error) {
    if (error instanceof ServerFailure) throw error;
    const code = error instanceof ProtocolError ? Number(error.code) : undefined;
    const what = code === undefined ? "something that is not MCP" : `MCP error ${code}`;
    throw new ServerFailure(`it answered with ${what}. Check that it works in your client.`, code);
  } finally {
    clearTimeout(timer);
    await transport.close();
  }
}

async function converse(transport: Transport, folder: string, { timeout, mode }: Asking): Promise<McpTool[]> {
  // Some servers offer a tool only to a client that has these, as Claude Code does.
  const client = new Client(
    { name: "kit", version: "1" },
    { capabilities: { roots: {}, elicitation: {} }, versionNegotiation: { mode } },
  );
  client.setRequestHandler("roots/list", () => ({ roots: [{ uri: pathToFileURL(folder).href }] }));
  client.setRequestHandler("elicitation/create", () => ({ action: "decline" }));
  await client.connect(transport, { timeout });
  if (!client.getServerCapabilities()?.tools) return [];

  const tools = new Map<string, McpTool>();
  const cursors = new Set<unknown>();
  for (let cursor: unknown; cursors.size < MAX_PAGES && !cursors.has(cursor);) {
    cursors.add(cursor);
    // Not listTools(), which compiles every output schema and refuses the list for one that it dislikes.
    const params = typeof cursor === "string" ? { cursor } : {};
    const page = await client.request({ method: "tools/list", params }, specTypeSchemas.Result, { timeout });
    if (!Array.isArray(page.tools) || !page.tools.every(isTool)) throw new TypeError("Not a list of tools");
    for (const tool of page.tools) if (!tools.has(tool.name)) tools.set(tool.name, tool);
    if (!page.nextCursor) return [...tools.values()];
    cursor = page.nextCursor;
  }
  throw new ServerFailure(`its list of tools repeats itself, or has more than ${MAX_PAGES} pages.`);
}

function isTool(value: unknown): value is McpTool {
  return isRecord(value) && typeof value.name === "string";
}
