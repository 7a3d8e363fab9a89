// Register `node server.ts` as an MCP server, and run `node server.ts install` once in the project.
import { attach, defineForwarding } from "@kit/bridge";
import { defineHook } from "@kit/runtime";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const commands: string[] = [];

const remember = defineHook({
  on: "PostToolUse",
  tools: ["Bash"],
  run(event) {
    commands.push(event.tool_input.command);
  },
});

if (process.argv[2] === "install") {
  await defineForwarding({ name: "history", serverName: "history" }).install();
} else {
  const server = new McpServer({ name: "history", version: "1.0.0" });
  server.registerTool("commands", { description: "The shell commands run in this session" }, () => ({
    content: [{ type: "text", text: commands.join("\n") }],
  }));
  await attach(server, remember, { serverName: "history" });
  await server.connect(new StdioServerTransport());
}
