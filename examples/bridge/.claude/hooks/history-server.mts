import { attach } from "@kit/bridge";
import { defineHook } from "@kit/runtime";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

// The hook and the tool run in one process, so they share this.
const commands: string[] = [];

const remember = defineHook({
  on: "PostToolUse",
  tools: ["Bash"],
  run(event) {
    commands.push(event.tool_input.command);
  },
});

const server = new McpServer({ name: "history", version: "1.0.0" });
server.registerTool("commands", { description: "The shell commands that succeeded in this session" }, () => ({
  content: [{ type: "text", text: commands.join("\n") }],
}));
await attach(server, remember, { serverName: "history" });
await server.connect(new StdioServerTransport());
