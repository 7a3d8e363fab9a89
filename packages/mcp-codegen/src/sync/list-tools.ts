import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { SERVERS } from "@kit/clients/servers";
import { homeDir, isRecord } from "@kit/shared";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { getDefaultEnvironment } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  ElicitRequestSchema,
  ListRootsRequestSchema,
  McpError,
  ResultSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { McpTool } from "../generate/server-types.ts";
import { ServerFailure } from "./failure.ts";
import { httpTransport } from "./http-transport.ts";
import type { PlannedServer } from "./plan.ts";
import { stdioTransport } from "./stdio-transport.ts";

const MAX_PAGES = 1000;
const MAX_MEGABYTES = 64;

/** Asks a server for all its tools and shuts it down. Throws only {@link ServerFailure}. */
export async function listTools(
  server: PlannedServer,
  projectDir: string,
  timeout: number,
  onStderr: (text: string) => void,
): Promise<McpTool[]> {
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
            env: { ...inherited, ...connection.env },
            onStderr,
          },
          { fail, count },
        )
      : httpTransport(connection, { fail, count });

  const late = new ServerFailure(`it did not list its tools within ${timeout} ms. If it is slow, raise --timeout.`);
  const timer = setTimeout(fail, timeout, late);
  try {
    return await Promise.race([failed, converse(transport, folder, timeout)]);
  } catch (error) {
    if (error instanceof ServerFailure) throw error;
    const what = error instanceof McpError ? `MCP error ${Number(error.code)}` : "something that is not MCP";
    throw new ServerFailure(`it answered with ${what}. Check that it works in your client.`);
  } finally {
    clearTimeout(timer);
    await transport.close();
  }
}

async function converse(transport: Transport, folder: string, timeout: number): Promise<McpTool[]> {
  // Some servers offer a tool only to a client that has these, as Claude Code does.
  const client = new Client({ name: "kit", version: "1" }, { capabilities: { roots: {}, elicitation: {} } });
  client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: [{ uri: pathToFileURL(folder).href }] }));
  client.setRequestHandler(ElicitRequestSchema, () => ({ action: "decline" }));
  await client.connect(transport, { timeout });
  if (!client.getServerCapabilities()?.tools) return [];

  const tools = new Map<string, McpTool>();
  const cursors = new Set<unknown>();
  for (let cursor: unknown; cursors.size < MAX_PAGES && !cursors.has(cursor);) {
    cursors.add(cursor);
    // Not listTools(), which compiles every output schema and refuses the list for one that it dislikes.
    const params = typeof cursor === "string" ? { cursor } : {};
    const page = await client.request({ method: "tools/list", params }, ResultSchema, { timeout });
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
