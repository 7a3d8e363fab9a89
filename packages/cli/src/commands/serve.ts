import { realpathSync } from "node:fs";
import { join } from "node:path";
import { hostHooks } from "@kit/bridge/resident";
import { enclosingProjects, isWindows } from "@kit/shared";
import manifest from "../../package.json" with { type: "json" };
import { type Command, command } from "../command-line/command.ts";
import { kitDir } from "../installation.ts";

export const serveCommand: Command = command({
  name: "serve",
  description: "Be an MCP server that keeps this checkout's hooks loaded; see kit resident",
  args: { project: { type: "string", valueHint: "folder", description: "Serve only if started in this project" } },
  async run(args) {
    const projects = enclosingProjects(realpathSync(process.cwd()));
    const projectDir = args.project === undefined ? projects[0] : projects.find((folder) => folder === args.project);
    const ended = new Promise((resolve) => {
      process.stdin.on("end", resolve).on("close", resolve);
      for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, resolve);
    });
    const isIdle = projectDir === undefined || isWindows;
    const stop = isIdle ? undefined : await hostHooks(projectDir, join(kitDir, "dist", "worker.js"));
    await speakMcp();
    await ended;
    await stop?.();
  },
});

/** An MCP server on stdio, with no tools. The SDK is loaded last, so that hooks are answered while it loads. */
async function speakMcp(): Promise<void> {
  const [{ McpServer }, { StdioServerTransport }, { ListToolsRequestSchema }] = await Promise.all([
    import("@modelcontextprotocol/sdk/server/mcp.js"),
    import("@modelcontextprotocol/sdk/server/stdio.js"),
    import("@modelcontextprotocol/sdk/types.js"),
  ]);
  const mcp = new McpServer({ name: "kit", version: manifest.version }, { capabilities: { tools: {} } });
  // Codex ends a server that cannot list its tools.
  mcp.server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [] }));
  await mcp.connect(new StdioServerTransport());
}
