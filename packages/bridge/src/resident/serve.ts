import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { residentMarker } from "@kit/runtime/stdio";
import { listenForHooks } from "../link/listen.ts";
import { RESIDENT } from "./names.ts";
import { WorkerProcess } from "./worker-process.ts";

export interface ServeOptions {
  /** The checkout whose hooks to host. Unset, it is an MCP server and nothing more. */
  projectDir: string | undefined;
  /** The program that calls `runWorker`. */
  workerFile: string;
  version: string;
}

/** Is an MCP server on stdio, with no tools, that answers this session's hook events. Returns when the client has gone. */
export async function serve({ projectDir, workerFile, version }: ServeOptions): Promise<void> {
  const ended = new Promise((resolve) => {
    process.stdin.on("end", resolve).on("close", resolve);
    for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, resolve);
  });
  const stop = projectDir === undefined ? undefined : await host(projectDir, workerFile);
  const [{ McpServer }, { StdioServerTransport }, { ListToolsRequestSchema }] = await Promise.all([
    import("@modelcontextprotocol/sdk/server/mcp.js"),
    import("@modelcontextprotocol/sdk/server/stdio.js"),
    import("@modelcontextprotocol/sdk/types.js"),
  ]);
  const mcp = new McpServer({ name: "kit", version }, { capabilities: { tools: {} } });
  // Codex ends a server that cannot list its tools.
  mcp.server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [] }));
  await mcp.connect(new StdioServerTransport());
  await ended;
  await stop?.();
}

async function host(projectDir: string, workerFile: string): Promise<() => Promise<unknown>> {
  const workers = new Set<WorkerProcess>();
  const worker = (): WorkerProcess => {
    const current = [...workers].find((one) => !one.retired) ?? new WorkerProcess(workerFile, projectDir);
    if (!workers.has(current)) void current.gone.then(() => workers.delete(current));
    workers.add(current);
    return current;
  };
  worker();

  const listener = await listenForHooks(RESIDENT, async (head, payload) => {
    if (realpathSync(head.projectDir ?? "") !== projectDir) return {};
    const first = await worker().ask(head, payload);
    const outcome = first === "stale" ? await worker().ask(head, payload) : first;
    return outcome === "stale" ? {} : outcome;
  });
  mkdirSync(dirname(residentMarker(projectDir)), { recursive: true });
  writeFileSync(residentMarker(projectDir), "");

  return () => {
    listener.close();
    return Promise.all([...workers].map((one) => one.stop()));
  };
}
