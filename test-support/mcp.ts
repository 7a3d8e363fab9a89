import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createMcpHandler, McpServer as ModernServer } from "@modelcontextprotocol/server";
import { onTestFinished } from "vitest";
import { Project } from "./project.ts";

export const OUT = ".claude/hooks/utils/mcp-tools";
export const TOKEN = "made-up-token-4711";

export const fixture = (...args: string[]) => ({
  command: "node",
  args: [join(import.meta.dirname, "fixtures/mcp-server.mjs"), ...args],
});

export class McpProject extends Project {
  /** A project whose user has trusted the folder and approved these servers. */
  static approved(mcpServers: Record<string, object>) {
    const project = new McpProject({
      ".mcp.json": { mcpServers },
      ".claude/settings.local.json": { enabledMcpjsonServers: Object.keys(mcpServers) },
    });
    project.trust();
    return project;
  }

  trust(local: Record<string, object> = {}, user: Record<string, object> = {}) {
    const projects = { [this.dir]: { hasTrustDialogAccepted: true, mcpServers: local } };
    this.write({ "../home/.claude.json": { mcpServers: user, projects } });
  }

  async sync(...args: string[]) {
    const { stdout, stderr, code } = await this.kit(["gen-mcp-types", "--json", ...args]);
    if (!stdout) throw new Error(stderr);
    return { ...JSON.parse(stdout), code };
  }

  /** Each start of the fixture server so far. */
  get starts(): { mode: string; pids: number[]; cwd: string }[] {
    const lines = this.has("../home/starts") ? this.read("../home/starts").trim().split("\n") : [];
    return lines.map((line) => JSON.parse(line));
  }
}

/** Serves /mcp, /sse and /modern to callers with the token. /hang never answers, and /moved and /away redirect. */
export async function startHttpServer(away = "") {
  let sse: SSEServerTransport | undefined;
  const seen: string[] = [];
  const http = createServer((request, response) => void answer(request, response));
  async function answer(request: IncomingMessage, response: ServerResponse) {
    const path = request.url?.split("?")[0] ?? "";
    seen.push(path);
    if (path === "/hang") return;
    if (path === "/moved" || path === "/away")
      return void response.writeHead(307, { location: path === "/away" ? away : "/mcp" }).end();
    if (request.headers.authorization !== `Bearer ${TOKEN}`)
      return void response.writeHead(401).end(`No: ${request.url} ${request.headers.authorization}`);
    if (path === "/messages") return sse?.handlePostMessage(request, response);
    if (path === "/modern") return answerModern(request, response);
    const server = new McpServer({ name: "loopback", version: "1" });
    server.registerTool("ping", { description: `Called with ${TOKEN}` }, () => ({ content: [] }));
    if (path === "/sse") return server.connect((sse = new SSEServerTransport("/messages", response)));
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    await transport.handleRequest(request, response);
  }
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => http.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`, seen };
}

/** As a server that speaks only protocol 2026-07-28. */
async function answerModern(request: IncomingMessage, response: ServerResponse) {
  const server = new ModernServer({ name: "modern", version: "1" });
  server.registerTool("ping", {}, () => ({ content: [] }));
  const init = { method: "POST", headers: request.headers as Record<string, string>, body: await text(request) };
  const answer = await createMcpHandler(() => server, { legacy: "reject" }).fetch(
    new Request("http://127.0.0.1/", init),
  );
  response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
}
